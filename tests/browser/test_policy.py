"""Pages that come from libraries work under the content security policy. `visit` fails on any violation."""

from playwright.sync_api import expect


def test_the_apis_page_can_try_a_route(visit):
    page = visit("/api/v1/docs")
    page.get_by_text("/api/v1/flames", exact=True).click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text("eliminated")


def test_the_admins_own_pages_work(visit, server):
    server.python("User.objects.create_superuser('policy', password='a long password')")
    page = visit("/admin/")
    page.get_by_label("Username").fill("policy")
    page.get_by_label("Password").fill("a long password")
    page.get_by_role("button", name="Log in").click()
    page.locator("#content-main").get_by_role("link", name="Users").click()
    page.locator("#result_list").get_by_role("link", name="policy").click()
    expect(page.locator("#id_groups_to")).to_be_visible()  # Drawn by the admin's script.
