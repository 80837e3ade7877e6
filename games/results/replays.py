"""A finished round over time, from its stored moves."""

import json
from collections.abc import Mapping

from django.db.models import Max, TextField
from django.db.models.functions import Cast
from django.utils import timezone

from games.models import Round
from games.results.cache import cache_per_round
from games.results.selectors import SeatResult
from games.rooms.rules import rules_of
from games.rooms.state import outcome
from games.templatetags.figures import playtime
from games.web.charts import Chart, Point, Series, line_chart
from solvers.modes.base import Json

LINES_IN_A_CHART = 5


@cache_per_round
def length_ms(round_: Round) -> int:
    """How long it was played, without pauses."""
    assert round_.finished_at
    last_move: int = round_.moves.aggregate(last=Max("elapsed_ms", default=0))["last"]
    return max(round_.elapsed_ms(round_.finished_at), last_move, 1)


def score_chart(round_: Round, players: Mapping[int, SeatResult], *, also: int | None = None) -> Chart:
    """The leaders, and the seat numbered `also`. Each line ends on its stored score."""
    ranked = [(pk, player) for pk, player in players.items() if player.rank]
    shown = dict(pair for i, pair in enumerate(ranked) if i < LINES_IN_A_CHART or pair[1].seat == also)
    lines: dict[int, list[Point]] = {pk: [(0, 0)] for pk in shown}
    moves = round_.moves.filter(seat_id__in=shown).order_by("pk")
    for pk, ms, points in moves.values_list("seat_id", "elapsed_ms", "points"):
        lines[pk].append((ms, lines[pk][-1][1] + points))
    end = length_ms(round_)
    series = [Series(one.name, [*lines[pk], (end, one.score)], one.color) for pk, one in shown.items()]
    return line_chart(series, title="Scores over time", x_label=playtime, steps=True)


def replay_of(round_: Round, players: Mapping[int, SeatResult]) -> Json:
    """What `static/js/results/timeline.js` plays. The round's answers must no longer be withheld."""
    seats = [
        {"seat": e.seat, "name": e.name, "team": e.team, "bot": e.bot, "score": e.score, "rank": e.rank}
        for e in players.values()
    ]
    return _recording(round_) | {"seats": seats}


@cache_per_round
def _recording(round_: Round) -> Json:
    """Many players make the same find, so each is listed once and the moves refer to it."""
    finds: dict[tuple[str, str | None], int] = {}
    rows = round_.moves.order_by("pk").values_list(
        "elapsed_ms", "seat__number", "points", "key", Cast("detail", TextField())
    )
    moves = [(*row[:3], finds.setdefault(row[3:], len(finds))) for row in rows]
    rules = rules_of(round_)
    return {
        "mode": round_.puzzle.mode,
        "puzzle": rules.shown(),
        "exclusive": rules.exclusive,
        "length": length_ms(round_),
        "finds": [{"key": key, "detail": detail and json.loads(detail)} for key, detail in finds],
        "moves": moves,
        "outcome": outcome(round_.room, round_, timezone.now()),
    }
