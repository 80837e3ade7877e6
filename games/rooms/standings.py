"""Final scores and ranks, written once, in the transaction that ends the round."""

import bisect
import math
from collections import Counter

from games.models import Round, Seat, Standing
from games.rooms.rules import WHOLE_ROUND, cancelled_keys, completed_sides, own_side
from games.rooms.state import live_scores


def write_standings(round_: Round) -> list[Standing]:
    """Seats, or their teams, rank by score, then by when they completed the puzzle. Equals share a rank."""
    scores = Counter(live_scores(round_))
    if cancelled := cancelled_keys(round_):
        for seat_id, key, points in round_.claims.values_list("seat_id", "key", "points"):
            scores[seat_id] -= points * (key in cancelled)
    seats = list(Seat.objects.playing().filter(room_id=round_.room_id))
    sides = {seat.pk: own_side(seat.number, seat.team) for seat in seats}
    side_scores: Counter[str] = Counter()
    for seat_id, side in sides.items():
        side_scores[side] += scores[seat_id]
    completed = completed_sides(round_)
    if len(side_scores) == 1 and WHOLE_ROUND in completed:  # With no rival, the room's time is its own.
        completed = dict.fromkeys(side_scores, completed[WHOLE_ROUND])
    merit = {side: (-score, completed.get(side, math.inf)) for side, score in side_scores.items()}
    order = sorted(merit.values())
    return Standing.objects.bulk_create(
        Standing(
            round=round_,
            seat=seat,
            team=seat.team,
            score=scores[seat.pk],
            rank=bisect.bisect_left(order, merit[sides[seat.pk]]) + 1,
            completed_ms=completed.get(sides[seat.pk]),
        )
        for seat in seats
    )
