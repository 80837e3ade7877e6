"""Today's puzzles: starting the one attempt, its result, and the day's ranking."""

import math
from datetime import UTC, date, datetime, time

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.dailies import selectors as dailies
from games.dailies.services import start_attempt
from games.errors import NotFound
from games.models import Attempt, Daily, Player
from games.modes import get_site_mode
from games.ratings.leaderboards import with_places
from games.templatetags.figures import stopwatch
from games.web import throttle
from games.web.visitors import get_or_create_player, get_player, shared_address
from solvers.modes import all_modes
from solvers.modes.base import Json

SQUARES = "⬜🟨🟩"
LEADERS, RANKED = 3, 50


@require_safe
@never_cache
def overview(request: HttpRequest) -> HttpResponse:
    player, today = get_player(request), timezone.now().date()
    attempts = dailies.attempts_on(player, today)
    cards = [_card(name, attempts.get(name), today, ranked=LEADERS) for name in all_modes()]
    return render(request, "dailies/overview.html", _day(player, today) | {"cards": cards})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def daily(request: HttpRequest, mode: str) -> HttpResponse:
    if mode not in all_modes():
        raise NotFound("There is no daily puzzle of that name.")
    if request.method == "POST":
        throttle.check(request, "rooms")
        started = start_attempt(player=get_or_create_player(request), mode=mode)
        return redirect(started.room) if started.room and not started.finished_at else redirect("daily", mode)
    player, today = get_player(request), timezone.now().date()
    attempt = dailies.attempts_on(player, today).get(mode)
    context: Json = _day(player, today) | {"card": _card(mode, attempt, today, ranked=RANKED)}
    if attempt and attempt.finished_at:
        context["share"] = _share(request, attempt, context["streak"])
    return render(request, "dailies/daily.html", context | _yesterday(player, mode, today - dailies.DAY))


def _day(player: Player | None, today: date) -> Json:
    midnight = datetime.combine(today + dailies.DAY, time(), UTC)
    hours, minutes = divmod(math.ceil((midnight - timezone.now()).total_seconds() / 60), 60)
    return {
        "today": today,
        "midnight": midnight,
        "hours_left": hours,
        "minutes_left": minutes,
        "streak": dailies.streak_of(player, today=today),
    }


def _card(mode: str, attempt: Attempt | None, today: date, *, ranked: int) -> Json:
    ranking = dailies.ranked_attempts(today, mode)
    return {
        "mode": all_modes()[mode],
        "attempt": attempt,
        "pace": attempt and dailies.pace_levels(attempt),
        "place": attempt and dailies.place_of(attempt),
        "ranked": ranking.count(),
        "ranking": list(with_places(ranking[:ranked], lambda other: (other.score, other.completed_ms))),
    }


def _share(request: HttpRequest, attempt: Attempt, streak: dailies.Streak) -> str:
    """Says how it went, and nothing of what or where."""
    daily = attempt.daily
    result = f"{attempt.score} point{pluralize(attempt.score)}"
    if attempt.completed_ms is not None:
        result += f", done in {stopwatch(attempt.completed_ms)}"
    if streak.current > 1:
        result += f" · {streak.current}-day streak"
    return "\n".join(
        [
            f"Gridrace daily {daily.day} · {all_modes()[daily.mode].title}",
            result,
            "".join(SQUARES[level] for level in dailies.pace_levels(attempt)),
            shared_address(request, reverse("dailies")).url,
        ]
    )


def _yesterday(player: Player | None, mode: str, day: date) -> Json:
    """Its answers, once the last attempt that began before midnight is over."""
    daily = Daily.objects.select_related("puzzle").filter(day=day, mode=mode).first()
    if daily is None or daily.attempts.filter(finished_at=None).exists():
        return {}
    return {
        "yesterday": get_site_mode(mode).drawing(daily.puzzle.data, answers=True),
        "yesterday_attempt": dailies.attempts_on(player, day).get(mode),
    }
