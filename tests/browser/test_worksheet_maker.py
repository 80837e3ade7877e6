from playwright.sync_api import expect

from tests.support.browser import assert_accessible, host_room
from tests.support.pdfs import page_texts


def download_pdf(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Download PDF").click()
    return page_texts(download.value.path().read_bytes())


def test_an_uploaded_list_becomes_a_worksheet_with_its_key(visit):
    page = visit("/tools/wordsearch/", phone=True)
    assert_accessible(page)
    upload = {"name": "tiere.csv", "mimeType": "text/csv", "buffer": "Bär\nLöwe\nMöwe\n".encode("cp1252")}
    page.locator("input[type=file]").set_input_files(upload)
    page.get_by_label("Answer key").check()
    page.get_by_role("button", name="Make the worksheet").click()
    expect(page.get_by_role("img", name="The worksheet")).to_be_in_viewport()
    assert_accessible(page)
    sheet, key = download_pdf(page)
    assert "Löwe" in sheet
    assert "Answer key" in key


def test_a_presenting_host_prints_the_rooms_puzzle(visit):
    page = visit()
    code = host_room(page, presents=True, words="otter\nbadger")
    page.goto(f"/r/{code}/worksheet/")
    assert_accessible(page)
    assert "badger" in download_pdf(page)[0]
