"""Final scores and ranks, and what follows from them for ratings and dailies."""

import bisect
import math
from collections import Counter

from games.models import Room, Round, Seat, Standing
from games.models.dailies import Attempt
from games.models.ratings import FastRound
from games.ratings.fair_play import points_by_slice, why_too_fast
from games.ratings.services import rate_round
from games.rooms.rules import WHOLE_ROUND, cancelled_keys, completed_sides, own_side
from games.rooms.state import live_scores


def write_standings(round_: Round) -> list[Standing]:
    """Call it once, in the transaction that ends the round."""
    standings = _rank(round_)
    kind = Room.objects.values_list("kind", flat=True).get(pk=round_.room_id)
    if kind == Room.Kind.PRIVATE:
        return standings
    too_fast = _flag_too_fast(round_, standings)
    if kind == Room.Kind.MATCH and round_.started_at:
        rate_round(round_, standings, too_fast=too_fast)
    elif kind == Room.Kind.DAILY and standings:
        _finish_attempt(round_, standings[0], too_fast=bool(too_fast))
    return standings


def _rank(round_: Round) -> list[Standing]:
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


def _flag_too_fast(round_: Round, standings: list[Standing]) -> set[int]:
    """Returns the seats' ids."""
    flags = [
        FastRound(standing=standing, reason=reason)
        for standing in standings
        if not standing.seat.bot and (reason := why_too_fast(round_, standing))
    ]
    return {flag.standing.seat_id for flag in FastRound.objects.bulk_create(flags)}


def _finish_attempt(round_: Round, standing: Standing, *, too_fast: bool) -> None:
    Attempt.objects.filter(room_id=round_.room_id).update(
        finished_at=round_.finished_at,
        score=standing.score,
        completed_ms=standing.completed_ms,
        pace=points_by_slice(round_, standing),
        too_fast=too_fast,
    )
