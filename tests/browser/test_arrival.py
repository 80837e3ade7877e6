"""How a browser gets the site's scripts and styles, at first and after an upgrade."""

import json
import shutil

from playwright.sync_api import expect

from tests.support.browser import host_room, start_round
from tests.support.server import ROOT


def test_a_page_opened_again_asks_for_no_static_file(visit):
    page = visit()
    host_room(page)
    expect(page.locator("#next-instructions")).not_to_be_empty()
    page.reload()
    expect(page.locator("#next-instructions")).not_to_be_empty()
    loaded = page.evaluate(
        "performance.getEntriesByType('resource').map(file => [file.name, file.transferSize])"
    )
    sizes = [size for address, size in loaded if "/static/" in address]
    assert set(sizes) == {0}, loaded


def test_a_module_runs_once_however_many_scripts_hold_it(visit, start_server, tmp_path):
    sources = {
        "shared.js": "export const made = {};\nexport const home = import.meta.url;",
        "in/one.js": 'import {\n  made as mine,\n} from "../shared.js";\n'
        'export { home as at } from "../shared.js";\nexport const one = mine;',
        "two.js": 'import { made } from "./shared.js";\nexport default made;',
    }
    (tmp_path / "in").mkdir()
    for path, source in sources.items():
        (tmp_path / path).write_text(source)
    page = visit("/", site=start_server(settings={"STATICFILES_DIRS": [str(ROOT / "static"), str(tmp_path)]}))
    root = page.evaluate("new URL('..', document.querySelector('[rel=icon]').href).href")
    script = """async root => {
        const [first, second] = [await import(`${root}in/one.js`), await import(`${root}two.js`)];
        return [Object.keys(first), first.one === second.default, first.at];
    }"""
    assert page.evaluate(script, root) == [["at", "one"], True, f"{root}shared.js"]


def test_a_tab_from_before_an_upgrade_reloads_when_it_needs_another_game(
    visit, start_server, connect, tmp_path
):
    server = start_server()
    host = server.create_room()
    page = visit(f"/r/{host['code']}/watch/", site=server, allow="410|WebSocket|ERR_CONNECTION")
    expect(page.locator("#next-instructions")).not_to_be_empty()
    old_script = page.locator("script[src$='main.js']").get_attribute("src")

    server.stop()
    widget = shutil.copytree(ROOT / "static", tmp_path / "static") / "js/modes/hunt/widget.js"
    widget.write_text(
        widget.read_text().replace("export const instructions =", 'export const instructions = "New! " +')
    )
    server.env["GRIDRACE_TEST_OVERRIDES"] = json.dumps({"STATICFILES_DIRS": [str(tmp_path / "static")]})
    connect(server.start(), host).send("configure", mode="hunt", options={})

    expect(page.locator("#next-instructions")).to_contain_text("New!")
    assert page.locator("script[src$='main.js']").get_attribute("src") != old_script


def test_a_game_that_failed_to_load_is_tried_again(visit):
    page = visit(allow="ERR_FAILED")
    page.route("**/search/widget.js", lambda route: route.abort())
    host_room(page)
    start_round(page)
    expect(page.locator(".letter-grid")).to_be_visible()


def test_only_a_browser_that_is_too_old_is_told_so(visit):
    def as_if_unsupported(route):
        route.fulfill(
            content_type="text/css", body=route.fetch().text().replace("(aspect-ratio:", "(unknown:")
        )

    page = visit("/")
    notice = page.get_by_text("This browser is too old")
    expect(notice).to_be_hidden()
    page.route("**/site.css", as_if_unsupported)
    page.reload()
    expect(notice).to_be_in_viewport()
