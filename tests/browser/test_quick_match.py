import re

from playwright.sync_api import expect

from tests.support.browser import assert_accessible, drag, expect_status
from tests.support.grids import solve


def ask_for_a_match(page, name):
    form = page.get_by_role("form", name="Quick match")
    form.get_by_label("Nickname").fill(name)
    form.get_by_role("button", name=re.compile("Word search|Play now")).click()
    return page.locator("#room").get_attribute("data-code")


def find_the_rest(page, server, code):
    expect(page.locator(".letter-grid")).to_be_visible()
    state = server.state(code)
    for word, path in solve(state["puzzle"]).items():
        if word not in {find["key"] for find in state["found"]}:
            drag(page, [path[0], path[-1]])
    expect_status(page, "finished")


def test_a_lone_visitor_finishes_a_match_against_a_computer_player_and_plays_again(server, visit):
    page = visit("/match/")
    code = ask_for_a_match(page, "Ann")
    expect_status(page, "playing")
    computer = page.locator("#scores li", has_text="computer")
    expect(computer.locator(".score")).to_have_text(re.compile("[1-9]"))
    find_the_rest(page, server, code)
    assert_accessible(page)
    assert page.request.get(f"/r/{code}/rating/").json() == {"change": None}

    page.get_by_role("button", name="Play again").click()
    expect(page.locator("#room")).not_to_have_attribute("data-code", code)
    expect(page.locator("#room")).to_contain_text("Ann")


def test_two_visitors_are_matched_and_both_ratings_change_once(start_server, visit):
    server = start_server(settings={"MATCH_WAIT_SECONDS": 3600})
    ann, bo, cy = pages = [visit("/", site=server, phone=phone) for phone in (False, True, False)]
    [code] = {ask_for_a_match(page, name) for page, name in zip(pages, ["Ann", "Bo", "Cy"], strict=True)}
    expect(bo.get_by_text("Looking for rivals")).to_be_visible()
    assert_accessible(bo)
    cy.get_by_role("button", name="Cancel").click()
    expect(cy.get_by_role("form", name="Quick match")).to_be_visible()

    server.python("Room.objects.update(created_at='2020-01-01T00:00Z', due_at='2020-01-01T00:00Z')")
    expect_status(ann, "playing")
    # At a person's pace, as far as the server can tell.
    server.python(
        "from datetime import timedelta; from django.db.models import F\n"
        "Round.objects.update(seconds=F('seconds') + 1100, ends_at=F('ends_at') + timedelta(seconds=1000))"
    )
    find_the_rest(ann, server, code)
    expect(ann.locator("#rating-change")).to_contain_text("(+")
    expect(bo.locator("#rating-change")).to_contain_text("Your rating")
    ann.reload()
    expect(ann.locator("#rating-change")).to_contain_text("(+")
    for page, won in [(ann, True), (bo, False)]:
        [rating] = page.request.get("/account/data.json").json()["ratings"]
        assert [change["won"] for change in rating["changes"]] == [won]
    for path in ("/leaderboard/", "/profile/"):
        bo.goto(path)
        expect(bo.locator("main")).to_contain_text("927")
        assert_accessible(bo)
