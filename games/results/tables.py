"""The results page's tables of goals and of players. They are most of its cost, and alike for everyone."""

import itertools
from collections.abc import Iterable, Iterator
from typing import Any
from urllib.parse import urlencode

from django.core.paginator import Paginator
from django.http import QueryDict
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from games.models import Round
from games.modes import get_site_mode
from games.results.replays import length_ms
from games.results.selectors import GoalResult, Results, SeatResult
from games.rooms.cache import cache_per_round

ROWS_A_PAGE = 50
CHOICES = ("order", "goals", "players")


def render_tables(results: Results, query: QueryDict, *, you: int | None) -> SafeString:
    chosen = {"round": results.round.number} | {name: query[name] for name in CHOICES if name in query}
    html = _render(results.round, results, urlencode(chosen), get_language())
    # Nobody's text can look like this, since its quotation marks are escaped.
    return mark_safe(html.replace(f'data-seat="{you}" class="', f'data-seat="{you}" class="you '))


@cache_per_round
def _render(round_: Round, results: Results, query_string: str, language: str | None) -> str:
    query = QueryDict(query_string)
    # Most words of a long list go unfound, and would fill the first pages.
    order = query.get("order") or ("most" if len(results.goals) > ROWS_A_PAGE else "least")
    goals = sorted(
        results.goals, key=lambda goal: (len(goal.finds), -(goal.median_ms or 0)), reverse=order == "most"
    )
    goal_page = Paginator(goals, ROWS_A_PAGE).get_page(query.get("goals"))
    player_page = Paginator(results.players, ROWS_A_PAGE).get_page(query.get("players"))
    context = {
        "round": round_,
        "results": results,
        "wording": get_site_mode(round_.puzzle.mode).wording,
        "length_ms": length_ms(round_),
        "query": query,
        "order": order,
        "goal_page": goal_page,
        "player_page": player_page,
        "player_rows": list(_mark_book(results, player_page, list(goal_page))),
    }
    return "".join(render_to_string(f"results/{name}.html", context) for name in ("goals", "players"))


def _mark_book(
    results: Results, players: Iterable[SeatResult], goals: list[GoalResult]
) -> Iterator[dict[str, Any]]:
    """A row for each player, under one for their team."""
    for number, members in itertools.groupby(players, key=lambda player: player.team):
        if team := results.teams.get(number or 0):
            yield {"team": team, "finds": [team.finds.get(goal.key) for goal in goals]}
        for player in members:
            yield {"player": player, "finds": [player.finds.get(goal.key) for goal in goals]}
