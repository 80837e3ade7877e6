"""What a finished round leaves: its results, their spreadsheet and its replay."""

import itertools
from collections.abc import Iterable, Iterator
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.safestring import SafeString, mark_safe
from django.views.decorators.http import require_POST, require_safe

from games.errors import NotAllowed, NotFound
from games.models import Round, Seat
from games.modes import get_site_mode
from games.results.practice import practice_options, practise_missed
from games.results.replays import length_ms, replay_of, score_chart
from games.results.selectors import (
    OWNER_ONLY,
    Find,
    GoalResult,
    Results,
    SeatResult,
    finished_round,
    may_download,
    results_of,
)
from games.results.spreadsheets import results_csv
from games.rooms.selectors import room_and_seat
from games.templatetags.figures import playtime
from games.web import throttle
from solvers.errors import InputError

ROWS_A_PAGE = 50


def _number(request: HttpRequest, name: str) -> int | None:
    text = request.GET.get(name, "")
    if text and not (text.isascii() and text.isdigit() and len(text) < 10):
        raise InputError(f"{name}: It must be a whole number.")
    return int(text) if text else None


def _open(request: HttpRequest, code: str, number: int | None) -> tuple[Round, Seat | None]:
    room, seat = room_and_seat(request, code, even_if_closed=True)
    return finished_round(room, number, reader=seat), seat


def _heading(round_: Round, seat: Seat | None) -> dict[str, Any]:
    played = round_.room.rounds.exclude(finished_at=None).exclude(started_at=None).order_by("number")
    return {
        "room": round_.room,
        "round": round_,
        "round_numbers": list(played.values_list("number", flat=True)),
        "you": seat.number if seat else None,
        "wording": get_site_mode(round_.puzzle.mode).wording,
    }


@require_safe
def show_results(request: HttpRequest, code: str) -> HttpResponse:
    round_, seat = _open(request, code, _number(request, "round"))
    results = results_of(round_)
    context = _heading(round_, seat) | {"results": results}
    if (number := _number(request, "seat")) is not None:
        return render(request, "results/player.html", context | _one_player(results, number))
    if (number := _number(request, "goal")) is not None:
        return render(request, "results/goal.html", context | _one_goal(results, number))
    hosts = (
        seat is not None
        and seat.number in (round_.room.host, round_.room.owner)
        and not round_.room.closed_at
    )
    context |= {
        "may_download": may_download(round_.room, seat),
        "may_practise": hosts and practice_options(results) is not None,
        "chart": score_chart(results, also=seat.number if seat else None),
        "length_ms": length_ms(round_),
        "you_played": seat is not None and seat.pk in results.seats,
    }
    return render(request, "results/round.html", context | _tables(request, results))


def _tables(request: HttpRequest, results: Results) -> dict[str, Any]:
    players, goals = results.players, results.goals
    # Most words of a long list go unfound, and would fill the first pages.
    order = request.GET.get("order") or ("most" if len(goals) > ROWS_A_PAGE else "least")
    ordered = sorted(
        goals, key=lambda goal: (len(goal.finds), -(goal.median_ms or 0)), reverse=order == "most"
    )
    goal_page = Paginator(ordered, ROWS_A_PAGE).get_page(request.GET.get("goals"))
    player_page = Paginator(players, ROWS_A_PAGE).get_page(request.GET.get("players"))
    return {
        "order": order,
        "goal_page": goal_page,
        "player_page": player_page,
        "player_rows": list(_mark_book(results, player_page, list(goal_page))),
        "found_count": sum(bool(goal.finds) for goal in goals),
    }


def _mark_book(
    results: Results, players: Iterable[SeatResult], goals: list[GoalResult]
) -> Iterator[dict[str, Any]]:
    """A row for each player, under one for their team."""
    for number, members in itertools.groupby(players, key=lambda player: player.team):
        if team := results.teams.get(number or 0):
            yield {"team": team, "times": _time_cells(team.finds, goals)}
        for player in members:
            yield {"player": player, "times": _time_cells(player.finds, goals)}


def _time_cells(finds: dict[str, Find], goals: list[GoalResult]) -> SafeString:
    """A page has 2,500 of them, and a template's loop was most of its cost. They hold nobody's text."""
    row = (finds.get(goal.key) for goal in goals)
    cells = (
        f'<td class="time found">{playtime(find.ms)}</td>' if find else '<td class="time">–</td>'
        for find in row
    )
    return mark_safe("".join(cells))


def _one_player(results: Results, number: int) -> dict[str, Any]:
    player = next((one for one in results.players if one.seat == number), None)
    if player is None:
        raise NotFound("Nobody played that round in that seat.")
    finds = results.teams[player.team].finds if player.team else player.finds
    rows = [(goal, finds.get(goal.key)) for goal in results.goals]
    rows.sort(key=lambda row: (0, row[1].ms) if row[1] else (1, -len(row[0].finds)))
    return {"player": player, "rows": rows}


def _one_goal(results: Results, number: int) -> dict[str, Any]:
    if not 0 < number <= len(results.goals):
        raise NotFound("That round had nothing to find with that number.")
    goal = results.goals[number - 1]
    return {"goal": goal, "others": [one for one in results.sides if goal.key not in one.finds]}


@require_safe
def download(request: HttpRequest, code: str) -> HttpResponse:
    round_, seat = _open(request, code, _number(request, "round"))
    if not may_download(round_.room, seat):
        raise NotAllowed(OWNER_ONLY)
    chosen = {name: request.GET[name] for name in ("layout", "delimiter") if name in request.GET}
    return results_csv(results_of(round_), **chosen)


@require_POST
def practise(request: HttpRequest, code: str, number: int) -> HttpResponse:
    throttle.check(request, "rooms")
    round_, seat = _open(request, code, number)
    if seat is None:
        raise NotAllowed("Only the host can do that.")
    practise_missed(host=seat, results=results_of(round_))
    return redirect(round_.room)


@require_safe
def replay(request: HttpRequest, code: str, number: int) -> HttpResponse:
    round_, seat = _open(request, code, number)
    results, context = results_of(round_), _heading(round_, seat)
    watched = _number(request, "seat") or context["you"]
    context |= {
        "replay": replay_of(results) | {"watched": watched},
        "chart": score_chart(results, also=watched),
    }
    return render(request, "results/replay.html", context)
