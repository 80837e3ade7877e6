"""Judging and storing a move: the hot path."""

import json

from games import statements
from games.models import Claim, Move, Round, Seat
from games.selectors.rules import HeldClaims, rules_of, side_of
from games.selectors.state import find
from games.services.changes import Change, changing
from games.services.rounds import finish_if_nothing_left, keep_time
from solvers.modes import base
from solvers.modes.base import Json, Refusal

NOT_PLAYING = Refusal("not_playing", "Only a player with a seat can make a move.")
NOT_STARTED = Refusal("not_started", "That round has not started.")
PAUSED = Refusal("paused", "The host has paused the round.")
ROUND_OVER = Refusal("round_over", "That round is over.")
TAKEN = Refusal("taken", "Someone else found that first.")
ALREADY_FOUND = Refusal("already_found", "You have found that already.")
ALREADY_DONE = Refusal("already_done", "You have finished this puzzle.")


def make_move(*, room_id: int, seat_id: int, client_id: str | int, move: Json) -> Json:
    """The move's `result` message."""
    with changing(room_id) as change:
        seat = statements.find(Seat, id=seat_id)
        return (
            play(change, seat=seat, client_id=client_id, move=move)
            if seat
            else refused(client_id, NOT_PLAYING)
        )


def play(change: Change, *, seat: Seat, client_id: str | int, move: Json) -> Json:
    stored_id = json.dumps(client_id)  # ASCII, whatever the client sent.
    if earlier := statements.find(Move, seat=seat.pk, client_id=stored_id):
        return _accepted(client_id, earlier)
    keep_time(change)
    outcome = _round_to_play(change, seat, move.get("round"))
    if isinstance(outcome, Round):
        made = _judge(change, outcome, seat, stored_id, move)
        if isinstance(made, Move):
            return _accepted(client_id, made)
        outcome = made
    return refused(client_id, outcome)


def refused(client_id: object, refusal: Refusal) -> Json:
    return {
        "type": "result",
        "id": client_id,
        "ok": False,
        "reason": refusal.reason,
        "detail": refusal.detail,
    }


def _accepted(client_id: str | int, made: Move) -> Json:
    fields = {"released": True} if made.detail is None else made.detail
    result = {"type": "result", "id": client_id, "ok": True, "round": made.round.number}
    return {**fields, **result, "key": made.key, "points": made.points}


def _round_to_play(change: Change, seat: Seat, named: object) -> Round | Refusal:
    round_ = change.round
    if not seat.plays or seat.removed_at:
        return NOT_PLAYING
    if named is not None and type(named) is not int:
        return Refusal("malformed", "A move's round must be a whole number.")
    if round_ is None:
        return NOT_STARTED
    if isinstance(named, int) and named != round_.number:
        return ROUND_OVER if named < round_.number else NOT_STARTED
    if round_.finished_at:
        return ROUND_OVER
    if not round_.started_at:
        return NOT_STARTED
    return PAUSED if round_.paused_at else round_


def _judge(change: Change, round_: Round, seat: Seat, stored_id: str, move: Json) -> Move | Refusal:
    rules = rules_of(round_)
    side = side_of(rules, seat.number, seat.team)
    held = HeldClaims(round_, side)
    verdict = rules.judge(move, held)
    if isinstance(verdict, Refusal):
        return verdict
    if isinstance(verdict, base.Duplicate):
        return ALREADY_FOUND if held.holder(verdict.key) == seat.pk else TAKEN
    if rules.is_complete(held):
        return ALREADY_DONE

    made = Move(round=round_, seat=seat, client_id=stored_id, side=side, key=verdict.key, points=0)
    made.elapsed_ms = round_.elapsed_ms(change.now)
    if verdict.key in held:
        made.points -= held[verdict.key].points
        Claim.objects.filter(round=round_, side=side, key=verdict.key).delete()
    if isinstance(verdict, base.Claim):
        claim = Claim(round_id=round_.pk, side=side, key=verdict.key, seat_id=seat.pk)
        claim.points, claim.detail = verdict.points, verdict.detail
        statements.insert(claim)
        held.note(verdict)
        made.points += verdict.points
        made.detail = verdict.detail
        made.completes = rules.is_complete(held)
    statements.insert(made)
    _announce(change, made, verdict, public=rules.exclusive)
    if made.completes:
        finish_if_nothing_left(change)
    return made


def _announce(change: Change, made: Move, verdict: base.Claim | base.Release, *, public: bool) -> None:
    seat = made.seat.number
    found: Json = {"seat": seat, "points": made.points} | ({"done": True} if made.completes else {})
    if isinstance(verdict, base.Claim):
        news = find(seat, verdict.key, verdict.points, verdict.detail)
    else:
        news = {"seat": seat, "key": verdict.key, "released": True}
    if public:
        change.emit("found", news | found)
    else:
        message = {**news, "type": "held", "round": made.round.number}
        change.emit("found", found, aside={"side": made.side, "message": message})
