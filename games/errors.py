"""Refusals that are not about the shape of the input. Each message is fit to show to a person."""

import re

from pydantic import ValidationError

from solvers.errors import InputError

TYPE_TRIED = re.compile(r"(constrained-)?(str|int|float|bool)|[\w-]+\[.*\]")


class BadToken(InputError):
    status = 401


class NotAllowed(InputError):
    status = 403


class NotFound(InputError):
    status = 404


class Conflict(InputError):
    """A fair request at the wrong moment, such as a seat in a full room."""

    status = 409


class Busy(InputError):
    """Worth trying again shortly: a rate limit was reached or every worker is in use."""

    status = 429


def http_status(error: InputError) -> int:
    return getattr(error, "status", 400)


def explain(error: ValidationError) -> str:
    """Pydantic's complaints as a sentence that names each field."""
    return explain_problems([(problem["loc"], problem["msg"]) for problem in error.errors()])


def explain_problems(problems: list[tuple[tuple[str | int, ...], str]]) -> str:
    """A field that may be of several types gets one sentence, not one for each type that was tried."""
    by_field: dict[str, list[str]] = {}
    for place, message in problems[:20]:
        field = ".".join(str(part)[:40] for part in place if not TYPE_TRIED.fullmatch(str(part)))
        by_field.setdefault(field, []).append(message.removeprefix("Value error, ").rstrip(".")[:300])
    sentences = []
    for field, (first, *others) in list(by_field.items())[:3]:
        message = " or ".join([first, *(other.removeprefix("Input should be ") for other in others)])
        sentences.append(f"{field}: {message}." if field else f"{message}.")
    return " ".join(sentences)
