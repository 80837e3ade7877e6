"""Whether this process can play."""

from django.conf import settings
from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache

from games.models import Room
from games.web import throttle


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """Without Redis every process still plays, and a load balancer must keep it: 200, unless `?strict`."""
    parts = {"database": _database_state(), "redis": _redis_state()}
    status = "down" if parts["database"] == "down" else "degraded" if parts["redis"] == "down" else "ok"
    failing = status == "down" or (status == "degraded" and "strict" in request.GET)
    return JsonResponse({"status": status, **parts}, status=503 if failing else 200)


def _database_state() -> str:
    try:
        Room.objects.exists()
    except Error:
        return "down"
    return "ok"


def _redis_state() -> str:
    redis = throttle.counters(settings.REDIS_URL).redis
    return "unused" if redis is None else "ok" if redis.check() else "down"
