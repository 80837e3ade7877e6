"""A round's life: countdown, start and end. Each step is safe to try again, from any process."""

from datetime import datetime, timedelta

from django.conf import settings

from games.models import Puzzle, Round, Seat
from games.modes.puzzles import RoundSetup
from games.rooms import state
from games.rooms.changes import Change
from games.rooms.kinds import kind_of
from games.rooms.rules import completed_sides, rules_of, side_of
from games.rooms.standings import write_standings


def set_next_round(change: Change, setup: RoundSetup) -> None:
    if setup.puzzle.pk is None:
        setup.puzzle.save()
    change.update(
        mode=setup.puzzle.mode, options=setup.options, preview=setup.preview, next_puzzle_id=setup.puzzle.pk
    )


def begin_round(change: Change) -> Round:
    """Counts down to the room's next puzzle, which must have been set."""
    room = change.room
    assert room.next_puzzle_id
    mode, title = Puzzle.objects.values_list("mode", "title").get(pk=room.next_puzzle_id)
    starts_at = change.now + timedelta(seconds=settings.COUNTDOWN_SECONDS)
    change.round = round_ = Round.objects.create(
        room=room,
        number=room.round_number + 1,
        puzzle_id=room.next_puzzle_id,
        options=room.options,
        seconds=room.preview["seconds"],
        starts_at=starts_at,
        ends_at=starts_at + timedelta(seconds=room.preview["seconds"]),
    )
    change.update(round_number=round_.number, next_puzzle_id=None)
    change.emit("countdown", {"starts_in": settings.COUNTDOWN_SECONDS, "mode": mode, "title": title})
    change.wake_by(starts_at)
    return round_


def apply_clock(change: Change) -> datetime | None:
    """Starts or ends the round if that is due. Returns when the next of those will be."""
    round_ = change.live_round
    if round_ is None or round_.paused_at:
        return None
    if not round_.started_at:
        if change.now < round_.starts_at:
            return round_.starts_at
        round_.started_at = change.now
        round_.save(update_fields=["started_at"])
        change.emit("started", state.round_facts(round_, change.now))
    if change.now < round_.ends_at:
        return round_.ends_at
    finish_round(change, round_)
    return None


def finish_if_nothing_left(change: Change) -> None:
    """Ends the round once someone is done and no connected player has anything left to do."""
    round_ = change.live_round
    if round_ is None or not (done := completed_sides(round_)):
        return
    rules = rules_of(round_)
    if not rules.exclusive:
        connected = Seat.objects.playing().filter(room=change.room, presences__until__gt=change.now)
        sides = {side_of(rules, number, team) for number, team in connected.values_list("number", "team")}
        if not sides or not sides <= done.keys():
            return
    finish_round(change, round_)


def finish_round(change: Change, round_: Round) -> None:
    round_.finished_at = change.now
    round_.save(update_fields=["finished_at"])
    kind, standings = kind_of(change.room), write_standings(round_)
    kind.round_finished(round_, standings, kind.forfeits(round_, standings))
    seats = state.scoreboard(change.room, round_)
    change.emit("finished", {"seats": seats, **state.outcome(change.room, round_, change.now)})
