from playwright.sync_api import expect

from tests.support.browser import assert_accessible


def test_the_page_draws_the_path_or_says_why_there_is_none(visit):
    page = visit("/tools/verify/", phone=True)
    trace = page.get_by_role("button", name="Trace the word")
    trace.click()
    expect(page.locator("#verdict")).to_have_text("Yes: ABCCED is on the board")
    expect(page.locator("#answer polyline")).to_have_attribute(
        "points", "20,20 60,20 100,20 100,60 100,100 60,100"
    )
    expect(page.locator("#verdict")).to_be_in_viewport()
    assert_accessible(page)

    page.get_by_label("Word", exact=True).fill("abcb")
    trace.click()
    expect(page.locator("#answer")).to_contain_text("The word needs 2 of B, and the board has 1.")

    page.get_by_label("Word", exact=True).fill("afe")
    page.get_by_label("Allow diagonal steps").check()
    trace.click()
    expect(page.locator("#verdict")).to_have_text("Yes: AFE is on the board")


def test_a_pasted_exercise_brings_its_own_word(visit):
    page = visit("/tools/verify/")
    page.get_by_label("Board", exact=True).fill('board = [["Th","E"],["X","N"]], word = "THEN"')
    page.get_by_role("button", name="Trace the word").click()
    expect(page.locator("#verdict")).to_have_text("Yes: THEN is on the board")
    expect(page.locator("#answer polyline")).to_have_attribute("points", "20,20 60,20 60,60")
