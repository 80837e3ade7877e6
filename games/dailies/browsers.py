"""Which of today's puzzles a browser has been shown, whoever was playing.

It is a cookie of its own, since a session ends when someone signs out or deletes their data.
"""

from datetime import date

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from games.dailies.selectors import DAY

COOKIE = "dailies_seen"


def seen_on(request: HttpRequest, day: date) -> set[str]:
    """Their modes."""
    stamp, *modes = request.get_signed_cookie(COOKIE, default="").split(".")
    return set(modes) if stamp == day.isoformat() else set()


def remember_seen(request: HttpRequest, response: HttpResponse, day: date, *modes: str) -> None:
    response.set_signed_cookie(
        COOKIE,
        ".".join([day.isoformat(), *sorted(seen_on(request, day).union(modes))]),
        max_age=DAY,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
