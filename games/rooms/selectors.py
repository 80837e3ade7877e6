"""Finding rooms and seats."""

import re

from games.errors import BadToken, NotFound
from games.models import Player, Presence, Room, Seat, SeatToken
from games.models.rooms import CODE_LENGTH
from games.players import tokens
from games.rooms import statements


def room_by_code(code: str, *, even_if_closed: bool = False) -> Room:
    """Forgives lower case, spaces and dashes, as people type codes."""
    typed = re.sub(r"[\s-]", "", code).upper()
    room = None
    if re.fullmatch(f"[A-Z0-9]{{{CODE_LENGTH}}}", typed):
        room = statements.find(Room, defer="options", code=typed)
    if room is None:
        raise NotFound("There is no room with that code. Check it with your host.")
    if room.closed_at and not even_if_closed:
        raise NotFound("That room has been closed. Ask your host for a new code, or start your own race.")
    return room


def seat_by_token(room: Room, token: str) -> Seat:
    opened = statements.values(SeatToken, ("seat_id",), digest=tokens.digest(token))
    seat = statements.find(Seat, id=opened[0][0], room=room.pk) if opened else None
    if seat is None or seat.removed_at:
        raise BadToken("That token opens no seat in this room. Join again, or watch without a token.")
    return seat


def seat_of(room: Room, player: Player | None) -> Seat | None:
    return (
        Seat.objects.present().filter(room=room, player=player).order_by("number").first() if player else None
    )


def online_seats(room_id: int) -> list[int]:
    numbers = Presence.objects.filter(seat__room_id=room_id).values_list("seat__number", flat=True)
    return sorted(set(numbers))
