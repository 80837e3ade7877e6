from playwright.sync_api import expect

from tests.support.browser import assert_accessible, host_room


def test_the_menu_opens_on_a_phone_and_an_error_page_leads_home(visit):
    page = visit("/nowhere/", phone=True, color_scheme="dark", allow="404")
    expect(page.get_by_role("navigation")).to_be_hidden()
    page.get_by_role("button", name="Menu").click()
    expect(page.get_by_role("link", name="Leaderboard")).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Start or join a race").click()
    expect(page.get_by_role("heading", name="Join a race")).to_be_in_viewport()


def test_a_guests_header_fits_a_tablet_either_way_up(visit):
    page = visit()
    host_room(page)
    page.goto("/")
    for width in (768, 896, 1024):
        page.set_viewport_size({"width": width, "height": 900})
        assert page.evaluate("document.documentElement.scrollWidth") == width
