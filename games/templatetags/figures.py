"""How results are written in pages."""

from django import template

from solvers.modes import all_modes

register = template.Library()


@register.filter
def stopwatch(milliseconds: int | None) -> str:
    """1:05.3, or a dash for no time."""
    if milliseconds is None:
        return "–"
    minutes, tenths = divmod(milliseconds // 100, 600)
    return f"{minutes}:{tenths / 10:04.1f}"


@register.filter
def playtime(milliseconds: float | None) -> str:
    """1:05, or a dash for no time."""
    return "–" if milliseconds is None else "{}:{:02}".format(*divmod(round(milliseconds / 1000), 60))


@register.filter
def signed(change: float) -> str:
    return f"{round(change):+,}".replace("-", "−")


@register.filter
def mode_title(name: str) -> str:
    mode = all_modes().get(name)
    return mode.title if mode else name
