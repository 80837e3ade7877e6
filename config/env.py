"""Environment variables. An empty one counts as unset, and a wrong value is never taken for the default.

django-environ's readers would take a secret that starts with `$` for the name of another variable.
"""

import os

from django.core.exceptions import ImproperlyConfigured

ON, OFF = ("on", "true", "yes", "1"), ("off", "false", "no", "0")


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def items(name: str) -> list[str]:
    return [item.strip() for item in text(name).split(",") if item.strip()]


def number(name: str, default: int) -> int:
    given = text(name) or str(default)
    if not (given.isascii() and given.isdecimal() and len(given) <= 5):
        raise ImproperlyConfigured(f"{name} must be a whole number from 0 to 99999, not “{given}”.")
    return int(given)


def switch(name: str, default: bool) -> bool:
    given = text(name).lower()
    if given not in ("", *ON, *OFF):
        raise ImproperlyConfigured(f"{name} must be on or off, not “{text(name)}”.")
    return given in ON if given else default
