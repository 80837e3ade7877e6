"""Pages in Chromium, and what people do on them."""

import os
import re
import shutil
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.grids import solve
from tests.support.programs import skip_for_want_of
from tests.support.server import ROOT

TIMEOUT_MS = 60_000
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
# The first three prepare pages that no test uses, for each profile, at more cost than most tests. The flag
# replaces Playwright's own, so the rest repeat its choices that keep a browser steady and off the network.
UNWANTED_FEATURES = """
    WebUIOmniboxPopup WebUIOmniboxAimPopup SpareRendererForSitePerProcess
    AimEnabled AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose
    HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay MediaRouter NetworkTimeServiceQuerying
    OptimizationHints PaintHolding PreconnectToSearch
""".split()


def launch_chromium(playwright):
    """The one named by GRIDRACE_CHROMIUM, or one on PATH, or Playwright's own."""
    on_path = map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])
    path = os.environ.get("GRIDRACE_CHROMIUM") or next(filter(None, on_path), None)
    if not path and not Path(playwright.chromium.executable_path).exists():
        skip_for_want_of("Chromium")
    flags = ["--disable-gpu", f"--disable-features={','.join(UNWANTED_FEATURES)}"]
    return playwright.chromium.launch(executable_path=path, args=flags)


class Visitors:
    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.contexts = []
        self.problems = []

    def __call__(self, path=None, *, phone=False, site=None, allow=None, **options):
        """`site`: another server. `allow`: a pattern of expected errors. The rest go to Playwright."""
        url = (site or self.server).url
        options = {"base_url": url, "reduced_motion": "reduce", **(PHONE if phone else DESKTOP), **options}
        self.contexts.append(context := self.browser.new_context(**options))
        context.set_default_timeout(TIMEOUT_MS)

        def logged(message):
            if message.type == "error" and not (allow and re.search(allow, message.text)):
                self.problems.append(f"{message.text} ({message.location['url']})")

        def requested(request):
            if request.url.startswith("http") and urlsplit(request.url).hostname != urlsplit(url).hostname:
                self.problems.append(f"A request to another host: {request.url}")

        context.on("console", logged)
        context.on("request", requested)
        context.on("weberror", lambda error: self.problems.append(error.error.stack or str(error.error)))
        page = context.new_page()
        if path:
            page.goto(path)
        return page

    def close(self):
        for context in self.contexts:
            context.close()


def assert_accessible(page):
    """axe-core finds nothing against WCAG 2.2 AA or its best practices, and nothing scrolls sideways."""
    if not AXE.exists():
        skip_for_want_of("axe-core (`npm ci`)")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text() + ";null")
    options = {"resultTypes": ["violations"], "preload": False, "rules": {"target-size": {"enabled": True}}}
    violations = page.evaluate("options => axe.run(options).then(report => report.violations)", options)
    assert not [(v["id"], node["html"], node["failureSummary"]) for v in violations for node in v["nodes"]]
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def _enter_by_form(page, path, fields):
    """Posts a page's form without drawing the page, which would cost as much as the room itself."""
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page.request.get(path).text())[1]
    reply = page.request.post(path, form=fields | {"csrfmiddlewaretoken": token}, max_redirects=0)
    assert reply.status == 302, re.findall(r'class="errorlist.*?</ul>', reply.text())
    page.goto(reply.headers["location"])
    expect(page.locator("#room-body")).to_be_visible()


def host_room(page, *, name="Host", mode="search", presents=False, **options):
    """Posts the home page's form with these of the game's fields, enters the room and returns its code."""
    fields = {f"{mode}-{field}": str(value) for field, value in options.items()}
    _enter_by_form(
        page, "/", fields | {"mode": mode, "name": name, **({"presents": "on"} if presents else {})}
    )
    return page.locator("#room").get_attribute("data-code")


def create_room(page, *, audience="With friends", name=None):
    """From the first step of hosting, at `/#start`, through the second."""
    page.get_by_role("button", name="Next: how to play").click()
    page.get_by_label(audience).check()
    if name is not None:
        page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Create the room").click()


def join_room(page, code, name):
    _enter_by_form(page, f"/r/{code}/", {"name": name})
    return page


def start_round(host, *others):
    host.locator("[data-command=start]:visible").click()
    for page in (host, *others):
        expect_status(page, "playing")
        expect(page.locator("#stage > .empty")).to_have_count(0)


def expect_status(page, status):
    expect(page.locator("#room")).to_have_attribute("data-status", status)


def expect_scores(page, scores):
    """The scoreboard, as a dict in the order of its places."""
    expect(page.locator("#scores .name")).to_have_text(list(scores))
    expect(page.locator("#scores .score")).to_have_text([str(score) for score in scores.values()])


def cell(page, at):
    return page.locator(f".letter-grid [role=row]:nth-child({at[0] + 1}) > :nth-child({at[1] + 1})")


def centre(page, at):
    box = cell(page, at).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, cells):
    """With the mouse, through the centres of these cells of a letter grid."""
    first, *rest = [centre(page, at) for at in cells]
    page.mouse.move(*first)
    page.mouse.down()
    for point in rest:
        page.mouse.move(*point)
    page.mouse.up()


def touch(page, *frames):
    """Real touch events. Each frame lists where the fingers are, in pixels; they lift after the last."""
    session = page.context.new_cdp_session(page)
    for index, fingers in enumerate([*frames, []]):
        kind = "touchEnd" if not fingers else "touchMove" if index else "touchStart"
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    session.detach()


def tap_ends(page, path):
    for at in (path[0], path[-1]):
        page.touchscreen.tap(*centre(page, at))


def type_path(page, path):
    """With the arrows and Enter alone, from whichever cell has the focus."""
    for row, column in (path[0], path[-1]):
        label = page.evaluate("document.activeElement.ariaLabel")
        here = [int(number) - 1 for number in re.search(r"row (\d+), column (\d+)", label).groups()]
        down, right = row - here[0], column - here[1]
        arrows = ["Down"] * down + ["Up"] * -down + ["Right"] * right + ["Left"] * -right
        for key in [*(f"Arrow{arrow}" for arrow in arrows), "Enter"]:
            page.keyboard.press(key)


def open_search(page, server, *guests, words="otter, badger, heron, marten", **options):
    """Starts a word search that `page` hosts for these (page, name) guests. Returns its code and paths."""
    code = host_room(page, words=words, **options)
    for guest, name in guests:
        join_room(guest, code, name)
    start_round(page, *(guest for guest, _ in guests))
    return code, solve(server.state(code)["puzzle"])


def expect_announced(page, text):
    expect(page.locator("#announcements")).to_contain_text(text)


def expect_in_sight(*locators):
    """Every match is whole on the screen, and nothing lies over its middle."""
    covered = """elements => elements.filter((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const top = document.elementFromPoint(x + width / 2, y + height / 2);
        return !element.contains(top) && !element.closest("label")?.contains(top);
    }).map((element) => element.outerHTML)"""
    for locator in locators:
        expect(locator.first).to_be_visible()
        for each in locator.all():
            expect(each).to_be_in_viewport(ratio=0.98)
        assert locator.evaluate_all(covered) == []
