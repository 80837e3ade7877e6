"""A room as one viewer may see it: no answer while it is withheld, and no other side's private finds."""

import functools
from datetime import datetime

from django.db.models import Sum

from games.models import Room, Round, Seat, Standing
from games.rooms.kinds import kind_of
from games.rooms.roster import roster
from games.rooms.rules import cancelled_keys, completed_sides, rules_of, side_of
from games.rooms.selectors import online_seats
from solvers.modes.base import Json


def room_state(room: Room, round_: Round | None, *, viewer: Seat | None, now: datetime) -> Json:
    """Consistent with `room.seq` only while the room is locked."""
    state: Json = {
        "type": "state",
        "seq": room.seq,
        "code": room.code,
        "kind": room.kind,
        "you": viewer.number if viewer else None,
        "host": room.host,
        "round": room.round_number,
        "mode": room.mode,
        "title": room.preview["title"],
        "seconds": room.preview["seconds"],
        "exclusive": None,
        "status": "lobby",
        "ends_in": None,
        "paused": False,
        "locked": room.locked,
        "dealt_names": room.dealt_names,
        "teams": room.teams,
        "seats": _scoreboard_as_of(room, round_, room.seq, room.active_at),
        "online": online_seats(room.pk),
        "next": room.preview,
        "puzzle": None,
        "found": [],
    }
    if round_:
        state |= round_facts(round_, now) | {"status": round_.status, "found": _found(round_, viewer)}
        if round_.finished_at:
            state |= outcome(room, round_, now) | {"ends_in": 0}
        elif not round_.started_at:
            state["starts_in"] = round(max(0.0, (round_.starts_at - now).total_seconds()), 3)
    return state


def round_facts(round_: Round, now: datetime) -> Json:
    rules = rules_of(round_)
    mode, title = Round.objects.values_list("puzzle__mode", "puzzle__title").get(pk=round_.pk)
    return {
        "mode": mode,
        "title": title,
        "exclusive": rules.exclusive,
        "puzzle": rules.shown() if round_.started_at else None,
        "paused": bool(round_.paused_at and not round_.finished_at),
        **clock(round_, now),
    }


def clock(round_: Round, now: datetime) -> Json:
    return {"ends_in": round(round_.seconds_left(now), 3), "seconds": round_.seconds}


@functools.lru_cache(maxsize=16)
def _scoreboard_as_of(room: Room, round_: Round | None, seq: int, active_at: datetime) -> list[Json]:
    """A crowd's hellos share one reading: whatever changes a scoreboard also emits an event.

    `active_at` is in the cache's key because a `seq` comes again after a rollback.
    """
    return scoreboard(room, round_)


def scoreboard(room: Room, round_: Round | None) -> list[Json]:
    earlier = Standing.objects.filter(round__room=room, round__number__lt=room.round_number)
    totals = dict(earlier.values_list("seat_id").annotate(Sum("score"))) if room.round_number > 1 else {}
    scores: dict[int, int] = {}
    ranks: dict[int, int] = {}
    done: dict[str, int] = {}
    if round_:
        done = completed_sides(round_)
        if round_.finished_at:
            for seat_id, score, rank in round_.standings.values_list("seat_id", "score", "rank"):
                scores[seat_id], ranks[seat_id] = score, rank
        else:
            scores = live_scores(round_)
    return [
        {
            "seat": number,
            "name": name,
            "score": scores.get(pk, 0),
            "total": totals.get(pk, 0) + scores.get(pk, 0),
            "plays": plays,
            "bot": bool(bot),
            "team": team,
            "rank": ranks.get(pk),
            "done": bool(done and round_ and plays and side_of(rules_of(round_), number, team) in done),
        }
        for number, pk, name, plays, bot, team, removed_at in roster(room)
        if not removed_at
    ]


def live_scores(round_: Round) -> dict[int, int]:
    """By seat id."""
    return dict(round_.moves.values_list("seat_id").annotate(Sum("points")))


def answers_withheld(room: Room, round_: Round, now: datetime) -> bool:
    return not round_.finished_at or kind_of(room).withholds_answers(room, now)


def outcome(room: Room, round_: Round, now: datetime) -> Json:
    """What a finished round reveals."""
    if answers_withheld(room, round_, now) or not round_.started_at:
        return {"answers": [], "finders": {}, "cancelled": []}
    finders: dict[str, list[int]] = {}
    for key, number in round_.claims.order_by("pk").values_list("key", "seat__number"):
        finders.setdefault(key, []).append(number)
    return {
        "answers": rules_of(round_).answers(),
        "finders": finders,
        "cancelled": sorted(cancelled_keys(round_)),
    }


def _found(round_: Round, viewer: Seat | None) -> list[Json]:
    rules = rules_of(round_)
    claims = round_.claims.order_by("pk")
    if not rules.exclusive and not round_.finished_at:
        if viewer is None or not viewer.plays:
            return []
        claims = claims.filter(side=side_of(rules, viewer.number, viewer.team))
    return [find(*row) for row in claims.values_list("seat__number", "key", "points", "detail")]


def find(seat: int, key: str, points: int, detail: Json) -> Json:
    return {**detail, "seat": seat, "key": key, "points": points}
