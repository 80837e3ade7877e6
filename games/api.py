"""The JSON API. Each module here that has a `router` is mounted under /api/v1/."""

from typing import Any

from django.core.exceptions import RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from ninja import NinjaAPI
from ninja.errors import HttpError, ValidationError

from games.discovery import collect
from games.errors import explain_problems, http_status
from games.refusals import database_away
from solvers.errors import InputError

api = NinjaAPI(
    title="Gridrace",
    version="1",
    urls_namespace="api",
    description='Rooms and solvers. An error is a 4xx with `{"detail": "…"}`. Play is over a socket.',
)
for router in collect(__name__, "router").values():
    api.add_router("", router)


def _error(detail: str, status: int) -> HttpResponse:
    headers = {"Retry-After": "5"} if status == 429 else {}
    return JsonResponse({"detail": detail}, status=status, headers=headers)


@api.exception_handler(InputError)
def _refused(request: HttpRequest, error: InputError) -> HttpResponse:
    return _error(str(error), http_status(error))


@api.exception_handler(ValidationError)
def _invalid(request: HttpRequest, error: ValidationError) -> HttpResponse:
    return _error(
        explain_problems([(_field(problem["loc"]), problem["msg"]) for problem in error.errors]), 422
    )


def _field(place: tuple[Any, ...]) -> tuple[Any, ...]:
    """Without "query" or "body" and the name of the view's argument, which mean nothing to a client."""
    return (place[2:] or place[:1]) if place[0] == "body" else place[1:]


@api.exception_handler(HttpError)
def _failed(request: HttpRequest, error: HttpError) -> HttpResponse:
    if isinstance(error.__cause__, ValueError | RecursionError):
        return _error(f"The request's body is not valid JSON: {error.__cause__}.", 400)
    return _error(str(error), error.status_code)


@api.exception_handler(RequestDataTooBig)
def _too_big(request: HttpRequest, error: RequestDataTooBig) -> HttpResponse:
    return _error("The request's body is larger than this site allows.", 413)


for outage in OperationalError, InterfaceError:
    api.add_exception_handler(outage, database_away)  # type: ignore[arg-type]


@csrf_exempt
def no_such_route(request: HttpRequest) -> HttpResponse:
    return _error("The API has no such route. They are listed at /api/v1/docs.", 404)
