"""Log lines: JSON for a collector, plain text at a terminal, and no secret in either."""

import logging
import re
import sys
from datetime import UTC, datetime
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from pythonjsonlogger.json import JsonFormatter

LEVELS = ("debug", "info", "warning", "error")
# The project logs none of these. This catches what a library or an exception's message might quote.
SECRETS = [
    (re.compile(r"\?[^\s=?]*=\S*"), "?[hidden]"),  # A query string.
    (re.compile(r"(?<=://)[^/\s@]*@"), "[hidden]@"),  # A password in a URL.
    (re.compile(r"(?<![\w-])(?![a-z_]{32}|[-^~]{32})[\w-]{32}(?![\w-])", re.ASCII), "[hidden]"),  # A token.
]


def without_secrets(text: str) -> str:
    for pattern, replacement in SECRETS:
        text = pattern.sub(replacement, text)
    return text


class Text(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("{asctime} {levelname} {name}: {message}", style="{")

    def format(self, record: logging.LogRecord) -> str:
        return without_secrets(super().format(record))


class Json(JsonFormatter):
    def add_fields(self, line: dict[str, Any], record: logging.LogRecord, parts: dict[str, Any]) -> None:
        """Only these. The stock method adds every extra attribute, such as Django's `request`."""
        line["time"] = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        line.update(level=record.levelname.lower(), logger=record.name, process=record.process)
        line.update(message=without_secrets(record.getMessage()), **getattr(record, "fields", {}))
        if record.exc_info:
            line["exception"] = without_secrets(parts["exc_info"])


def _tidy(record: logging.LogRecord) -> bool:
    if record.name.startswith("django.security."):
        # A stranger's bad request is no fault of the site's, so it needs no traceback.
        record.exc_info = None
    if record.name == "django.security.DisallowedHost":
        refusal = record.getMessage().partition(" You may need")[0]  # Django's advice names its own setting.
        record.msg, record.args = f"{refusal} If that is the site's name, set GRIDRACE_URL.", ()
    return True


def configuration(*, style: str, level: str) -> dict[str, Any]:
    style = style.lower() or ("text" if sys.stderr and sys.stderr.isatty() else "json")
    if style not in ("json", "text"):
        raise ImproperlyConfigured(f"GRIDRACE_LOG_FORMAT must be json or text, not “{style}”.")
    if level.lower() not in LEVELS:
        raise ImproperlyConfigured(f"GRIDRACE_LOG_LEVEL must be one of {', '.join(LEVELS)}, not “{level}”.")
    # Libraries stay at warnings or above: below that, some print whole queries and frames.
    libraries = "ERROR" if level.lower() == "error" else "WARNING"
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"line": {"()": Json if style == "json" else Text}},
        "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "line", "filters": [_tidy]}},
        "root": {"handlers": ["console"], "level": libraries},
        "loggers": {
            "django": {"handlers": [], "level": libraries},
            "django.request": {"level": "ERROR"},
            "psycopg.pool": {"level": "ERROR"},  # An outage is logged where it is felt.
            **{package: {"level": level.upper()} for package in ("config", "games")},
        },
    }
