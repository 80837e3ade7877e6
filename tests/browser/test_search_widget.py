from playwright.sync_api import expect

from tests.support.browser import (
    assert_accessible,
    cell,
    centre,
    drag,
    expect_announced,
    expect_scores,
    expect_status,
    join_room,
    open_search,
    touch,
    type_path,
)
from tests.support.grids import find_path

SELECTED = (
    "[...document.querySelectorAll('[aria-selected]')].map((cell) => cell.ariaLabel.split(', ').slice(1, 3))"
)


def play(visit, server, connect, *, phone=False, **options):
    """A page in a round that a socket hosts, the socket, and the puzzle."""
    seated = server.create_room(**options)
    host = connect(server, seated)
    puzzle = host.start()["puzzle"]
    page = join_room(visit(phone=phone), seated["code"], "Ann")
    expect(page.get_by_role("grid")).to_be_visible()
    return page, host, puzzle


def test_a_rough_fast_swipe_snaps_to_its_diagonal_on_a_phone_that_fits_fifteen_by_fifteen(
    visit, server, connect
):
    words = ["kingfisher", "otter", "badger", "heron", "marten", "lynx", "stoat", "beaver"]
    page, _, puzzle = play(visit, server, connect, phone=True, words=words, size=15, directions=["nw"])
    expect(page.get_by_role("grid")).to_be_in_viewport(ratio=1)
    expect(page.locator(".word-list li").last).to_be_in_viewport(ratio=1)
    assert cell(page, [0, 0]).bounding_box()["width"] >= 24
    page.evaluate("document.body.style.minHeight = '300vh'")

    path = find_path(puzzle["grid"], "kingfisher")
    (x, y), (end_x, end_y) = centre(page, path[0]), centre(page, path[-1])
    touch(page, [(x + 7, y - 6)], [(x - 5, y - 90)], [(end_x + 16, end_y - 11)])
    expect_scores(page, {"Ann": 10, "Host": 0})
    assert page.evaluate("scrollY") == 0


def test_the_keyboard_selects_and_takes_back_and_a_drag_snaps_to_each_of_the_eight_lines(
    visit, server, connect
):
    page, _, puzzle = play(visit, server, connect, words=["otter", "lynx"], size=7)
    letter = puzzle["grid"][0][0]
    expect(page.get_by_role("gridcell", name=f"{letter}, row 1, column 1", exact=True)).to_be_focused()
    page.keyboard.press("Enter")
    expect_announced(page, f"{letter} selected. Now choose the last letter.")
    page.keyboard.press("Escape")
    assert page.evaluate(SELECTED) == []
    type_path(page, [[0, 0], [0, 1]])
    expect_announced(page, "Those letters are not one of the words.")

    path = find_path(puzzle["grid"], "otter")
    for at in (path[0], path[-1]):
        cell(page, at).dispatch_event("click", {"detail": 0})  # As a screen reader does.
    expect(page.get_by_role("gridcell", name="otter found by Ann")).to_have_count(5)

    x, y = centre(page, [3, 3])
    size = cell(page, [3, 3]).bounding_box()["width"]
    page.mouse.move(x, y)
    page.mouse.down()
    for down, right in [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]:
        page.mouse.move(x + size * (3.6 * right + 0.9 * down), y + size * (3.6 * down - 0.9 * right))
        line = sorted([f"row {4 + down * step}", f"column {4 + right * step}"] for step in range(4))
        assert page.evaluate(SELECTED) == line


def test_a_large_grid_zooms_and_pans_with_two_fingers_or_with_buttons(visit, server, connect):
    page, _, puzzle = play(visit, server, connect, phone=True, words=["otter", "lynx"], size=30)
    first = cell(page, [0, 0])
    touch(page, [(160, 300), (200, 300)], [(150, 300), (210, 300)], [(140, 300), (220, 300)])
    assert round(first.bounding_box()["width"]) == 24
    expect(page.locator(".mark")).to_have_count(0)

    page.get_by_role("button", name="Move").click()
    before = first.bounding_box()["x"]
    touch(page, [(100, 300)], [(130, 300)], [(160, 300)])
    assert round(first.bounding_box()["x"] - before) == 60
    page.get_by_role("button", name="Move").click()

    path = find_path(puzzle["grid"], "otter")
    for at in (path[0], path[-1]):
        cell(page, at).tap()
    expect_scores(page, {"Ann": 5, "Host": 0})


def test_clues_in_a_shape_end_with_the_missed_words_and_the_hidden_message(visit, server, connect):
    words = "otter\tSwims on its back\nlynx\tHas tufted ears\nheron\tStands in ponds"
    options = {"words": words, "column": 1, "clue_column": 2, "shape": "heart", "message": "Well done"}
    page, host, puzzle = play(visit, server, connect, **options)
    expect(page.locator(".word-list li")).to_have_text(
        ["Swims on its back (5)", "Has tufted ears (4)", "Stands in ponds (5)"]
    )
    blanks = sum(row.count("") for row in puzzle["grid"])
    expect(page.get_by_role("gridcell", name="Blank")).to_have_count(blanks)
    drag(page, find_path(puzzle["grid"], "lynx"))
    expect(page.locator(".word-list .found")).to_contain_text("Has tufted ears lynx")

    host.send("end")
    expect(page.locator(".word-list .missed strong")).to_have_text(["otter", "heron"])
    expect(page.locator(".mark.missed")).to_have_count(2)
    expect(page.locator(".hidden-message")).to_have_text("The leftover letters say: Well done")
    page.get_by_role("button", name="Stands in ponds").click()
    expect(page.locator(".mark.spotlight")).to_have_count(1)
    assert_accessible(page)


def test_a_right_to_left_list_reads_leftwards(visit, server):
    page = visit()
    _, paths = open_search(page, server, words="שלום, ספר", difficulty="easy")
    expect(page.locator(".word-list")).to_have_attribute("dir", "rtl")
    assert centre(page, [0, 0])[0] < centre(page, [0, 1])[0]
    for path in paths.values():
        drag(page, path)
    expect_status(page, "finished")


def test_wide_graphemes_stay_inside_their_cells(visit, server, connect):
    page, _, puzzle = play(visit, server, connect, words=["கௌதாரி", "மௌனம்", "கோழி"])
    assert page.get_by_role("gridcell").all_text_contents() == [
        letter for row in puzzle["grid"] for letter in row
    ]
    overflowing = "cells => cells.filter((cell) => cell.scrollWidth > cell.clientWidth).length"
    assert page.get_by_role("gridcell").evaluate_all(overflowing) == 0
