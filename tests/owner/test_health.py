import shutil
from types import SimpleNamespace

import psutil
import pytest
from django.contrib.sessions.models import Session
from django.db import connection

from games.models import Room
from tests.support.waiting import wait_until


def test_a_running_site_is_healthy(server):
    assert server.http.get("/healthz").json()["database"] == "ok"


def test_the_database_starts_without_rooms(db):
    assert not Room.objects.exists()


def test_asking_leaves_nothing_behind(db, client):
    assert client.get("/healthz").status_code == 200
    assert not Session.objects.exists()


@pytest.mark.own_backend
@pytest.mark.skipif(not psutil.LINUX, reason="only Linux can change a running process's limits")
def test_a_site_that_cannot_write_its_files_is_down_until_it_can(site):
    server = site(backend="sqlite").start()
    code, process = server.create_room()["code"], psutil.Process(server.process.pid)
    limits = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (1, limits[1]))
    wait_until(lambda: server.http.get("/healthz").status_code == 503)
    assert server.http.get("/healthz").json() == {"status": "down", "database": "down", "redis": "unused"}
    process.rlimit(psutil.RLIMIT_FSIZE, limits)
    assert server.http.get("/healthz").json()["status"] == "ok"
    assert server.join(code, "Guest")["seat"] == 2


def test_a_full_disk_is_down_although_it_can_be_read(db, client, monkeypatch):
    if connection.vendor == "sqlite":
        monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=4096))
    else:  # What hosted databases do when their disk fills.
        connection.cursor().execute("SET LOCAL transaction_read_only = on")
    assert wait_until(lambda: client.get("/healthz").json()["status"] == "down")
