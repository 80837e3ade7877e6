"""How the API answers an error: a 4xx with a `detail` for a person."""

from collections.abc import Callable
from typing import Any

from django.core.exceptions import RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt
from ninja.errors import HttpError, ValidationError

from games.errors import explain_problems
from games.web.error_pages import database_away, json_error, refuse
from solvers.errors import InputError


def _invalid(request: HttpRequest, error: ValidationError) -> HttpResponse:
    return json_error(
        explain_problems([(_field(problem["loc"]), problem["msg"]) for problem in error.errors]), 422
    )


def _field(place: tuple[Any, ...]) -> tuple[Any, ...]:
    """Without "query" or "body" and the name of the view's argument, which mean nothing to a client."""
    return (place[2:] or place[:1]) if place[0] == "body" else place[1:]


def _failed(request: HttpRequest, error: HttpError) -> HttpResponse:
    if isinstance(error.__cause__, ValueError | RecursionError):
        return json_error(f"The request's body is not valid JSON: {error.__cause__}.", 400)
    return json_error(str(error), error.status_code)


def _too_big(request: HttpRequest, error: RequestDataTooBig) -> HttpResponse:
    return json_error("The request's body is larger than this site allows.", 413)


@csrf_exempt
def no_such_route(request: HttpRequest) -> HttpResponse:
    return json_error("The API has no such route. They are listed at /api/v1/docs.", 404)


ERROR_HANDLERS: dict[type[Exception], Callable[..., HttpResponse]] = {
    InputError: refuse,
    ValidationError: _invalid,
    HttpError: _failed,
    RequestDataTooBig: _too_big,
    OperationalError: database_away,
    InterfaceError: database_away,
}
