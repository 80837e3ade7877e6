"""A round's life: countdown, start and end. Each step is safe to try again, from any process."""

from datetime import datetime, timedelta

from django.conf import settings

from games.models import GameOptions, Puzzle, Round, Seat
from games.modes.puzzles import RoundSetup
from games.rooms import state
from games.rooms.changes import Change
from games.rooms.kinds import kind_of
from games.rooms.rules import completed_sides, rules_of, side_of
from games.rooms.scores import read_scores
from games.rooms.selectors import DROP_GRACE, dropped_seats
from games.rooms.standings import apply_forfeits, write_standings
from solvers.modes.base import Json


def set_next_round(change: Change, setup: RoundSetup) -> None:
    puzzle = _saved(setup.puzzle)
    chosen = {"options": setup.options, "preview": setup.fresh_preview}
    GameOptions.objects.update_or_create(room=change.room, mode=puzzle.mode, defaults=chosen)
    change.update(mode=puzzle.mode, preview=setup.preview, next_puzzle_id=puzzle.pk)


def begin_round(change: Change) -> Round:
    """Counts down to the room's next puzzle, which must have been set."""
    room = change.room
    assert room.next_puzzle_id
    chosen = room.game_options.get(mode=room.mode)
    puzzle = Puzzle.objects.defer("data").get(pk=room.next_puzzle_id)
    round_ = _count_down(change, puzzle, chosen.options, room.preview["seconds"])
    change.update(next_puzzle_id=None)
    if room.owner and room.preview != chosen.preview:
        change.update(preview=chosen.preview)
        change.emit("configured", {"next": chosen.preview})
    return round_


def begin_extra_round(change: Change, setup: RoundSetup) -> Round:
    """Counts down to a round that leaves the room's next one as it is."""
    return _count_down(change, _saved(setup.puzzle), setup.options, setup.preview["seconds"])


def _saved(puzzle: Puzzle) -> Puzzle:
    if puzzle.pk is None:
        puzzle.save()
    return puzzle


def _count_down(change: Change, puzzle: Puzzle, options: Json, seconds: int) -> Round:
    starts_at = change.now + timedelta(seconds=settings.COUNTDOWN_SECONDS)
    change.round = round_ = Round.objects.create(
        room=change.room,
        number=change.room.round_number + 1,
        puzzle_id=puzzle.pk,
        overrides={
            name: value for name, value in options.items() if (name, value) not in puzzle.options.items()
        },
        seconds=seconds,
        starts_at=starts_at,
        ends_at=starts_at + timedelta(seconds=seconds),
    )
    change.update(round_number=round_.number)
    facts = {"mode": puzzle.mode, "title": puzzle.title, "seconds": seconds}
    change.emit("countdown", {"starts_in": settings.COUNTDOWN_SECONDS, **facts})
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


def pause_round(change: Change, round_: Round) -> None:
    round_.paused_at = change.now
    round_.save(update_fields=["paused_at"])
    change.emit("paused", state.clock(round_, change.now))


def resume_round(change: Change, round_: Round) -> None:
    assert round_.paused_at
    dropped_seats(round_, change.now).update(left_at=change.now)  # The wait for them starts again.
    round_.ends_at += change.now - round_.paused_at
    round_.paused_at = None
    round_.save(update_fields=["ends_at", "paused_at"])
    change.emit("resumed", state.clock(round_, change.now))
    change.wake_by(change.now)


def finish_if_nothing_left(change: Change) -> datetime | None:
    """Ends the round once everyone is done who is connected or has only just dropped.

    Returns when the wait for those who dropped will be over.
    """
    round_ = change.live_round
    if round_ is None or not (done := completed_sides(round_)):
        return None
    rules = rules_of(round_)
    if not rules.exclusive:
        connected = Seat.objects.playing().filter(room=change.room, presences__isnull=False)
        sides = {side_of(rules, number, team) for number, team in connected.values_list("number", "team")}
        if not sides or not sides <= done.keys():
            return None
        dropped = dropped_seats(round_, change.now).values_list("number", "team", "left_at")
        if waits := [
            left for number, team, left in dropped if left and side_of(rules, number, team) not in done
        ]:
            if round_.paused_at:
                return None
            until = max(waits) + DROP_GRACE
            change.wake_by(until)
            return until
    finish_round(change, round_)
    return None


def finish_round(change: Change, round_: Round) -> None:
    round_.finished_at = change.now
    round_.save(update_fields=["finished_at"])
    kind, standings = kind_of(change.room), write_standings(round_)
    forfeits = kind.forfeits(round_, standings)
    apply_forfeits(standings, forfeits)
    kind.round_finished(round_, standings, forfeits)
    change.emit("finished", read_scores(change.room, round_) | state.outcome(change.room, round_, change.now))
