"""The preview under a word list, in which a wrong guess is put right."""

import uuid

from playwright.sync_api import expect

from tests.browser.test_lists_and_library import sign_in_as_editor
from tests.support.browser import (
    assert_accessible,
    create_room,
    drag,
    expect_scores,
    expect_status,
    start_round,
)
from tests.support.grids import find_path
from tests.wordlists.test_files import workbook


def row(page, index):
    return page.locator(".wordlist-rows tbody tr").nth(index)


def expect_column(page, label, values):
    cells = page.locator(".wordlist-rows tbody tr:not(.dropped)").get_by_label(label, exact=True)
    expect(cells).to_have_count(len(values))
    for index, value in enumerate(values):
        expect(cells.nth(index)).to_have_value(value)


def test_a_host_uploads_a_sheet_of_words_and_clues_corrects_a_row_and_plays_it(visit, server):
    sheet = workbook(
        [["Word", "Clue"], ["el perro", "It barks"], ["nadar (irr.)", "To swim"], ["gatto", "It purrs"]]
    )
    page = visit("/#start", phone=True)
    page.get_by_label("Upload a file").set_input_files(
        {"name": "unit 3.xlsx", "mimeType": "", "buffer": sheet}
    )
    expect_column(page, "Hidden letters", ["EL PERRO", "NADAR", "GATTO"])
    expect_column(page, "Clue", ["It barks", "To swim", "It purrs"])
    row(page, 3).get_by_label("Entry").fill("gato/a")
    expect_column(page, "Hidden letters", ["EL PERRO", "NADAR", "GATO"])
    expect(row(page, 3).get_by_label("Entry")).to_be_focused()
    assert_accessible(page)

    create_room(page, name="Ann")
    expect_status(page, "lobby")
    start_round(page)
    expect(page.locator("#stage")).to_contain_text("It barks (2, 5)")
    code = page.locator("#room").get_attribute("data-code")
    grid = server.state(code)["puzzle"]["grid"]
    for path in (find_path(grid, "el perro")[2:], find_path(grid, "nadar"), find_path(grid, "gato")):
        drag(page, path)
    expect_status(page, "finished")
    expect_scores(page, {"Ann": 16})

    page.goto(f"/r/{code}/next/")
    expect_column(page, "Entry", ["el perro", "nadar (irr.)", "gato/a"])
    expect_column(page, "Clue", ["It barks", "To swim", "It purrs"])
    expect(page.locator(".wordlist-preview")).not_to_contain_text("skipped")


def test_a_second_column_outlives_an_edit_and_is_one_tap_from_being_clues_or_words(visit):
    page = visit("/tools/wordsearch/")
    page.get_by_label("Your words").fill("otter - nutria\nheron - garza\nlynx - lince")
    row(page, 1).get_by_role("button", name="Drop").click()
    expect(page.locator(".wordlist-preview")).to_contain_text("2 words")
    page.get_by_role("button", name="Use these as clues").click()
    expect_column(page, "Clue", ["nutria", "lince"])
    page.get_by_role("button", name="Swap").click()
    expect_column(page, "Entry", ["nutria", "lince"])
    row(page, 0).get_by_label("Hidden letters").fill("lutra")
    page.get_by_role("button", name="Make the worksheet").click()
    expect(page.locator("img.sheet")).to_be_visible()
    expect_column(page, "Hidden letters", ["LUTRA", "LINCE"])
    expect_column(page, "Clue", ["otter", "lynx"])


def test_an_offered_delimiter_is_taken_though_the_menu_lacks_it(visit):
    page = visit("/tools/wordsearch/")
    page.get_by_label("Your words").fill("otter+nutria\nheron+garza\nlynx+lince")
    page.get_by_role("button", name="Split after the first word").click()
    expect_column(page, "Entry", ["otter", "heron", "lynx"])
    page.get_by_role("button", name="Make the worksheet").click()
    expect(page.locator("img.sheet")).to_be_visible()
    expect_column(page, "Entry", ["otter", "heron", "lynx"])


def test_an_edit_keeps_the_words_that_are_too_many_to_show(visit):
    page = visit("/tools/wordsearch/")
    page.get_by_label("Your words").fill("\n".join(f"w{number}x" for number in range(1003)))
    row(page, 0).locator("[data-action=drop]").click()
    expect(page.locator("[data-part=verdict]")).to_contain_text("1,002 words")


def test_an_editor_keeps_a_skipped_line_adds_a_row_and_types_a_clue(visit, server):
    page, title = visit(), f"List {uuid.uuid4().hex[:6]}"
    sign_in_as_editor(page, server)
    expect(page.get_by_role("link", name="Make a puzzle")).to_be_visible()
    page.goto("/admin/games/wordlist/add/")
    page.get_by_label("Title").fill(title)
    page.get_by_label("Words", exact=True).fill("Words\nwere")
    row(page, 0).get_by_role("button", name="Keep").click()
    row(page, 1).get_by_label("Clue").fill('"Was", for many')
    page.get_by_role("button", name="Add a row").click()
    page.keyboard.type("we're")
    expect(row(page, 2)).to_contain_text("the same letters as “were”")
    row(page, 2).get_by_label("Hidden letters").fill("we are")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("3 words kept.")).to_be_visible()
    page.get_by_role("link", name=title).click()
    expect_column(page, "Hidden letters", ["WORDS", "WERE", "WE ARE"])
    expect_column(page, "Clue", ["", '"Was", for many', ""])
