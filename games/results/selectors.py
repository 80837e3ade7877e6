"""A finished round, by player and by goal: who found what, and when."""

import functools
from dataclasses import dataclass, field
from statistics import median_low

from django.db.models import Max
from django.utils import timezone

from games.errors import Conflict, NotFound
from games.models import Room, Round, Seat
from games.results.cache import cache_per_round
from games.rooms.kinds import kind_of
from games.rooms.rules import cancelled_keys, own_side, rules_of


@dataclass(eq=False)
class SeatResult:
    """A seat that played the round."""

    seat: int
    name: str
    bot: bool
    team: int | None
    score: int = 0
    rank: int | None = None
    """None for a seat that was removed before the end."""
    completed_ms: int | None = None
    finds: dict[str, "Find"] = field(default_factory=dict)

    @functools.cached_property
    def side(self) -> str:
        return own_side(self.seat, self.team)

    @property
    def color(self) -> int:
        return ((self.team or self.seat) - 1) % 8 + 1

    @property
    def first_ms(self) -> int | None:
        return min((find.ms for find in self.finds.values()), default=None)


@dataclass(slots=True)
class Find:
    player: SeatResult
    ms: int
    points: int
    """What it was worth in the end."""


@dataclass(eq=False)
class GoalResult:
    number: int
    key: str
    label: str
    cancelled: bool
    finds: list[Find] = field(default_factory=list)
    """The quickest first."""

    @functools.cached_property
    def median_ms(self) -> int | None:
        return median_low(find.ms for find in self.finds) if self.finds else None


@dataclass
class Results:
    round: Round
    exclusive: bool
    seats: dict[int, SeatResult]
    """By seat id, in order of rank."""
    goals: list[GoalResult]

    @functools.cached_property
    def players(self) -> list[SeatResult]:
        return list(self.seats.values())

    @functools.cached_property
    def missed(self) -> list[GoalResult]:
        """What at least half of the people or teams missed; failing that, what any of them did.

        Where the first finder keeps a thing, what no person found. Who found nothing is taken as absent.
        """
        people = [player for player in self.players if not player.bot]
        active = {player.side for player in people if player.finds}
        finders = {goal: len({f.player.side for f in goal.finds if not f.player.bot}) for goal in self.goals}
        if self.exclusive:
            return [goal for goal, count in finders.items() if not count]
        by_most = [goal for goal, count in finders.items() if 2 * count <= len(active)]
        by_any = [goal for goal, count in finders.items() if count < len(active)]
        return sorted(by_most or by_any, key=finders.__getitem__)


def finished_round(room: Room, number: int | None = None, *, reader: Seat | None = None) -> Round:
    """That round, or the last to finish. The room's kind may refuse the reader."""
    rounds = room.rounds.select_related("puzzle").order_by("-number")
    if number is None:
        round_ = rounds.exclude(finished_at=None).first()
    else:
        round_ = rounds.filter(number=number).first() if 0 < number <= room.round_number else None
        if round_ is None:
            raise NotFound("This room has not played a round with that number.")
    if round_ is None or not round_.finished_at:
        raise Conflict("There are no results yet. They appear when the round is over.")
    kind_of(room).check_results(round_, reader, timezone.now())
    if not round_.started_at:
        raise NotFound("That round was called off before it began.")
    return round_


def may_download(room: Room, seat: Seat | None) -> bool:
    """The host may; in a room without one, any of its players."""
    return seat is not None and room.host in (None, seat.number)


def seat_results(round_: Round) -> dict[int, SeatResult]:
    """By seat id, in order of rank. A seat that the host removed keeps its finds but not its name."""
    standings = {standing.seat_id: standing for standing in round_.standings.all()}
    players = {}
    for seat in Seat.objects.filter(room_id=round_.room_id):
        name = f"Removed player {seat.number}" if seat.removed_at else seat.name
        player = SeatResult(seat.number, name, bool(seat.bot), seat.team)
        if standing := standings.get(seat.pk):
            player.team, player.score, player.rank = standing.team, standing.score, standing.rank
            player.completed_ms = standing.completed_ms
        if standing or (seat.removed_at and seat.moves.filter(round=round_).exists()):
            players[seat.pk] = player
    ranked = sorted(players.items(), key=lambda e: (e[1].rank is None, e[1].rank, -e[1].score, e[1].seat))
    return dict(ranked)


def results_of(round_: Round) -> Results:
    rules, players = rules_of(round_), seat_results(round_)
    claims, cancelled = _timed_claims(round_)
    goals = {
        goal.key: GoalResult(number, goal.key, goal.label, goal.key in cancelled)
        for number, goal in enumerate(rules.goals(), 1)
    }
    for ms, seat_id, key, points in claims:
        if key not in goals:
            goals[key] = GoalResult(len(goals) + 1, key, key, key in cancelled)
        player = players[seat_id]
        player.finds[key] = find = Find(player, ms, 0 if key in cancelled else points)
        goals[key].finds.append(find)
    return Results(round_, rules.exclusive, players, list(goals.values()))


@cache_per_round
def _timed_claims(round_: Round) -> tuple[list[tuple[int, int, str, int]], set[str]]:
    """Each claim's time, seat id, key and points, the earliest first; and the cancelled keys."""
    # A piece may have been moved about: the last move put it where it is.
    moves = round_.moves.values_list("seat_id", "key").annotate(Max("elapsed_ms"))
    times = {(seat_id, key): ms for seat_id, key, ms in moves}
    claims = round_.claims.values_list("seat_id", "key", "points")
    return sorted((times[claim[:2]], *claim) for claim in claims), cancelled_keys(round_)
