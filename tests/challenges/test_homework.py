from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from games.challenges import services
from games.errors import Conflict
from games.library.services import redraw
from games.models import Challenge, Presence, Room, WordList
from games.rooms import deadlines
from games.rooms.rules import rules_of
from games.rooms.services import close_room
from solvers.modes import all_modes
from tests.support.admin import kept_puzzle
from tests.support.groups import School, api, arrive, clued, find_words
from tests.support.rooms import WORDS, latest_round, move, pass_time, state

pytestmark = pytest.mark.django_db


@pytest.fixture
def school(db):
    return School("Ann", "Bo", "Cy")


def fall_due(homework):
    Challenge.objects.filter(pk=homework.pk).update(closes_at=timezone.now())
    homework.refresh_from_db()
    for room in Room.objects.filter(challenge_attempt__challenge=homework):
        deadlines.act(room_id=room.pk)


def states(school, homework):
    return {
        one.member.name: one.state
        for one in school.teacher.get(homework.get_absolute_url()).context["states"]
    }


def set_by_form(school, **fields):
    fields = {"mode": "search", "search-words": "otter, heron", "group": school.group.code} | fields
    return school.teacher.post("/c/new/", fields)


@pytest.mark.parametrize(("zone", "hour"), [("Asia/Tokyo", 6), ("America/New_York", 19), ("../nonsense", 15)])
def test_the_due_time_is_in_the_teachers_zone(school, zone, hour):
    set_by_form(school, closes_at="2041-07-01T15:00", zone=zone)
    assert Challenge.objects.get().closes_at == datetime(2041, 7, 1, hour, tzinfo=UTC)


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"closes_at": "2001-01-01T09:00"}, "has passed already"),
        ({"closes_at": "2041-03-31T02:30", "zone": "Europe/Berlin"}, "may not exist"),
        ({"group": "BCDFGHJKMNPQ"}, "not one of yours"),
    ],
)
def test_a_refusal_names_its_cause_and_keeps_the_words(school, fields, said):
    page = set_by_form(school, **fields).text
    assert said in page
    assert "otter, heron" in page
    assert not Challenge.objects.exists()


@pytest.mark.parametrize("mode", all_modes())
@pytest.mark.parametrize("same", [False, True])
def test_any_game_gives_each_a_puzzle_of_their_own_unless_told_not_to(school, mode, same):
    homework = school.set_homework(mode=mode, options=None if mode == "search" else {}, same_puzzle=same)
    ann, bo = (state(school.begin(homework, name))["puzzle"] for name in ("Ann", "Bo"))
    assert (ann == bo) == same


def test_the_teacher_sees_who_has_finished_begun_and_not_started(school):
    homework = school.set_homework()
    find_words(school.begin(homework, "Ann"), WORDS)
    find_words(school.begin(homework, "Bo"), ["otter"])
    assert states(school, homework) == {"Ann": "finished", "Bo": "begun", "Cy": "not_started"}
    fall_due(homework)
    assert states(school, homework) == {"Ann": "finished", "Bo": "finished", "Cy": "not_started"}
    assert school.tallies("Bo")["heron"] == (1, 0)
    assert school.tallies("Cy") == {}
    assert school.devices["Cy"].post(homework.get_absolute_url()).status_code == 409


def test_without_a_clock_time_away_is_not_counted_and_another_device_carries_on(school):
    homework = school.set_homework()
    seat = school.begin(homework, "Ann")
    find_words(seat, ["otter"])
    Presence.objects.all().delete()
    pass_time(seat.room, 10)
    pass_time(seat.room, 3 * 24 * 3600)
    second = school.claim("Ann", pin=school.member("Ann").pin)
    assert second.post(homework.get_absolute_url(), follow=True).context["seat"] == seat
    arrive(seat)
    find_words(seat, WORDS[1:])
    assert 10_000 <= homework.attempts.get().standing.completed_ms < 100_000


def test_a_clock_runs_on_while_they_are_away_and_stops_at_the_due_time(school):
    homework = school.set_homework(timed=True, options={"words": WORDS, "seconds": 120})
    seat = school.begin(homework, "Ann")
    Presence.objects.all().delete()
    pass_time(seat.room, 125)
    assert states(school, homework)["Ann"] == "finished"
    homework.closes_at = timezone.now() + timedelta(seconds=50)
    assert latest_round(school.begin(homework, "Bo").room).seconds <= 50


@pytest.mark.parametrize("show_answers", [False, True])
def test_answers_wait_until_it_is_due_unless_the_teacher_says_otherwise(school, show_answers):
    words = clued({word: f"Clue {number}" for number, word in enumerate(WORDS)})
    homework, ann = (
        school.set_homework(options=words, show_answers=show_answers),
        school.devices["Ann"],
    )
    seat = school.begin(homework, "Ann")
    ann.post(f"/c/{homework.code}/hand-in/")

    def sources():
        pages = [f"/r/{seat.room.code}/results/", f"/r/{seat.room.code}/replay/1/", school.url]
        return ["marten" in text for text in [str(state(seat)), *(ann.get(page).text for page in pages)]]

    assert sources() == [show_answers] * 4
    assert (ann.post(f"{school.url}practice/").status_code == 302) == show_answers
    assert "marten" in school.teacher.get(f"/r/{seat.room.code}/results/").text
    fall_due(homework)
    assert sources() == [True] * 4


def test_a_later_date_opens_it_again_and_another_go_replaces_the_first(school):
    homework, ann = school.set_homework(), school.devices["Ann"]
    first = school.begin(homework, "Ann")
    fall_due(homework)
    again = {"action": "another-go", "attempt": homework.attempts.get().pk}
    settings = f"/c/{homework.code}/settings/"
    assert "a later date first" in school.teacher.post(settings, again).text
    school.teacher.post(settings, {"action": "save", "closes_at": "2041-01-01T09:00"})
    homework.refresh_from_db()
    assert ann.post(homework.get_absolute_url()).status_code == 409
    school.teacher.post(settings, again)
    second = school.begin(homework, "Ann")
    find_words(second, WORDS)
    assert second.room != first.room
    assert school.tallies("Ann")["otter"] == (2, 1)


def test_an_earlier_date_ends_a_go_that_is_under_way(school):
    homework = school.set_homework()
    seat = school.begin(homework, "Ann")
    services.change_challenge(challenge=homework, closes_at=timezone.now(), show_answers=False)
    deadlines.act(room_id=seat.room_id)
    assert not move(seat, {"path": [[0, 0], [0, 1]]})["ok"]
    assert latest_round(seat.room).finished_at


def test_deleting_homework_in_play_takes_its_results(school):
    homework = school.set_homework()
    find_words(school.begin(homework, "Ann"), WORDS)
    seat = school.begin(homework, "Bo")
    school.teacher.post(f"/c/{homework.code}/settings/", {"action": "delete"})
    assert school.tallies("Ann") == {}
    assert school.devices["Bo"].get(seat.room.get_absolute_url()).status_code in (404, 409, 410)


def test_the_api_sets_homework_and_gives_the_same_seat_while_a_go_lasts():
    group = api("post", "/groups", name="4B", members=["Ann", "Bo"]).json()
    owner, code = group["player"], group["code"]
    ann = api("post", f"/groups/{code}/members/{group['members'][0]['id']}/claim").json()["player"]
    body = {"options": {"words": WORDS}, "group": code, "closes_at": "2041-01-01T09:00:00Z"}
    assert api("post", "/challenges", ann, **body).status_code == 403
    path = "/challenges/" + api("post", "/challenges", owner, **body).json()["code"]
    assert api("post", f"{path}/attempts", name="Intruder").status_code == 403
    goes = [api("post", f"{path}/attempts", player=ann).json() for _ in range(2)]
    assert goes[0]["code"] == goes[1]["code"]
    seat = Room.objects.get(code=goes[0]["code"]).seats.get()
    arrive(seat)
    pass_time(seat.room, 5)
    find_words(seat, WORDS)
    facts = api("get", path, owner).json()
    assert (facts["status"], facts["not_started"]) == ("open", ["Bo"])
    assert facts["ranking"] == [{"name": "Ann", "score": len("".join(WORDS)), "rank": 1}]
    progress = api("get", f"/groups/{code}/progress", owner).json()
    assert progress["members"][0]["words"]["otter"] == {"met": 1, "found": 1}


@pytest.mark.parametrize("options", [{"pack": "countries"}, {}])
def test_a_library_list_is_copied_so_all_get_its_words_even_once_it_is_deleted(school, options):
    lists = {one.title: set(one.words) for one in WordList.objects.all()}
    homework = school.set_homework(options=options)
    WordList.objects.all().delete()
    for name in "Ann", "Bo":
        goals = rules_of(latest_round(school.begin(homework, name).room)).goals()
        assert {goal.key for goal in goals} == lists[str(homework)]


def test_a_library_puzzle_that_is_set_cannot_be_redrawn(school):
    puzzle = kept_puzzle(published=True)
    school.set_homework(options={"puzzle_id": puzzle.pk})
    with pytest.raises(Conflict):
        redraw(puzzle=puzzle)


def test_the_scoring_that_the_teacher_picks_is_kept(school):
    forms = {game.mode.name: game.form for game in school.teacher.get("/c/new/").context["picker"].games}
    assert forms["hunt"]["scoring"].value() == "everyone"
    set_by_form(school, mode="hunt", **{"hunt-scoring": "first"})
    assert Challenge.objects.get().options["scoring"] == "first"


def test_a_go_that_is_called_off_in_its_countdown_is_not_used_up(school):
    homework = school.set_homework()
    first = services.start_attempt(challenge=homework, player=school.member("Ann").player)
    close_room(room_id=first.room_id)
    assert states(school, homework)["Ann"] == "not_started"
    assert school.begin(homework, "Ann").room != first.room
