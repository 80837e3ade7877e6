"""What a room does by the clock. The deadline is stored, so any process may act on it, even after a crash."""

from collections.abc import Callable
from datetime import datetime

from games.models import Presence, Room
from games.rooms import bots, hosts, presence, rounds
from games.rooms.changes import Change, changing
from games.rooms.kinds import kind_of

# Each does what is due, harmlessly if nothing is, and returns when it next needs to run.
DUTIES: list[Callable[[Change], datetime | None]] = [
    rounds.apply_clock,
    presence.forget_lapsed,
    lambda change: kind_of(change.room).act_on_deadlines(change),
    rounds.finish_if_nothing_left,
    bots.take_turns,
    hosts.find_stand_in,
]


def act(*, room_id: int) -> None:
    with changing(room_id, even_if_closed=True) as change:
        change.update(due_at=None)
        for duty in [presence.forget_lapsed] if change.room.closed_at else DUTIES:
            if when := duty(change):
                change.wake_by(when)


def coming_due(*, by: datetime) -> list[tuple[int, datetime]]:
    """Each room that needs `act` by then, and when."""
    rooms = Room.objects.filter(due_at__lte=by).values_list("pk", "due_at")
    leases = Presence.objects.filter(until__lte=by).values_list("seat__room_id", "until")
    return [(room_id, when) for room_id, when in [*rooms, *leases] if when]
