import json

import pytest

from games.models import Puzzle
from games.modes import get_site_mode
from games.modes.tiles.forms import TilesForm
from solvers.tiling import jobs, read_puzzle
from solvers.tiling.classics import CLASSICS, PENTOMINOES
from tests.support import rooms
from tests.support.tilings import assert_tiles, each_tiling

FIVE_BY_FIVE = CLASSICS["pentominoes-5x5"].text
HUGE = ("#" * 20 + "\n") * 12 + PENTOMINOES * 4


@pytest.fixture
def ask(client, db):
    return lambda **body: client.post("/api/v1/tiles", json.dumps(body), content_type="application/json")


def test_the_api_counts_and_lists_a_hundred_by_default(ask):
    answer = ask(puzzle=FIVE_BY_FIVE).json()
    assert (answer["solutions"], answer["distinct"], answer["complete"]) == (856, 107, True)
    assert len(answer["tilings"]) == 100
    assert_tiles(read_puzzle(FIVE_BY_FIVE).as_json(), answer["tilings"][-1])


def test_the_api_takes_the_commands_options_and_caps_its_limit(ask):
    assert ask(puzzle=FIVE_BY_FIVE, count=True).json()["tilings"] == []
    assert len(ask(puzzle=FIVE_BY_FIVE, first=True).json()["tilings"]) == 1
    assert ask(puzzle="abc  ba  c", rotate=False, reflect=False).json()["solutions"] == 0
    assert len(ask(puzzle=CLASSICS["dominoes-8x8"].text, limit=10**30, seconds=1e9).json()["tilings"]) == 1000


def test_the_api_marks_a_solve_that_ran_out_of_time(ask):
    answer = ask(puzzle=HUGE, seconds=0.1).json()
    assert (answer["complete"], answer["stopped"]) == (False, "time")


@pytest.mark.parametrize(
    ("body", "detail"),
    [
        ({}, "puzzle"),
        ({"puzzle": ["##"]}, "puzzle"),
        ({"puzzle": "## \ud800"}, "U+D800"),
        ({"puzzle": "##\t#"}, "tab"),
        ({"puzzle": "## # #", "seconds": 0}, "seconds"),
        ({"puzzle": "## # #", "count": True, "first": True}, "not both"),
    ],
)
def test_the_api_names_what_is_wrong(ask, body, detail):
    reply = ask(**body)
    assert reply.status_code in (400, 422)
    assert detail in reply.json()["detail"]


def test_a_solves_updates_bring_each_tiling_once_and_end_with_the_counts():
    first, *updates = map(json.loads, jobs.updates(FIVE_BY_FIVE, rotate=True, reflect=True, seconds=120))
    tilings = [tiling for update in updates for tiling in update["tilings"]]
    assert len({json.dumps(tiling) for tiling in tilings}) == len(tilings) == 107
    assert_tiles(first["puzzle"], tilings[-1])
    assert updates[-1]["summary"].startswith("856 solutions, 107 distinct.")


def test_the_traced_search_backtracks_and_ends_on_a_tiling():
    trace = json.loads(jobs.trace(CLASSICS["chequered-6x6"].text, rotate=True, reflect=True, seconds=120))
    laid = []
    for step in trace["steps"]:
        laid[step["depth"] :] = [step]
    assert trace["ending"] == "solved"
    assert len(trace["steps"]) > len(laid)
    assert_tiles(trace["puzzle"], laid)


def test_a_solve_whose_page_has_gone_frees_its_worker(server):
    """The tools have two workers: were abandoned solves to keep theirs, the third would be refused."""
    with server.http.stream("GET", "/tools/tiles/") as page:
        token = page.cookies["csrftoken"]
    form = {"puzzle": HUGE, "seconds": "60", "rotate": "on", "csrfmiddlewaretoken": token}
    for _ in range(3):
        headers = {"Cookie": f"csrftoken={token}"}
        with server.http.stream("POST", "/tools/tiles/solve/", data=form, headers=headers) as reply:
            assert "puzzle" in json.loads(next(reply.iter_lines()))


@pytest.mark.parametrize(
    "options",
    [
        {"level": "hard", "coloured": True, "rotate": True, "reflect": True},
        {"classic": "pentominoes-3x20", "rotate": True, "reflect": False, "seconds": 77},
        {"puzzle": "\n  ## \n# #", "rotate": False, "reflect": True},
    ],
)
def test_the_form_gives_back_the_options_that_it_was_shown(options):
    shown = {field.name: field.value() for field in TilesForm(initial=options) if field.value()}
    form = TilesForm(shown)
    assert form.is_valid()
    assert form.options() == options


def test_the_admin_panel_saves_a_puzzle_only_if_it_can_be_solved(admin_client):
    def save(text):
        fields = {"tiles-source": "own", "tiles-puzzle": text}
        return admin_client.post("/admin/games/puzzle/add/?mode=tiles", fields, follow=True).text

    refused = save("<<<  <<")
    assert "This puzzle has no solution. The board has 3 cells, but the pieces have only 2" in refused
    assert "&lt;&lt;&lt;  &lt;&lt;</textarea>" in refused
    assert not Puzzle.objects.filter(mode="tiles").exists()

    saved = save("<b>  <b  >")
    puzzle = Puzzle.objects.get(mode="tiles")
    assert "2 pieces for 1×3, marks to match" in saved
    assert ">&lt;</text>" in saved
    assert_tiles(puzzle.data, puzzle.data["tiling"])
    assert "A board of 3 cells" in get_site_mode("tiles").drawing(puzzle.data, answers=False)


def test_finishers_rank_by_time_above_the_rest_and_lifting_farms_nothing(db):
    ann, bob, cat, dan = rooms.open_room("Ann", "Bob", "Cat", "Dan", mode="tiles", puzzle="##### ## ###")
    rooms.start(ann)
    one, other = (
        sorted(tiling, key=lambda laid: len(laid["cells"]))
        for tiling in each_tiling(rooms.state(ann)["puzzle"])
    )
    for _ in range(5):
        assert rooms.move(ann, one[0])["points"] == 2
        assert rooms.move(ann, one[0] | {"cells": []})["points"] == -2
    assert [rooms.move(ann, laid)["points"] for laid in (one[0], other[0])] == [2, 0]
    rooms.move(bob, one[1])
    for seat, tiling in (dan, one), (cat, other):
        rooms.pass_time(ann.room, 5)
        assert all(rooms.move(seat, laid)["ok"] for laid in tiling)
    assert len(rooms.state(bob)["found"]) == 1
    rooms.pass_time(ann.room, 3600)
    rooms.move(ann, one[1])
    final = rooms.state(ann)
    assert [(seat["score"], seat["rank"]) for seat in final["seats"]] == [(2, 4), (3, 3), (5, 2), (5, 1)]
    assert_tiles(final["puzzle"], final["answers"])
