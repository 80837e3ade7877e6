import pytest

from games.accounts.erasure import erase_player
from games.errors import Conflict, NotAllowed
from games.rooms import bots, commands
from tests.support import rooms
from tests.support.arena import browser_of
from tests.support.presence import arrive, drop, stay_away

pytestmark = pytest.mark.django_db


def host_and_owner(seat):
    state = rooms.state(seat)
    return state["host"], state["owner"]


def may_download(seat):
    return browser_of(seat).get(f"/r/{seat.room.code}/results.csv").status_code == 200


@pytest.fixture
def stood_in():
    """Ann made the room and is away. Cat, who came before Dan, stands in."""
    ann, _absent, cat, dan = rooms.open_room("Ann", "Bob", "Cat", "Dan")
    arrive(ann, dan, cat)
    drop(ann)
    assert host_and_owner(cat) == (1, 1)
    stay_away(ann.room, 30)
    assert host_and_owner(cat) == (3, 1)
    return ann, cat, dan


def test_a_stand_in_runs_rounds_but_the_spreadsheet_stays_the_owners(stood_in):
    ann, cat, _ = stood_in
    rooms.start(cat)
    commands.end(host=cat)
    assert (may_download(ann), may_download(cat)) == (True, False)


def test_a_stand_in_can_remove_and_rename_anyone_but_the_owner(stood_in):
    _, cat, _ = stood_in
    with pytest.raises(NotAllowed, match="standing in"):
        commands.kick(host=cat, seat=1)
    with pytest.raises(NotAllowed, match="standing in"):
        commands.rename(host=cat, seat=1, name="Silly")
    commands.kick(host=cat, seat=2)
    assert [seat["name"] for seat in rooms.state(cat)["seats"]] == ["Ann", "Cat", "Dan"]


@pytest.mark.parametrize("come_back", [arrive, lambda seat: commands.lock(host=seat, locked=True)])
def test_the_owner_gets_the_room_back_on_returning(stood_in, come_back):
    ann, cat, _ = stood_in
    come_back(ann)
    assert [(e["seat"], e["reason"]) for e in rooms.events(ann.room, "host")] == [
        (3, "away"),
        (1, "returned"),
    ]
    with pytest.raises(NotAllowed):
        commands.start(host=cat)


def test_a_stand_in_passes_on_only_the_standing_in(stood_in):
    ann, cat, _ = stood_in
    commands.hand_over(host=cat, seat=4)
    assert host_and_owner(cat) == (4, 1)
    arrive(ann)
    assert host_and_owner(cat) == (1, 1)


def test_the_owner_can_give_the_room_away_for_good():
    ann, bob = rooms.open_room("Ann", "Bob")
    bots.add_bot(host=ann)
    rooms.start(ann)
    commands.end(host=ann)
    for not_another_person in 1, 3:
        with pytest.raises(Conflict):
            commands.hand_over(host=ann, seat=not_another_person)
    commands.hand_over(host=ann, seat=2)
    arrive(ann)
    assert (host_and_owner(ann), may_download(ann), may_download(bob)) == ((2, 2), False, True)


def test_a_host_who_comes_back_in_time_keeps_the_room():
    ann, bob = rooms.open_room("Ann", "Bob")
    arrive(ann, bob)
    drop(ann)
    arrive(ann)
    stay_away(ann.room, 30)
    assert rooms.events(ann.room, "host") == []


def test_a_host_who_presents_keeps_the_room_unless_they_delete_their_data():
    teacher, pupil = rooms.open_room("Teacher", "Pupil", plays=False)
    arrive(teacher, pupil)
    drop(teacher)
    stay_away(teacher.room, 30)
    assert host_and_owner(pupil) == (1, 1)
    erase_player(player=teacher.player)
    with pytest.raises(NotAllowed):
        commands.kick(host=teacher, seat=2)
    stay_away(teacher.room, 30)
    assert host_and_owner(pupil) == (2, 2)


def test_a_room_that_was_handed_to_someone_absent_gets_a_stand_in_even_one_who_presents():
    teacher, _never_connected = rooms.open_room("Teacher", "Pupil", plays=False)
    arrive(teacher)
    commands.hand_over(host=teacher, seat=2)
    stay_away(teacher.room, 30)
    assert host_and_owner(teacher) == (1, 2)
