"""Judging and storing a move: the hot path."""

import json
from typing import NamedTuple

from games.models import Claim, Move, Round, Seat
from games.rooms import statements
from games.rooms.changes import Change, changing
from games.rooms.rounds import apply_clock, finish_if_nothing_left
from games.rooms.rules import HeldClaims, rules_of, side_of
from games.rooms.state import find
from solvers.messages import Message
from solvers.modes import base
from solvers.modes.base import Json, Refusal

NOT_PLAYING = Refusal("not_playing", Message("Only a player with a seat can make a move."))
NOT_STARTED = Refusal("not_started", Message("That round has not started."))
PAUSED = Refusal("paused", Message("The host has paused the round."))
ROUND_OVER = Refusal("round_over", Message("That round is over."))
TAKEN = Refusal("taken", Message("Someone else found that first."))
ALREADY_FOUND = Refusal("already_found", Message("You have found that already."))
ALREADY_DONE = Refusal("already_done", Message("You have finished this puzzle."))


class Effect(NamedTuple):
    """What an accepted move did, as its row of Move keeps it."""

    key: str
    points: int
    detail: Json | None


def make_move(*, room_id: int, seat_id: int, client_id: str | int, move: Json) -> Json:
    """The move's `result` message."""
    with changing(room_id) as change:
        if seat := statements.find(Seat, id=seat_id):
            return play(change, seat=seat, client_id=client_id, move=move)
        return refused(client_id, NOT_PLAYING)


def play(change: Change, *, seat: Seat, client_id: str | int, move: Json) -> Json:
    stored_id = json.dumps(client_id)  # ASCII, whatever the client sent.
    if earlier := statements.find(Move, seat=seat.pk, client_id=stored_id):
        return _accepted(client_id, earlier.round.number, Effect(earlier.key, earlier.points, earlier.detail))
    apply_clock(change)
    round_ = _round_to_play(change, seat, move.get("round"))
    if isinstance(round_, Refusal):
        return refused(client_id, round_)
    effect = _judge(change, round_, seat, stored_id, move)
    if isinstance(effect, Refusal):
        return refused(client_id, effect)
    return _accepted(client_id, round_.number, effect)


def refused(client_id: object, refusal: Refusal) -> Json:
    return {
        "type": "result",
        "id": client_id,
        "ok": False,
        "reason": refusal.reason,
        "detail": refusal.detail,
    }


def _accepted(client_id: str | int, round_number: int, effect: Effect) -> Json:
    fields = {"released": True} if effect.detail is None else effect.detail
    result = {"type": "result", "id": client_id, "ok": True, "round": round_number}
    return {**fields, **result, "key": effect.key, "points": effect.points}


def _round_to_play(change: Change, seat: Seat, named: object) -> Round | Refusal:
    round_ = change.round
    if not seat.plays or seat.removed_at:
        return NOT_PLAYING
    if named is not None and type(named) is not int:
        return Refusal("malformed", Message("A move's round must be a whole number."))
    if round_ is None:
        return NOT_STARTED
    if isinstance(named, int) and named != round_.number:
        return ROUND_OVER if named < round_.number else NOT_STARTED
    if round_.finished_at:
        return ROUND_OVER
    if not round_.started_at:
        return NOT_STARTED
    return PAUSED if round_.paused_at else round_


def _judge(change: Change, round_: Round, seat: Seat, stored_id: str, move: Json) -> Effect | Refusal:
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

    effect = _move_claim(round_, side, seat, held, verdict)
    completes = effect.detail is not None and rules.is_complete(held)
    statements.insert(
        Move,
        round=round_.pk,
        seat=seat.pk,
        client_id=stored_id,
        side=side,
        completes=completes,
        elapsed_ms=round_.elapsed_ms(change.now),
        **effect._asdict(),
    )
    found: Json = {"seat": seat.number, "points": effect.points} | ({"done": True} if completes else {})
    news = _news(seat, verdict)
    if rules.exclusive:
        change.emit("found", news | found)
    else:
        message = {**news, "type": "held", "round": round_.number}
        change.emit("found", found, aside={"side": side, "message": message})
    if completes:
        finish_if_nothing_left(change)
    return effect


def _move_claim(
    round_: Round, side: str, seat: Seat, held: HeldClaims, verdict: base.Award | base.Release
) -> Effect:
    where = {"round": round_.pk, "side": side, "key": verdict.key}
    given_up = 0
    if verdict.key in held:
        given_up = held[verdict.key].points
        Claim.objects.filter(**where).delete()
    if isinstance(verdict, base.Release):
        return Effect(verdict.key, -given_up, None)
    statements.insert(Claim, **where, seat=seat.pk, points=verdict.points, detail=verdict.detail)
    held.note(verdict)
    return Effect(verdict.key, verdict.points - given_up, verdict.detail)


def _news(seat: Seat, verdict: base.Award | base.Release) -> Json:
    if isinstance(verdict, base.Release):
        return {"seat": seat.number, "key": verdict.key, "released": True}
    return find(seat.number, verdict.key, verdict.points, verdict.detail)
