"""The variables that an owner sets, and the metrics and log lines that they collect.

GRIDRACE_DATA_DIR and GRIDRACE_SECRET_KEY are held by test_stored_data.py, GRIDRACE_FONTS by test_commands.py.
"""

import json
import sys
from datetime import datetime, timedelta

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.release.support import NUMBER, assert_kept, bearer, serving
from tests.support.server import Server, wait_until

PUBLIC = {
    "GRIDRACE_URL": "https://race.example.org",
    "GRIDRACE_HSTS_DAYS": "2",
    "GRIDRACE_TRUSTED_PROXIES": "127.0.0.1,10.0.0.0/8",
    "GRIDRACE_CORS_ORIGINS": "https://one.example.org,https://two.example.org",
    "GRIDRACE_METRICS_TOKEN": "scraper",
    "GRIDRACE_LOG_FORMAT": "json",
    "GRIDRACE_LOG_LEVEL": "info",
    "GRIDRACE_DB_CONNECTIONS": "8",
    "GRIDRACE_THROTTLE": "on",
    "GRIDRACE_DIRECT_WRITE": "off",
    "GRIDRACE_DEBUG": "off",
}
# That each of these is still read shows when it is given nonsense.
CHECKED = """DATABASE_URL REDIS_URL GRIDRACE_DB_CONNECTIONS GRIDRACE_THROTTLE GRIDRACE_IDLE_ROOM_DAYS
    GRIDRACE_OLD_GUEST_DAYS GRIDRACE_LOG_FORMAT GRIDRACE_LOG_LEVEL GRIDRACE_DIRECT_WRITE
    GRIDRACE_DEBUG""".split()
METRICS = {
    "gridrace_rooms": ["worker"],
    "gridrace_sockets": ["worker"],
    "gridrace_loop_delay_seconds_bucket": ["worker", "le"],
    "gridrace_http_requests_total": ["worker", "route", "method", "status"],
    "gridrace_http_request_seconds_bucket": ["worker", "route", "le"],
    "python_gc_collections_total": ["worker"],
} | ({"process_cpu_seconds_total": ["worker"]} if sys.platform == "linux" else {})


@pytest.fixture(scope="module")
def public(tmp_path_factory, run_backend):
    with serving(Server(tmp_path_factory.mktemp("public"), env=PUBLIC)) as server:
        yield server


@pytest.mark.parametrize("name", CHECKED)
def test_a_variable_is_still_read(site, name):
    done = site(backend="sqlite", empty=True, env={name: "nonsense"}).run("check")
    assert done.returncode != 0, f"{name} is ignored"
    assert name in done.stderr


def test_the_public_address_sets_the_host_the_redirect_and_hsts(public):
    host = {"Host": "race.example.org"}
    assert (
        public.http.get("/", headers=host).headers["Strict-Transport-Security"].startswith("max-age=172800")
    )
    plain = public.http.get("/daily/", headers=host | {"X-Forwarded-Proto": "http"})
    assert plain.headers["Location"] == "https://race.example.org/daily/"


@pytest.mark.parametrize("path", ["/api/v1/openapi.json", "/wordgrid?gridSize=4&wordList=ONE"])
def test_a_listed_origin_may_call(public, path):
    headers = public.http.get(path, headers={"Origin": "https://two.example.org"}).headers
    assert headers.get("Access-Control-Allow-Origin") == "https://two.example.org"


def test_health_keeps_its_fields(public):
    released = {"status": "ok", "database": "ok", "redis": "ok" if public.redis else "unused"}
    wait_until(lambda: public.http.get("/healthz?strict").is_success, what="a healthy site")
    assert_kept(released, public.http.get("/healthz").json(), "/healthz")


def test_the_metrics_keep_their_names_and_labels(public):
    assert public.http.get("/metrics").status_code == 401
    text = public.http.get("/metrics", headers=bearer("scraper")).text
    now = {one.name: one.labels for family in text_string_to_metric_families(text) for one in family.samples}
    assert_kept({name: dict.fromkeys(labels, str) for name, labels in METRICS.items()}, now, "/metrics")


def test_a_requests_log_line_keeps_its_fields(public):
    public.http.get("/r/AAAAAA/", headers={"X-Forwarded-For": "203.0.113.7, 10.1.2.3"})
    line = wait_until(
        lambda: [line for line in public.log.splitlines() if "203.0.113.7" in line],
        seconds=10,
        what="a log line with the visitor's address",
    )
    released = {"time": str, "level": "info", "logger": str, "process": int, "message": str, "method": "GET"}
    released |= {"route": "/r/<str:code>/", "status": 404, "ms": NUMBER, "client": "203.0.113.7"}
    assert_kept(released, fields := json.loads(line[0]), "A request's log line")
    assert datetime.fromisoformat(fields["time"]).utcoffset() == timedelta(0)


def test_a_failures_log_line_has_its_exception(site):
    fail = "import logging; logging.getLogger('games').error('Oh', exc_info=ValueError('the cause'))"
    done = site(backend="sqlite", empty=True, env={"GRIDRACE_LOG_FORMAT": "json"}).run("shell", "-c", fail)
    fields = json.loads(done.stderr)
    assert_kept(
        {"level": "error", "logger": "games", "message": "Oh", "exception": str}, fields, "A log line"
    )
    assert "the cause" in fields["exception"]
