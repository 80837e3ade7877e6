import uuid

from playwright.sync_api import expect

from tests.support.browser import (
    assert_accessible,
    create_room,
    drag,
    expect_scores,
    expect_status,
    start_round,
)
from tests.support.grids import find_path

CSV = "Nr;Wort;Hinweis\r\n1;Bär;brummt\r\n2;Möwe;fliegt\r\n3;bär;again\r\n".encode("cp1252")
FILE = {"name": "tiere.csv", "mimeType": "text/csv", "buffer": CSV}


def sign_in_as_editor(page, server):
    name = f"editor-{uuid.uuid4().hex[:8]}"
    server.python(
        "from django.contrib.auth.models import Group, User\n"
        f"user = User.objects.create_user({name!r}, password='a long password', is_staff=True)\n"
        "user.groups.add(Group.objects.get(name='Puzzle editors'))"
    )
    page.goto("/admin/")
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill("a long password")
    page.get_by_label("Password").press("Enter")


def test_an_editor_publishes_a_puzzle_that_a_visitor_then_plays(visit, server):
    editor, title = visit(), f"Riverbank {uuid.uuid4().hex[:6]}"
    sign_in_as_editor(editor, server)
    editor.get_by_role("link", name="Make a puzzle").click()
    editor.get_by_label("Your words").fill("1. otter\n2. heron")
    expect(editor.locator(".wordlist-preview")).to_contain_text("2 words")
    editor.get_by_role("button", name="Make a draft").click()
    editor.get_by_role("button", name="Redraw").click()
    expect(editor.get_by_text("Redrew 1 puzzle")).to_be_visible()
    expect(editor.locator(".puzzle-preview line")).to_have_count(2)
    assert_accessible(editor)
    editor.get_by_label("Title").fill(title)
    editor.get_by_label("Published").check()
    editor.get_by_role("button", name="Save", exact=True).click()
    row = editor.get_by_role("row").filter(has_text=title)
    expect(row).to_contain_text("Published")
    assert_accessible(editor)

    visitor = visit("/library/", phone=True)
    assert_accessible(visitor)
    visitor.get_by_role("link", name=title).click()
    visitor.get_by_label("Your name").fill("Ann")
    assert_accessible(visitor)
    visitor.get_by_role("button", name="Play now").click()
    expect_status(visitor, "playing")
    grid = server.state(visitor.locator("#room").get_attribute("data-code"))["puzzle"]["grid"]
    for word in ("otter", "heron"):
        drag(visitor, find_path(grid, word))
    expect_status(visitor, "finished")
    expect_scores(visitor, {"Ann": 10})

    editor.reload()
    expect(row.locator(".field-plays, .field-completion")).to_have_text(["1", "100%"])


def test_a_host_uploads_a_list_takes_its_clues_and_keeps_it_through_an_error(visit):
    page = visit("/#start", allow="status of 400")
    page.get_by_label("Upload a file").set_input_files(FILE)
    rows = page.locator(".wordlist-preview tbody tr")
    expect(rows).to_contain_text(["a header row", "", "", "a repeat of “Bär”"])
    expect(rows.nth(2).get_by_label("Hidden letters")).to_have_value("MÖWE")
    page.get_by_role("button", name="No clues").click()
    expect(rows.nth(1).get_by_label("Clue")).to_have_value("")
    page.get_by_text("Change how it is read").click()
    page.get_by_label("Clues are in column").select_option(label="3: Hinweis")
    expect(rows.nth(1).get_by_label("Clue")).to_have_value("brummt")
    assert_accessible(page)

    page.get_by_text("Size, shape").click()
    form = page.locator("form:has(word-list)")
    form.locator("[name=search-size]").fill("2")
    create_room(page)
    expect(page.locator(".errorlist")).to_contain_text("2×2")
    expect(page.get_by_text("tiere.csv")).to_be_visible()
    form.locator("[name=search-size]").fill("6")
    create_room(page)
    expect_status(page, "lobby")
    start_round(page)
    expect(page.locator("#stage")).to_contain_text("brummt")


def test_a_long_list_is_offered_a_sample_and_picking_another_list_loses_no_typing(visit):
    page, typed = visit("/#start"), ", ".join(f"word{number}" for number in range(60))
    page.get_by_label("Your words").fill(typed)
    page.get_by_role("button", name="Use 20 at a time").click()
    expect(page.get_by_label("Use only this many words")).to_have_value("20")
    page.get_by_label("Or pick a ready-made list").select_option("space")
    expect(page.get_by_label("Your words")).to_have_value("")
    expect(page.locator(".wordlist-preview")).to_have_count(0)
    page.get_by_label("Or pick a ready-made list").select_option("")
    expect(page.get_by_label("Your words")).to_have_value(typed)
    expect(page.locator(".wordlist-preview")).to_contain_text("60 words")
