"""A room's scores as its sockets are told them: by seat, by team, and as the last round ended."""

from collections import Counter

from django.db.models import Sum

from games.models import Room, Round, Standing
from games.rooms.roster import roster
from games.rooms.rules import completed_sides, rules_of, side_of
from games.rooms.standings import shown_name, standings_of, team_standings
from solvers.modes.base import Json


def read_scores(room: Room, round_: Round | None) -> Json:
    """The fields `seats`, `team_scores` and `standings`."""
    seat_totals, team_totals = _earlier_totals(room)
    standings = standings_of(round_) if round_ and round_.finished_at else []
    if round_ and not round_.finished_at:
        scores = dict(round_.claims.values_list("seat_id").annotate(Sum("points")))
        by_team = round_.claims.exclude(seat__team=None).values_list("seat__team").annotate(Sum("points"))
        teams: dict[int, tuple[int, int | None]] = {team: (score, None) for team, score in by_team}
    else:
        scores = {standing.seat_id: standing.score for standing in standings}
        teams = {team.team: (team.score, team.rank) for team in team_standings(standings)}
    ranks = {standing.seat_id: standing.rank for standing in standings}
    done = _seats_done(room, round_, standings) if round_ else set()
    seats = [
        {
            "seat": number,
            "name": name,
            "score": scores.get(pk, 0),
            "total": seat_totals[pk] + scores.get(pk, 0),
            "plays": plays,
            "bot": bool(bot),
            "team": team,
            "rank": ranks.get(pk),
            "done": pk in done,
        }
        for number, pk, name, plays, bot, team, removed_at in roster(room)
        if not removed_at
    ]
    team_scores = [
        {"team": team, "score": score, "total": team_totals[team] + score, "rank": rank}
        for team, (score, rank) in (dict.fromkeys(team_totals, (0, None)) | teams).items()
    ]
    return {
        "seats": seats,
        "team_scores": sorted(team_scores, key=lambda team: team["team"]),
        "standings": [_entry(one) | {"total": seat_totals[one.seat_id] + one.score} for one in standings],
    }


def _earlier_totals(room: Room) -> tuple[Counter[int], Counter[int]]:
    """By seat id, and by the team that each seat was in at the time."""
    seats: Counter[int] = Counter()
    teams: Counter[int] = Counter()
    if room.round_number > 1:
        earlier = Standing.objects.filter(round__room=room, round__number__lt=room.round_number)
        for seat_id, team, score in earlier.values_list("seat_id", "team").annotate(Sum("score")):
            seats[seat_id] += score
            if team:
                teams[team] += score
    return seats, teams


def _seats_done(room: Room, round_: Round, standings: list[Standing]) -> set[int]:
    """The ids of those whose side has nothing left to do."""
    if not (done := completed_sides(round_)):
        return set()
    if round_.finished_at:
        racers = [(one.seat_id, one.seat.number, one.team) for one in standings]
    else:
        racers = [(pk, number, team) for number, pk, _, plays, _, team, _ in roster(room) if plays]
    rules = rules_of(round_)
    return {pk for pk, number, team in racers if side_of(rules, number, team) in done}


def _entry(standing: Standing) -> Json:
    return {
        "seat": standing.seat.number,
        "name": shown_name(standing),
        "bot": bool(standing.seat.bot),
        "team": standing.team,
        "score": standing.score,
        "rank": standing.rank,
        "forfeit": standing.forfeit,
    }
