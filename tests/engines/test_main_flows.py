"""Each game from start to finish in Firefox and WebKit. Firefox's screenshots are left in `tmp_path`."""

import pytest
from selenium.webdriver import Keys

from solvers.boggle import find_words
from solvers.lexicon import english
from solvers.verify import trace_word
from tests.support import webdriver
from tests.support.grids import solve
from tests.support.waiting import wait_until

pytestmark = pytest.mark.own_backend

RECORD_PROBLEMS = """
    window.problems = [];
    for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
        addEventListener(kind, (e) => problems.push(`${kind}: ${e.message ?? e.reason ?? e.blockedURI}`));
"""
OVERFLOW = "return document.documentElement.scrollWidth - document.documentElement.clientWidth"


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def driver(request, tmp_path_factory):
    with getattr(webdriver, request.param)(tmp_path_factory.mktemp(request.param)) as driver:
        yield driver


@pytest.fixture
def tab(driver):
    driver.set_window_size(1280, 900)
    return webdriver.Tab(driver)


@pytest.fixture
def look(driver, tmp_path):
    """Checks that nothing scrolls sideways."""

    def take(name):
        # On a busy machine, WebKit's driver sometimes never answers a request for a screenshot.
        if driver.name == "firefox":
            driver.save_screenshot(tmp_path / f"{name}.png")
        assert driver.execute_script(OVERFLOW) <= 0, name

    return take


def cell(tab, at):
    return tab.find(f".letter-grid [role=row]:nth-child({at[0] + 1}) > :nth-child({at[1] + 1})")


def play_search(tab, puzzle):
    paths = solve(puzzle)
    dragged, tapped = paths["otter"], paths["badger"]
    tab.drag(cell(tab, dragged[0]), cell(tab, dragged[-1]))
    tab.find("#scores .score", "5")
    for at in tapped[0], tapped[-1]:
        cell(tab, at).click()
    tab.find("#scores .score", "11")


def play_hunt(tab, puzzle):
    grid = [[letter.upper() for letter in row] for row in puzzle["grid"]]
    dragged, typed = sorted(word for word in find_words(grid, english()) if len(word) == 4)[:2]
    tab.drag(*(cell(tab, at) for at in trace_word(grid, dragged, diagonals=True).path))
    tab.find("#scores .score", "1")
    tab.type(typed.lower() + Keys.ENTER)
    tab.find("#scores .score", "2")


def play_tiles(tab, puzzle):
    tab.drag(tab.find(".tile-slot text", "a"), tab.find(".tile-board text", "a"))
    tab.find("#scores .score", "1")
    tab.drag(tab.find(".tile-slot text", "b"))
    tab.drag(tab.find(".tile-board text", "b"))
    tab.find("#scores .score", "2")


GAMES = {
    "search": (play_search, {"words": ["otter", "badger", "heron"]}),
    "hunt": (play_hunt, {}),
    # Pieces of one square fit whichever way round they are dealt.
    "tiles": (play_tiles, {"puzzle": "abc  a  b  cd\n  d"}),
}


@pytest.mark.parametrize("mode", GAMES)
def test_a_player_joins_by_the_link_scores_and_sees_the_finish(tab, look, server, connect, mode):
    play, options = GAMES[mode]
    seated = server.create_room(mode=mode, plays=False, seconds=600, **options)
    host = connect(server, seated)
    tab.driver.get(f"{server.url}/r/{seated['code']}/")
    tab.find("#id_name").clear()
    tab.find("#id_name").send_keys("Zoë", Keys.ENTER)
    tab.find("#players", "Zoë")
    tab.find("#next-instructions")
    tab.driver.execute_script(RECORD_PROBLEMS)
    look("lobby")

    host.start()
    board = tab.find("#room[data-status=playing] :is(.letter-grid, .tile-board)")
    assert tab.driver.execute_script("return arguments[0].getBoundingClientRect().width", board) > 300
    play(tab, server.state(seated["code"])["puzzle"])
    look("play")
    tab.driver.set_window_size(500, 900)  # As narrow as Firefox's window goes.
    wait_until(lambda: tab.driver.execute_script("return innerWidth") <= 500, what="a narrow window")
    look("play-narrow")

    host.send("end")
    tab.find("#recap-title")
    look("finish-narrow")
    assert tab.driver.execute_script("return problems") == []


def test_a_host_makes_a_room_runs_a_round_and_opens_its_results(tab, look, server, connect):
    tab.driver.get(server.url)
    look("home")
    tab.find("a", "Host a race").click()
    tab.find("[name=search-words]").send_keys("otter, badger, heron")
    tab.find("#hosting", "3 words")  # The list's preview moves what is under it.
    look("hosting")
    tab.find("button span", "Next: how to play").click()
    tab.find("label", "With a class").click()
    tab.find("button span", "Create the room").click()
    code = tab.find("#code").text
    tab.driver.execute_script(RECORD_PROBLEMS)
    pupil = connect(server, server.join(code, "Ben"))
    tab.find("#players", "Ben")
    look("lobby")

    tab.find("[data-command=start]").click()
    pupil.move(path=solve(pupil.expect("started")["puzzle"])["heron"])
    tab.find(".letter-grid")
    look("projector")
    tab.find("[data-command=end]").click()
    tab.find("#ask button", "End the round").click()
    results = tab.find("#results").get_attribute("href")
    look("finish")
    assert tab.driver.execute_script("return problems") == []

    tab.driver.get(results)
    tab.find("main", "Ben")
    look("results")
