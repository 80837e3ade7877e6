from django import template
from django.utils import timezone

from games.matches import selectors as matches
from games.models import Room
from games.results.replays import clock

register = template.Library()


@register.filter
def playtime(ms: int | None) -> str:
    return "–" if ms is None else clock(ms)


@register.filter
def seconds_to_match(room: Room) -> str:
    return f"{max(0.0, (matches.starts_at(room) - timezone.now()).total_seconds()):.1f}"
