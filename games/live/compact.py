"""The smaller messages that a `compact` hello asks for. `static/js/rooms/compact.js` expands them."""

from collections.abc import Iterable, Sequence
from typing import Any

from solvers.modes.base import Json

# A seat is a row of its number, its name and these. Those at the end that are as here are left out.
USUAL_SEAT: Json = {
    "team": None,
    "score": 0,
    "total": 0,
    "rank": None,
    "done": False,
    "plays": True,
    "bot": False,
}
_USUAL = [None, None, *USUAL_SEAT.values()]


def seat_row(seat: Json) -> list[Any]:
    row = [seat["seat"], seat["name"], *(seat.get(name, usual) for name, usual in USUAL_SEAT.items())]
    while row[-1] == _USUAL[len(row) - 1]:
        row.pop()
    return row


def runs(numbers: Iterable[int]) -> list[list[int]]:
    """Rising numbers as the first and last of each unbroken run."""
    found: list[list[int]] = []
    for number in numbers:
        if found and found[-1][1] == number - 1:
            found[-1][1] = number
        else:
            found.append([number, number])
    return found


def shared_fields(state: Json) -> Json:
    """What replaces the same fields in every viewer's state."""
    return {"seats": [seat_row(seat) for seat in state["seats"]], "online": runs(state["online"])}


def own_finds(state: Json) -> list[Json]:
    """After a round of private finds, the viewer's side's alone. `finders` tells of the others'."""
    found: list[Json] = state["found"]
    if state["exclusive"] or state["status"] != "finished":
        return found
    team = next((one["team"] for one in state["standings"] if one["seat"] == state["you"]), None)
    side = {one["seat"] for one in state["standings"] if one["team"] == team} if team else {state["you"]}
    return [find for find in found if find["seat"] in side]


def joins(events: Sequence[Json]) -> Json:
    """One message for a run of `joined` events. Its `seq` is the last one's."""
    return {"type": "joins", "seq": events[-1]["seq"], "seats": [seat_row(event) for event in events]}
