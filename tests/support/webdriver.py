"""Debian's Firefox and WebKit, over WebDriver. Playwright drives only its own builds of them."""

import contextlib
import os
import shutil
import subprocess
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.support.programs import free_port, need, skip_for_want_of
from tests.support.waiting import wait_until

FIND = """
    const [selector, text] = arguments;
    return [...document.querySelectorAll(selector)].find(
        (element) => element.getBoundingClientRect().height && element.textContent.includes(text));
"""
CENTRES = """
    return [...arguments].map((element) => element.getBoundingClientRect())
        .map(({ x, y, width, height }) => [Math.round(x + width / 2), Math.round(y + height / 2)]);
"""


@contextlib.contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or need("firefox")
    options.add_argument("-headless")
    service = webdriver.FirefoxService(need("geckodriver"), port=free_port(), env=_environment(folder))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextlib.contextmanager
def webkit(folder):
    program = need("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    browsers = sorted(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
    options.binary_location = str(browsers[-1]) if browsers else skip_for_want_of("WebKit's MiniBrowser")
    options.add_argument("--automation")
    with _screen() as display:
        # With no graphics card, compositing takes most of a core.
        env = _environment(folder) | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(program, port=free_port(), env=env)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


def _environment(folder):
    """So that a browser leaves nothing in the user's home, and opens no window on their desktop."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "WAYLAND_"))}
    return kept | {"HOME": str(folder)}


@contextlib.contextmanager
def _screen():
    """MiniBrowser has no headless mode. Xvfb picks a free display, and prints its number once it is ready."""
    command = [need("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


class Tab:
    """What a person does in a browser. Each step waits for what it needs to be on show."""

    def __init__(self, driver):
        self.driver = driver

    def find(self, selector, text=""):
        what = f"{selector} {text}"
        return wait_until(lambda: self.driver.execute_script(FIND, selector, text), what=what, every=0.1)

    def drag(self, *elements):
        """With the mouse, through their centres. By coordinates, since WebKit's driver finds none in SVG."""
        first, *rest = self.driver.execute_script(CENTRES, *elements)
        actions = ActionBuilder(self.driver, duration=30)
        actions.pointer_action.move_to_location(*first).pointer_down()
        for centre in rest:
            actions.pointer_action.move_to_location(*centre)
        actions.pointer_action.pointer_up()
        actions.perform()

    def type(self, keys):
        webdriver.ActionChains(self.driver).send_keys(keys).perform()
