import re
import uuid

from playwright.sync_api import expect

from tests.support import grids
from tests.support.browser import assert_accessible, drag, expect_status
from tests.support.players import fill_account, stay_clear_of_midnight


def start_daily(page):
    """Returns the puzzle, as the page was told it."""
    page.add_init_script("document.addEventListener('room:change', (e) => { window.room = e.detail.state; })")
    page.goto("/daily/")
    assert_accessible(page)
    page.locator("#search").get_by_role("button", name="Start the clock").click()
    expect_status(page, "playing")
    expect(page.locator(".letter-grid")).to_be_visible()
    return page.evaluate("window.room.puzzle")


def test_a_daily_cannot_be_attempted_twice_by_one_player(visit):
    stay_clear_of_midnight()
    page = visit("/daily/")
    stale_tab = page.context.new_page()
    stale_tab.goto("/daily/")
    puzzle = start_daily(page)
    room_url = page.url
    page.bring_to_front()
    for path in grids.solve(puzzle).values():
        drag(page, [path[0], path[-1]])
    expect(page.locator("#verdict")).to_contain_text("You scored")
    expect(page.locator("#round:visible, #podium:visible")).to_have_count(0)

    page.get_by_role("link", name="Share and see the ranking").click()
    expect(page.get_by_role("heading", name="Your result")).to_be_visible()
    expect(page.get_by_role("button", name="Start the clock")).to_have_count(0)
    shared = page.get_by_label("To share").input_value()
    assert_accessible(page)
    page.evaluate("Object.defineProperty(navigator, 'clipboard', {value: undefined})")  # As over plain http.
    page.get_by_role("button", name="Copy result").click()
    expect(page.locator("#share-status")).to_contain_text("Copied")

    stale_tab.locator("#search").get_by_role("button", name="Start the clock").click()
    expect(stale_tab).to_have_url(re.compile("/daily/search/$"))
    expect(stale_tab.get_by_label("To share")).to_have_value(shared)
    stale_tab.goto(room_url)
    expect_status(stale_tab, "finished")
    expect(stale_tab.locator("[data-command=start]:visible")).to_have_count(0)


def test_a_guest_signs_up_and_carries_on_with_the_same_attempt_on_a_phone(visit):
    stay_clear_of_midnight()
    name, laptop = f"Ann {uuid.uuid4().int % 1000}", visit()
    start_daily(laptop)
    room_url = laptop.url
    laptop.goto("/account/sign-up/")
    assert_accessible(laptop)
    fill_account(laptop, name)
    laptop.get_by_role("button", name="Create account").click()
    expect(laptop.get_by_role("heading", level=1)).to_have_text(name)
    assert_accessible(laptop)

    phone = visit("/daily/", phone=True)
    phone.locator("main").get_by_role("link", name="sign in").click()
    assert_accessible(phone)
    fill_account(phone, name)
    phone.get_by_role("button", name="Sign in").click()
    phone.get_by_role("button", name="Carry on").click()
    expect(phone).to_have_url(room_url)
    expect_status(phone, "playing")
