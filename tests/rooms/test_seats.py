import pytest
from django.contrib.auth.models import AnonymousUser

from games.errors import BadToken, Conflict, NotAllowed, NotFound
from games.models import Player, SeatToken
from games.players.services import new_player
from games.rooms import commands
from games.rooms.seats import issue_token, join_room
from games.rooms.selectors import room_by_code, seat_by_token
from games.rooms.services import close_room
from games.web.visitors import get_or_create_player, get_player
from solvers.errors import InputError
from tests.support import rooms

pytestmark = pytest.mark.django_db


def join(host, name):
    return join_room(room=host.room, player=new_player()[0], name=name)


def test_players_of_one_name_are_told_apart():
    seats = rooms.open_room("Sam", "Sam", " sam ", "Ｓam", "S\u200bam")
    assert [seat.name for seat in seats] == ["Sam", "Sam 2", "sam 3", "Ｓam 4", "Sam 5"]
    assert [seat.number for seat in seats] == [1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("<b>x</b>", "<b>x</b>"),
        ("a\0b\ud800", "ab"),
        ("Zoe\u0308", "Zoë"),
        ("\u202eAnn\n Lee", "Ann Lee"),
        ("🦊", "🦊"),
    ],
)
def test_a_name_is_kept_as_text_without_what_is_invisible(typed, shown):
    (host,) = rooms.open_room("Host")
    assert join(host, typed).name == shown


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("", "Type a name"),
        (" \u200b\u3164", "Type a name"),
        ("x" * 41, "at most 40"),
        ("sh1t head", "another"),
    ],
)
def test_a_refused_name_says_why_and_leaves_no_player(typed, complaint):
    (host,) = rooms.open_room("Host")
    with pytest.raises(InputError, match=complaint):
        join(host, typed)
    assert Player.objects.count() == 1


def test_a_player_who_joins_again_gets_the_same_seat_even_when_the_room_is_locked():
    host, guest = rooms.open_room("Host", "Guest")
    commands.lock(host=host, locked=True)
    assert join_room(room=host.room, player=guest.player, name="Other") == guest
    with pytest.raises(NotAllowed, match="locked"):
        join(host, "Late")


def test_a_full_room_says_so(settings):
    settings.MAX_SEATS = 2
    host, _ = rooms.open_room("Host", "Guest")
    with pytest.raises(Conflict, match="full"):
        join(host, "Late")


def test_dealt_names_replace_what_was_typed():
    (host,) = rooms.open_room("Host")
    commands.deal_names(host=host, dealt=True)
    names = {join(host, "Typed").name for _ in range(20)}
    assert len(names) == 20
    assert not any("Typed" in name for name in names)


def test_a_token_opens_one_seat_in_one_room_and_is_stored_hashed():
    (ann,), (bob,) = rooms.open_room("Ann"), rooms.open_room("Bob")
    token = issue_token(seat=ann)
    assert seat_by_token(ann.room, token) == ann
    assert token not in SeatToken.objects.get().digest
    with pytest.raises(BadToken):
        seat_by_token(bob.room, token)


def test_a_seat_keeps_its_first_token_and_its_latest():
    (ann,) = rooms.open_room("Ann")
    tokens = [issue_token(seat=ann) for _ in range(30)]
    assert seat_by_token(ann.room, tokens[0]) == seat_by_token(ann.room, tokens[-20]) == ann
    assert SeatToken.objects.count() == 21


def test_a_code_is_found_as_people_type_it_until_the_room_is_closed():
    (ann,) = rooms.open_room("Ann")
    code = ann.room.code
    assert room_by_code(f" {code[:3].lower()}-{code[3:]} ") == ann.room
    close_room(room_id=ann.room_id)
    with pytest.raises(NotFound, match="closed"):
        room_by_code(code)


def test_a_browser_does_not_become_whoever_is_given_its_deleted_players_id(rf):
    request = rf.get("/")
    request.session, request.user = {}, AnonymousUser()
    number = get_or_create_player(request).pk
    assert get_player(request).pk == number
    Player.objects.all().delete()
    Player.objects.create(pk=number, token_digest="someone else's")
    assert get_player(request) is None
