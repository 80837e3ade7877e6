import re

from playwright.sync_api import expect

from tests.support.german import german_settings


def test_a_script_words_its_text_from_the_catalogue(start_server, visit, tmp_path):
    site = start_server(settings=german_settings(tmp_path) | {"MATCH_WAIT_SECONDS": 600})
    page = visit("/match/", site=site)
    page.get_by_role("button", name="Race now").first.click()
    expect(page.locator("#match-seconds")).to_have_text(re.compile(r"^Start in \d+ Sekunden\.$"))
