"""Challenges of no group: passing a round on, ghosts, and embedding."""

import re

import pytest
from django.contrib.staticfiles import finders
from django.test import Client

from games.accounts.erasure import erase_player
from games.challenges import services
from games.models import Challenge, Rating
from games.rooms import commands
from games.rooms.services import close_room
from tests.support.groups import School, begin, find_words
from tests.support.players import account, browse_as, guest, play_daily, play_match
from tests.support.rooms import WORDS, open_room, pass_time, start, state

pytestmark = pytest.mark.django_db


def share(seat):
    return browse_as(Client(), seat.player).post(f"/r/{seat.room.code}/challenge/1/")


@pytest.fixture
def played(db):
    ann, bo = open_room("Ann", "Bo")
    start(ann)
    pass_time(ann.room, 7)
    find_words(ann, ["otter"])
    pass_time(ann.room, 20)
    find_words(bo, ["badger"])
    assert share(ann).status_code == 409
    commands.end(host=ann)
    assert share(ann).url == share(ann).url
    return Challenge.objects.get(), ann, bo


def test_a_friend_plays_the_same_puzzle_against_ghosts_that_give_nothing_away(played):
    challenge, ann, _ = played
    friend = guest("Cy")
    seat, browser = begin(challenge, friend), browse_as(Client(), friend)
    assert state(seat)["puzzle"]["grid"] == state(ann)["puzzle"]["grid"]
    ghosts = browser.get(seat.room.get_absolute_url()).context["ghosts"]
    assert [(g["name"], [(ms // 5000, points) for ms, points in g["moves"]]) for g in ghosts] == [
        ("Ann", [(1, 5)]),
        ("Bo", [(5, 6)]),
    ]
    assert all(ghost.keys() == {"name", "moves"} for ghost in ghosts)
    assert "otter" not in browser.get(challenge.get_absolute_url()).text

    find_words(seat, ["otter", "heron"])
    browser.post(f"/c/{challenge.code}/hand-in/")
    page = browser.get(challenge.get_absolute_url()).context
    assert [(place.name, place.score) for place in page["ranking"]] == [("Cy", 10), ("Bo", 6), ("Ann", 5)]
    assert {word: [bool(find) for find in finds] for word, finds in page["comparison"]["rows"]} == {
        "otter": [True, False, True],
        "heron": [True, False, False],
        "badger": [False, True, False],
        "marten": [False, False, False],
    }
    assert "You scored 10" in browser.post(challenge.get_absolute_url(), {"name": "Cy"}, follow=True).text
    assert challenge.attempts.count() == 1


def test_someone_who_deletes_their_data_leaves_the_ranking(played, client):
    challenge, _, bo = played
    erase_player(player=bo.player)
    assert not re.search(r"\bBo\b", client.get(challenge.get_absolute_url()).text)


def test_a_match_can_be_passed_on_and_is_never_rated_again():
    first, _ = play_match(account("ann"), account("bo"))
    ratings = list(Rating.objects.values())
    share(first)
    find_words(begin(Challenge.objects.get(), account("cy")), WORDS)
    assert list(Rating.objects.values()) == ratings


@pytest.mark.usefixtures("one_day")
def test_neither_todays_daily_nor_a_groups_round_can_be_passed_on():
    assert share(play_daily(guest()).room.seats.get()).status_code == 403
    school = School("Ann")
    room = school.play({"Ann": ["otter"]})
    assert school.devices["Ann"].post(f"/r/{room.code}/challenge/1/").status_code == 403
    assert not Challenge.objects.exists()


def test_links_have_a_title_and_a_picture_with_no_name_or_answer(played, client):
    challenge, ann, _ = played
    for url in challenge.get_absolute_url(), ann.room.get_absolute_url():
        tags = dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', client.get(url).text))
        assert tags["title"].endswith(" Word search")
        assert tags["image"] == "http://testserver/static/img/share.png"
    assert finders.find("img/share.png")


def may_be_framed(response):
    policy = response.headers["Content-Security-Policy"]
    return "X-Frame-Options" not in response.headers and "frame-ancestors" not in policy


def test_only_an_open_challenges_own_page_may_be_framed_and_it_uses_no_cookie(played):
    challenge, ann, _ = played
    browser, url = browse_as(Client(enforce_csrf_checks=True), ann.player), f"/c/{challenge.code}/embed/"
    assert browser.get(url).context["own"] is None
    room = browser.post(url, {"action": "start", "name": "Cy"})
    assert may_be_framed(room)
    assert room.context["seat"].player != ann.player
    assert not room.cookies
    homework = School("Di").set_homework()
    for other in "/", challenge.get_absolute_url(), f"/c/{homework.code}/embed/", "/me/":
        assert not may_be_framed(browser.get(other))


def test_a_challenge_outlives_its_room_and_a_go_outlives_its_challenge(played):
    challenge, ann, _ = played
    close_room(room_id=ann.room_id)
    seat = begin(challenge, guest("Cy"))
    find_words(seat, WORDS)
    services.delete_challenge(challenge=challenge)
    assert "otter" in browse_as(Client(), seat.player).get(f"/r/{seat.room.code}/results/").text
