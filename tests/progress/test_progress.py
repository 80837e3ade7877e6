import csv
import io
from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Room, SavedList, WordRecord
from games.rooms import commands, seats
from games.rooms.rules import rules_of
from games.rooms.services import create_room
from tests.support.groups import School, arrive, clued, find_words
from tests.support.players import skip_countdown
from tests.support.rooms import WORDS, latest_round, pass_time, start

pytestmark = pytest.mark.django_db

MISSED, FOUND = (1, 0), (1, 1)


def test_rounds_and_homework_add_up_whatever_the_case_and_an_absence_is_no_miss():
    school = School("Ann", "Bo")
    school.play({"Ann": ["otter"], "Bo": []}, words=["otter", "heron"])
    school.play({"Ann": ["Heron"]}, words=["Otter", "Heron"])
    find_words(school.begin(school.set_homework(options={"words": ["otter"]}), "Ann"), ["otter"])
    assert school.tallies("Ann") == {"otter": (3, 2), "heron": (2, 1)}
    assert school.tallies("Bo") == {"otter": MISSED, "heron": MISSED}


def test_a_word_that_a_rival_took_first_is_not_missed():
    school = School("Ann", "Bo")
    school.play({"Ann": ["otter"], "Bo": ["heron"]}, words=["otter", "heron", "lynx"], scoring="first")
    assert school.tallies("Ann") == {"otter": FOUND, "lynx": MISSED}


def test_a_word_that_a_teammate_found_is_not_missed_nor_found():
    school = School("Ann", "Bo", "Cy", "Di")
    host, taken = school.open_room("Ann", "Bo", "Cy", "Di", words=["otter", "heron"])
    commands.split_into_teams(host=host, count=2)
    start(host)
    find_words(taken["Ann"], ["otter"])
    commands.end(host=host)
    teams = dict(host.room.seats.values_list("name", "team"))
    assert {name: school.tallies(name).get("otter") for name in taken} == {
        name: FOUND if name == "Ann" else None if teams[name] == teams["Ann"] else MISSED for name in taken
    }


def test_a_seat_that_nobody_sat_in_and_a_latecomer_miss_nothing():
    school = School("Ann", "Bo", "Cy")
    host, _ = school.open_room("Ann")
    seats.join_room(room=host.room, player=school.member("Bo").player, name="")
    start(host)
    pass_time(host.room, 30)
    arrive(seats.join_room(room=host.room, player=school.member("Cy").player, name=""))
    commands.end(host=host)
    assert school.tallies("Bo") == school.tallies("Cy") == {}


def test_a_hunt_adds_no_words():
    school = School("Ann")
    host = create_room(
        player=school.owner, name="T", mode="hunt", options={}, plays=False, group=school.group
    )
    arrive(seats.join_room(room=host.room, player=school.member("Ann").player, name=""))
    start(host)
    commands.end(host=host)
    assert "No words to show" in school.teacher.get(f"{school.url}progress/").text


def shown(school, **query):
    return [word for word, _ in school.teacher.get(f"{school.url}progress/", query).context["columns"]]


def test_the_period_is_in_the_teachers_own_days_and_a_list_narrows_the_words():
    school = School("Ann")
    school.play({"Ann": ["otter"]}, words=["otter", "heron"])
    WordRecord.objects.update(played_at=datetime(2031, 3, 4, 23, 30, tzinfo=UTC))
    assert shown(school, until="2031-03-04", zone="Europe/London") == ["heron", "otter"]
    assert shown(school, until="2031-03-04", zone="Europe/Berlin") == []
    assert shown(school, since="2031-03-05", zone="Europe/Berlin") == ["heron", "otter"]
    school.teacher.post("/lists/new/", {"words": "Otter, lynx"})
    assert shown(school, list=SavedList.objects.get().code) == ["Otter"]
    assert "Check the year" in school.teacher.get(f"{school.url}progress/", {"until": "9999-12-31"}).text


def test_the_spreadsheet_keeps_names_as_text_and_has_a_row_for_everyone():
    school = School("=1+1", "Zoë")
    school.play({"=1+1": ["otter"]}, words=["otter", "heron"])
    text = school.teacher.get(f"{school.url}progress.csv").content.decode("utf-8-sig")
    assert [row[:5] for row in csv.reader(io.StringIO(text))] == [
        ["Member", "Word", "Met", "Found", "Missed"],
        ["'=1+1", "heron", "1", "0", "1"],
        ["'=1+1", "otter", "1", "1", "0"],
        ["Zoë", "", "0", "0", "0"],
    ]


def test_the_page_takes_as_many_queries_for_more_pupils_and_rounds():
    def queries(names, rounds):
        school = School(*names)
        for _ in range(rounds):
            school.play({name: ["otter"] for name in names})
        school.teacher.get(f"{school.url}progress/")
        with CaptureQueriesContext(connection) as made:
            school.teacher.get(f"{school.url}progress/")
        return len(made)

    assert 0 < queries("A", 1) == queries("ABCD", 3)


def keys_in(room):
    return {goal.key for goal in rules_of(latest_round(room)).goals()}


def test_the_classes_weak_words_become_a_race_or_a_worksheet_with_their_clues():
    school = School("Ann", "Bo")
    words = clued({word: f"Clue {number}" for number, word in enumerate(WORDS)})
    school.play({"Ann": ["otter", "heron"], "Bo": ["otter", "badger"]}, **words)
    room = school.teacher.post(f"{school.url}progress/practice/", follow=True).context["room"]
    commands.start(host=room.seats.get())
    assert (room.group, keys_in(room)) == (school.group, {"badger", "heron", "marten"})
    sheet = school.teacher.post(f"{school.url}progress/practice/", {"worksheet": ""}, follow=True).text
    assert ("Clue 3" in sheet, "Clue 0" in sheet) == (True, False)


def test_a_pupil_practises_their_oldest_misses_first_and_the_class_table_is_unchanged():
    school = School("Ann")
    old = [f"old{letter}" for letter in "abcdefghijk"]
    school.play({"Ann": []}, words=old)
    school.play({"Ann": ["olda"]}, words=["olda", "newa", "newb", "newc"])
    before = school.tallies("Ann")
    school.devices["Ann"].post(f"{school.url}practice/")
    room = Room.objects.get(kind="practice")
    keys = keys_in(room)
    assert len(keys) == 12
    assert keys > set(old[1:])
    arrive(room.seats.get())
    skip_countdown(room)
    find_words(room.seats.get(), keys)
    assert len(school.devices["Ann"].get(school.url).context["record"].weak) == 1
    assert school.tallies("Ann") == before
