from playwright.sync_api import expect

from tests.support.browser import assert_accessible


def play(page, first, second):
    page.get_by_label("One name").fill(first)
    page.get_by_label("Another name").fill(second)
    page.get_by_role("button", name="Play FLAMES").click()
    page.locator("#ring svg").wait_for()


def test_the_lesson_can_be_stepped_through(visit, server):
    page = visit("/tools/flames/", phone=True)
    play(page, "David Sally", "Keneth Morrison")
    expect(page.locator("#result")).to_have_text("Enemy")
    assert_accessible(page)
    for _ in range(11):
        page.get_by_role("button", name="Back").click()
    expect(page.locator("#result")).to_be_hidden()
    expect(page.locator(".flames-name .cancelled")).to_have_text(["I", "S", "I", "S"])

    page.get_by_role("button", name="Next").click()
    expect(page.locator("#caption")).to_have_text(
        "Count 20 from F: 3 full laps of 6, then 2 more. It lands on L."
    )
    page.get_by_role("button", name="Next").click()
    expect(page.locator("#caption")).to_have_text("Strike out L: F now points to A.")
    expect(page.locator("#ring .struck")).to_have_text(["L"])
    expect(page.locator(".running")).to_contain_text("node.next = node.next.next")
    assert "David" not in page.url + server.log


def test_it_plays_by_itself_to_the_end(visit):
    page = visit(reduced_motion="no-preference")
    page.clock.install()
    page.goto("/tools/flames/")
    play(page, "Анна", "Иван")
    page.clock.run_for(60_000)
    expect(page.locator("#caption")).to_have_text("Only E is left, for Enemy.")
    expect(page.get_by_role("button", name="Replay")).to_be_visible()

    play(page, "Amy", "May")
    expect(page.locator("#result")).to_have_count(0)
    page.get_by_role("button", name="Skip", exact=True).click()
    expect(page.locator("#caption")).to_contain_text("cancel completely")
