"""A new phone on a slow network goes from a room's link to its lobby, and then opens the page again."""

import asyncio
import contextlib
import time
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.live.servers import Gridrace
from benchmarks.release import release_folder
from benchmarks.report import row
from tests.support.browser import PHONE, launch_chromium

TRIES = 7
NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 94_000}
# The lobby says how to play once the game's own script and styles have come.
READY = "document.querySelector('#room-body:not([hidden]) #next-instructions')?.textContent"


class Cost(NamedTuple):
    requests: float
    kilobytes: float
    seconds: float
    cpu_ms: float


def run() -> None:
    with (
        release_folder() as folder,
        Gridrace(source=folder).running() as release,
        Gridrace().running() as today,
    ):
        codes = {site: asyncio.run(site.create_room(12))["code"] for site in (release, today)}
        visits: dict[Gridrace, list[tuple[Cost, Cost]]] = {release: [], today: []}
        with sync_playwright() as playwright:
            browser = launch_chromium(playwright)
            for number in range(1 + TRIES):
                for site, code in codes.items():  # In turn, so that a slow spell of the machine hits both.
                    visits[site].append(_visit(browser, site, code, f"Player {number}"))
    # The first visit warms the server up.
    (old, old_again), (new, new_again) = (
        map(_median, zip(*visits[site][1:], strict=True)) for site in visits
    )
    print(" From the link to the lobby, at 150 ms and 1.6 Mbit/s (the release's figure in brackets)")
    row("requests", f"{new.requests:.0f} ({old.requests:.0f})")
    row("received", f"{new.kilobytes:.0f} kB ({old.kilobytes:.0f})", "≤ 80 kB", new.kilobytes <= 80)
    sooner, share = old.seconds / new.seconds, new.cpu_ms / old.cpu_ms
    row("time", f"{new.seconds:.2f} s ({old.seconds:.2f}): {sooner:.2f}× sooner", "≥ 1.5×", sooner >= 1.5)
    row("the server's CPU", f"{new.cpu_ms:.0f} ms ({old.cpu_ms:.0f}): {share:.2f}×", "≤ ⅓", share <= 1 / 3)
    print(" The same page again")
    row("requests", f"{new_again.requests:.0f} ({old_again.requests:.0f})", "≤ 3", new_again.requests <= 3)
    row("time", f"{new_again.seconds:.2f} s ({old_again.seconds:.2f})")


def _median(costs: tuple[Cost, ...]) -> Cost:
    return Cost(*map(median, zip(*costs, strict=True)))


def _visit(browser: Browser, site: Gridrace, code: str, name: str) -> tuple[Cost, Cost]:
    link = f"http://127.0.0.1:{site.port}/r/{code}/"
    costs: list[Cost] = []
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        with _measuring(page, site, costs):
            page.goto(link)
            page.evaluate("name => { id_name.value = name; id_name.form.requestSubmit(); }", name)
            page.wait_for_function(f"() => {READY}")
        with _measuring(page, site, costs):
            page.reload()
            page.wait_for_function(f"() => {READY}")
    return costs[0], costs[1]


@contextlib.contextmanager
def _measuring(page: Page, site: Gridrace, costs: list[Cost]) -> Iterator[None]:
    """Counts what crosses the network, headers and the socket included, until a second after the block."""
    answers: list[object] = []
    sizes: list[float] = []
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", NETWORK)
    network.on("Network.responseReceivedExtraInfo", lambda event: answers.append(event))
    network.on("Network.webSocketCreated", lambda event: answers.append(event))
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    network.on(
        "Network.webSocketFrameReceived", lambda event: sizes.append(len(event["response"]["payloadData"]))
    )
    cpu, start = site.cpu_seconds(), time.perf_counter()
    yield
    seconds = time.perf_counter() - start
    page.wait_for_timeout(1000)
    costs.append(Cost(len(answers), sum(sizes) / 1000, seconds, (site.cpu_seconds() - cpu) * 1000))
    network.detach()
