"""Finding rooms, seats and events."""

import re
from typing import Any

from django.http import HttpRequest

from games.errors import BadToken, NotFound
from games.models import CODE_LENGTH, Event, Presence, Room, Seat
from games.players import tokens
from games.web.visitors import get_player

CODE = re.compile(f"[A-Z0-9]{{{CODE_LENGTH}}}")


def room_by_code(code: str, *, even_if_closed: bool = False) -> Room:
    """Forgives lower case, spaces and dashes, as people type codes."""
    typed = re.sub(r"[\s-]", "", code).upper()
    try:
        room = Room.objects.defer("options").get(code=typed if CODE.fullmatch(typed) else "")
    except Room.DoesNotExist:
        raise NotFound("There is no room with that code. Check it with your host.") from None
    if room.closed_at and not even_if_closed:
        raise NotFound("That room has been closed. Ask your host for a new code, or start your own race.")
    return room


def seat_by_token(room: Room, token: str) -> Seat:
    for seat in Seat.objects.filter(tokens__digest=tokens.digest(token)):
        if seat.room_id == room.pk and not seat.removed_at:
            return seat
    raise BadToken("That token opens no seat in this room. Join again, or watch without a token.")


def room_and_seat(
    request: HttpRequest, code: str, *, even_if_closed: bool = False
) -> tuple[Room, Seat | None]:
    """With the visitor's seat, if they have one."""
    room, player = room_by_code(code, even_if_closed=even_if_closed), get_player(request)
    seats = Seat.objects.present().filter(room=room, player=player).order_by("number")
    return room, seats.first() if player else None


def online_seats(room_id: int) -> list[int]:
    numbers = Presence.objects.filter(seat__room_id=room_id).values_list("seat__number", flat=True)
    return sorted(set(numbers))


def list_is_secret(room: Room, seat: Seat) -> bool:
    """A room's options may hold the live round's answers: the words behind its clues, and its message."""
    return seat.plays and room.rounds.filter(finished_at=None).exists()


def latest_seqs(room_ids: list[int]) -> dict[int, int]:
    return dict(Room.objects.filter(pk__in=room_ids).values_list("pk", "seq"))


def events_after(room_id: int, seq: int) -> list[tuple[Any, Any]]:
    """Each one's `message` and `aside`, in order."""
    return list(
        Event.objects.filter(room_id=room_id, seq__gt=seq).order_by("seq").values_list("message", "aside")
    )
