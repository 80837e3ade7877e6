"""Prometheus metrics, for the owner alone, and a log line for each request.

A scrape reaches whichever worker accepts it, so each worker keeps its figures in a file beside the others',
and the one that is asked answers for all, labelled by `worker`.
"""

import asyncio
import contextlib
import logging
import time
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, Counter, Histogram, Metric, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.metrics import disable_created_metrics
from prometheus_client.parser import text_string_to_metric_families
from prometheus_client.registry import REGISTRY, Collector

from games.live.runtime import get_runtime

logger = logging.getLogger("config.requests")

WATCH_SECONDS = 0.5
SHARE_EVERY = 4
METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}
SECONDS = (0.005, 0.025, 0.1, 0.5, 2.5, 10)

disable_created_metrics()  # type: ignore[no-untyped-call]
REQUESTS = Counter("gridrace_http_requests", "HTTP requests answered", ["method", "route", "status"])
REQUEST_SECONDS = Histogram("gridrace_http_request_seconds", "Time to answer", ["route"], buckets=SECONDS)
LOOP_DELAY = Histogram("gridrace_loop_delay_seconds", "How late the event loop ran a timer", buckets=SECONDS)


class Live(Collector):
    """The live path's figures, as last read on the event loop."""

    figures: Mapping[str, float] = {}
    file: Path | None = None

    def collect(self) -> Iterable[Metric]:
        for name, value in self.figures.items():
            yield GaugeMetricFamily(f"gridrace_{name}", f"The live path's {name.replace('_', ' ')}", value)


class AllWorkers(Collector):
    def collect(self) -> Iterable[Metric]:
        texts = (
            {file.name: file.read_text() for file in _live.file.parent.glob("[0-9]*")} if _live.file else {}
        )
        texts[_live.file.name if _live.file else "1"] = generate_latest().decode()
        merged: dict[str, Metric] = {}
        for worker, text in sorted(texts.items()):
            for family in text_string_to_metric_families(text):
                whole = merged.setdefault(family.name, Metric(family.name, family.documentation, family.type))
                for sample in family.samples:
                    whole.add_sample(sample.name, {**sample.labels, "worker": worker}, sample.value)
        return merged.values()


_live = Live()
REGISTRY.register(_live)


def share_through(file: Path) -> None:
    _live.file = file


async def watch() -> None:
    while True:
        for _ in range(SHARE_EVERY):
            _live.figures = get_runtime().gauges()
            before = time.monotonic()
            await asyncio.sleep(WATCH_SECONDS)
            LOOP_DELAY.observe(max(0, time.monotonic() - before - WATCH_SECONDS))
        if _live.file:
            await asyncio.to_thread(_share, _live.file)


def _share(file: Path) -> None:
    with contextlib.suppress(OSError):
        draft = file.with_name(f"draft-{file.name}")
        draft.write_bytes(generate_latest())
        draft.replace(file)


@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    token, given = settings.METRICS_TOKEN, request.headers.get("Authorization", "")
    if (token and constant_time_compare(given, f"Bearer {token}")) or request.user.is_superuser:
        return HttpResponse(generate_latest(AllWorkers()), content_type=CONTENT_TYPE_PLAIN_0_0_4)
    advice = "Send GRIDRACE_METRICS_TOKEN as a bearer token, or sign in at /admin/ as a superuser.\n"
    return HttpResponse(advice, status=401, content_type="text/plain", headers={"WWW-Authenticate": "Bearer"})


View = Callable[[HttpRequest], HttpResponse]


def measure_requests(respond: View) -> View:
    def measured(request: HttpRequest) -> HttpResponse:
        began = time.monotonic()
        response = respond(request)
        _record(request, response.status_code, time.monotonic() - began)
        return response

    return measured


def _record(request: HttpRequest, status: int, seconds: float) -> None:
    """By the route's pattern, so that nothing a visitor typed is kept: no code, name or query."""
    method = request.method if request.method in METHODS else "other"
    route = f"/{request.resolver_match.route}" if request.resolver_match else "other"
    REQUESTS.labels(method, route, status).inc()
    REQUEST_SECONDS.labels(route).observe(seconds)
    if status >= 400 or route not in ("/healthz", "/metrics"):
        fields = {"method": method, "route": route, "status": status, "ms": round(seconds * 1000, 1)}
        fields["client"] = request.META.get("REMOTE_ADDR")
        logger.info("%s %s %s", method, route, status, extra={"fields": fields})
