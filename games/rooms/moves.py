"""Judging and storing a move: the hot path."""

import json
from typing import NamedTuple

from games.models import Claim, Move, Round, Seat
from games.rooms import statements
from games.rooms.changes import Change, changing
from games.rooms.claims import HeldClaims, select_holders
from games.rooms.rounds import apply_clock, finish_if_nothing_left
from games.rooms.rules import rules_of, side_of
from games.rooms.state import find
from games.rooms.statements import Rows
from solvers.messages import Message
from solvers.modes import base
from solvers.modes.base import Json, Refusal

MAX_MOVES = 1000
"""After so many in a round, a seat may make new claims but take none back."""
SEAT_FIELDS = statements.attribute_names(Seat)
# A client's id is stored as JSON, so none begins like this.
TAKEN_BACK = "taken back:"

NOT_PLAYING = Refusal("not_playing", Message("Only a player with a seat can make a move."))
NOT_STARTED = Refusal("not_started", Message("That round has not started."))
PAUSED = Refusal("paused", Message("The host has paused the round."))
ROUND_OVER = Refusal("round_over", Message("That round is over."))
TAKEN = Refusal("taken", Message("Someone else found that first."))
ALREADY_FOUND = Refusal("already_found", Message("You have found that already."))
ALREADY_DONE = Refusal("already_done", Message("You have finished this puzzle."))
TOO_MANY = Refusal(
    "too_many_moves",
    Message("You have made %(count)s moves in this round, so you can take no more back.", count=MAX_MOVES),
)


class Effect(NamedTuple):
    """What an accepted move did, as its row of Move keeps it."""

    key: str
    points: int
    detail: Json | None


def make_move(*, room_id: int, seat_id: int, client_id: str | int, move: Json) -> Json:
    """The move's `result` message."""
    reads = [
        statements.select(Seat, SEAT_FIELDS, id=seat_id),
        statements.select(Move, ("id",), seat=seat_id, client_id=json.dumps(client_id)),
        select_holders(room_id=room_id, seat_id=seat_id),
    ]
    with changing(room_id, reads=reads) as change:
        seats, repeats, holders = change.rows
        if repeats:
            earlier = Move.objects.select_related("round").get(pk=repeats[0][0])
            return _accepted(
                client_id, earlier.round.number, Effect(earlier.key, earlier.points, earlier.detail)
            )
        if seat := statements.instance(Seat, SEAT_FIELDS, seats):
            return play(change, seat=seat, client_id=client_id, move=move, holders=holders)
        return refused(client_id, NOT_PLAYING)


def play(
    change: Change, *, seat: Seat, client_id: str | int, move: Json, holders: Rows | None = None
) -> Json:
    """For a move whose id is new."""
    apply_clock(change)
    round_ = _round_to_play(change, seat, move.get("round"))
    if isinstance(round_, Refusal):
        return refused(client_id, round_)
    turn = Turn(change, round_, seat, holders)
    verdict = turn.judge(move)
    if isinstance(verdict, Refusal):
        return refused(client_id, verdict)
    return _accepted(client_id, round_.number, turn.store(verdict, json.dumps(client_id)))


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


class Turn:
    """One seat's move in a round that is being played."""

    def __init__(self, change: Change, round_: Round, seat: Seat, holders: Rows | None) -> None:
        self.change, self.round, self.seat = change, round_, seat
        self.rules = rules_of(round_)
        self.side = side_of(self.rules, seat.number, seat.team)
        self.held = HeldClaims(round_, self.side, holders)

    def judge(self, move: Json) -> base.Award | base.Release | Refusal:
        verdict = self.rules.judge(move, self.held)
        if isinstance(verdict, Refusal):
            return verdict
        if isinstance(verdict, base.Duplicate):
            return ALREADY_FOUND if self.held.holder(verdict.key).seat_id == self.seat.pk else TAKEN
        if self.rules.is_complete(self.held):
            return ALREADY_DONE
        return TOO_MANY if verdict.key in self.held and self._has_moved_too_often() else verdict

    def _has_moved_too_often(self) -> bool:
        if self.change.room.seq < MAX_MOVES:  # Each move is an event, so there is no need to count.
            return False
        made = Move.objects.filter(seat=self.seat, round=self.round).exclude(client_id__startswith=TAKEN_BACK)
        return made.count() >= MAX_MOVES

    def store(self, verdict: base.Award | base.Release, stored_id: str) -> Effect:
        change, seat, key = self.change, self.seat, verdict.key
        given_up = self._take_back(key) if key in self.held else 0
        if isinstance(verdict, base.Release):
            effect, news = Effect(key, -given_up, None), {"seat": seat.number, "key": key, "released": True}
        else:
            claim = {"key": key, "seat": seat.pk, "points": verdict.points, "detail": verdict.detail}
            change.write(statements.insert(Claim, round=self.round.pk, side=self.side, **claim))
            self.held.note(verdict, seat.pk)
            effect = Effect(key, verdict.points - given_up, verdict.detail)
            news = find(seat.number, key, verdict.points, verdict.detail)
        completes = effect.detail is not None and self.rules.is_complete(self.held)
        self._record(seat, stored_id, effect, news, completes=completes)
        if completes:
            change.flush()
            finish_if_nothing_left(change)
        return effect

    def _take_back(self, key: str) -> int:
        """Returns the points that the mover gives up. Those of a teammate's claim come off the teammate."""
        self.change.write(statements.delete(Claim, round=self.round.pk, side=self.side, key=key))
        holder = self.held.holder(key)
        if holder.seat_id == self.seat.pk:
            return holder.points
        teammate = Seat.objects.get(pk=holder.seat_id)
        self._record(teammate, f"{TAKEN_BACK}{self.change.room.seq}", Effect(key, -holder.points, None))
        return 0

    def _record(
        self, seat: Seat, stored_id: str, effect: Effect, news: Json | None = None, *, completes: bool = False
    ) -> None:
        """Stores a change in a seat's score, and tells the room. `news` is for those who share the claim."""
        change, round_ = self.change, self.round
        when = {"round": round_.pk, "elapsed_ms": round_.elapsed_ms(change.now), "completes": completes}
        who = {"seat": seat.pk, "client_id": stored_id, "side": self.side}
        change.write(statements.insert(Move, **when, **who, **effect._asdict()))
        found: Json = {"seat": seat.number, "points": effect.points}
        if seat.team:
            found["team"] = seat.team
        if completes:
            found["done"] = True
        if self.rules.exclusive or news is None:
            change.emit("found", (news or {}) | found)
            return
        if effect.detail is not None and (prompt := self.rules.prompt_of(effect.key)) is not None:
            found["prompt"] = prompt
        message = {**news, "type": "held", "round": round_.number}
        change.emit("found", found, aside={"side": self.side, "message": message})
