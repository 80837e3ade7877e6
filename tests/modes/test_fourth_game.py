"""A new game gets its own words, icon, lists and worksheets with no edit to any feature."""

import re

import pytest
from django.utils.html import strip_tags

from games.library.services import make_puzzle
from games.models import Puzzle, Room, WordList
from games.rooms import commands
from tests.support import rooms
from tests.support.admin import act
from tests.support.arena import browser_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("crossword")]


@pytest.fixture
def host():
    (host,) = rooms.open_room("Ann", mode="crossword", words="otter;swims\nheron;wades", clue_column=2)
    rooms.move(host, rooms.start(host)[0].move)
    return host


def test_results_and_spreadsheets_use_its_words(host):
    commands.end(host=host)
    browser, room = browser_of(host), host.room.get_absolute_url()
    assert "Entries solved1 of 2" in strip_tags(browser.get(f"{room}results/").text)
    headings = browser.get(f"{room}results.csv").text.splitlines()[0].split(",")
    assert headings[5:] == ["Entry", "Solved", "Seconds", "Points", "Solved by", "Fastest", "Median"]
    grid = [line.split(",") for line in browser.get(f"{room}results.csv?layout=grid").text.splitlines()]
    assert (grid[0][5], grid[2][0]) == ("Solved", "Solved by")


@pytest.mark.parametrize("page", ["/match/", "/daily/"])
def test_its_card_has_its_icon(client, page):
    assert re.search(r'src="/static/v/\w+/img/modes/crossword.svg"', client.get(page).text)


def test_its_room_prints_its_worksheet_and_only_afterwards_its_key(host):
    browser, url = browser_of(host), f"{host.room.get_absolute_url()}worksheet/?format=txt"
    assert 'data-printing-modes="search crossword"' in browser.get(host.room.get_absolute_url()).text
    assert sorted(browser.get(url).text.split()) == ["swims", "wades"]
    assert browser.get(f"{url}&key=on").status_code == 403
    commands.end(host=host)
    assert sorted(browser.get(f"{url}&key=on").text.split()) == ["HERON", "OTTER"]


def test_the_library_prints_its_puzzles(client):
    puzzle = make_puzzle(mode="crossword", options={"words": "otter;swims\nheron;wades", "clue_column": 2})
    Puzzle.objects.update(published=True)
    assert f'href="/worksheets/{puzzle.pk}/"' in client.get(f"/library/puzzles/{puzzle.pk}/").text
    assert sorted(client.get(f"/worksheets/{puzzle.pk}/?format=txt").text.split()) == ["swims", "wades"]


def test_the_library_offers_it_for_a_list(client):
    assert "/library/lists/space/" in client.get("/library/?game=crossword").text
    assert "/library/lists/space/" not in client.get("/library/?game=tiles").text
    assert '<option value="crossword">' in client.get("/library/lists/space/").text
    assert client.post("/library/lists/space/", {"how": "host", "mode": "tiles"}).status_code == 400
    client.post("/library/lists/space/", {"how": "host", "mode": "crossword"})
    assert [(room.mode, room.options) for room in Room.objects.all()] == [("crossword", {"pack": "space"})]


def test_the_admin_makes_a_draft_of_it_from_a_list(editor):
    assert "Make a draft crossword of each" in editor.get("/admin/games/wordlist/").text
    act(editor, "make_crossword", WordList.objects.get(slug="space"))
    assert list(Puzzle.objects.values_list("mode", "curated")) == [("crossword", True)]
