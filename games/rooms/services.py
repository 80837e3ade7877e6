"""Opening and closing rooms."""

import secrets

from django.db import IntegrityError, transaction

from games.models import CODE_LENGTH, Player, Room, Seat
from games.modes.puzzles import RoundSetup, prepare_round
from games.players import names
from games.rooms.changes import changing
from games.rooms.rounds import finish_round, set_next_round
from games.rooms.seats import add_seat
from solvers.modes.base import Json

# No vowels, so a code spells nothing; no 0, 1 or L, which are misread from across a room.
CODE_ALPHABET = "23456789BCDFGHJKMNPQRSTVWXZ"


def create_room(
    *, player: Player, name: str, mode: str, options: Json, plays: bool = True, dealt_names: bool = False
) -> Seat:
    """A private room with its first puzzle ready. Returns the host's seat."""
    name = names.clean_name(name)
    setup = prepare_round(mode=mode, options=options)
    with transaction.atomic(), changing(open_room(setup=setup).pk) as change:
        seat = add_seat(change, player=player, name=name, plays=plays)
        change.update(host=seat.number, owner=seat.number, dealt_names=dealt_names)
        return seat


def open_room(*, setup: RoundSetup, kind: str = Room.Kind.PRIVATE) -> Room:
    """An empty room, ready to play this puzzle."""
    with transaction.atomic(), changing(_room_with_new_code(kind).pk) as change:
        set_next_round(change, setup)
        return change.room


def _room_with_new_code(kind: str) -> Room:
    while True:
        code = "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))
        try:
            with transaction.atomic():
                return Room.objects.create(code=code, kind=kind)
        except IntegrityError:
            continue


def close_room(*, room_id: int) -> None:
    """Ends any round, sends everyone away and admits nobody again. Results are kept."""
    with changing(room_id, even_if_closed=True) as change:
        if change.room.closed_at:
            return
        if change.live_round:
            finish_round(change, change.live_round)
        change.emit("closed")
        change.update(closed_at=change.now, due_at=None)
