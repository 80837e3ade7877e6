"""A real server in a process of its own, with its own data."""

import atexit
import functools
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx

from tests.support import programs
from tests.support.waiting import wait_until

__all__ = ["ROOT", "Server", "wait_until"]

ROOT = Path(__file__).resolve().parents[2]
SQLITE_FILE = "gridrace.sqlite3"


class Server:
    """On the suite's backend, unless `backend` names one or `env` gives a DATABASE_URL.

    Its database is a copy of a new site's, which is quicker than migrating; with `empty`, it has no tables.
    """

    def __init__(self, folder, *, env=None, settings=None, args=(), backend=programs.BACKEND, empty=False):
        env = dict(env or {})
        self.redis = None
        if backend == "postgres" and "DATABASE_URL" not in env:
            template = "template1" if empty else _new_postgres_site()
            env["DATABASE_URL"] = programs.shared_postgres().new_database(template)
            if "REDIS_URL" not in env:
                self.redis = programs.Redis().start()
                env["REDIS_URL"] = self.redis.url
        elif not empty and not env.get("DATABASE_URL"):
            shutil.copy(_new_sqlite_site(), folder)
        self.folder = Path(folder)
        self.args = list(args)
        self.port = 0
        self.process = None
        self.env = {
            **os.environ,
            "PYTHONDONTWRITEBYTECODE": "",  # Or every start would compile the whole project again.
            "DJANGO_SETTINGS_MODULE": "tests.settings",
            "GRIDRACE_DATA_DIR": str(self.folder),
            "GRIDRACE_TEST_OVERRIDES": json.dumps(settings or {}),
            **env,
        }

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return (self.folder / "server.log").read_text()

    def start(self):
        """On the same port as before, if it has run before."""
        with (self.folder / "server.log").open("a") as log:
            offset = len(self.log)
            command = [sys.executable, "manage.py", "serve", "--port", str(self.port), *self.args]
            self.process = subprocess.Popen(command, cwd=ROOT, env=self.env, stdout=log, stderr=log)

        def announced():
            assert self.process.poll() is None, self.log
            return re.search(r"running at http://127\.0\.0\.1:(\d+)/", self.log[offset:])

        self.port = int(wait_until(announced, what="the server to start")[1])
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False, verify=False)
        assert self.http.get("/healthz").status_code == 200
        return self

    def stop(self, how=signal.SIGTERM):
        if self.process and self.process.poll() is None:
            self.http.close()
            self.process.send_signal(how)
            try:
                self.process.wait(30)
            finally:
                self.process.kill()

    def close(self):
        """Stops it for good."""
        try:
            self.stop()
        finally:
            if self.redis:
                self.redis.close()

    def run(self, *args, **options):
        """Runs a command against this server's data, whether or not it is serving."""
        command = [sys.executable, "manage.py", *map(str, args)]
        return subprocess.run(command, cwd=ROOT, env=self.env, capture_output=True, text=True, **options)

    def manage(self, *args):
        """What a command printed. It must succeed."""
        done = self.run(*args)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def python(self, code):
        """Runs code with the models imported. It costs a second or two."""
        return self.manage("shell", "--verbosity", "0", "--command", code)

    def post(self, path, **body):
        response = self.http.post(f"/api/v1{path}", json=body)
        assert response.is_success, response.text
        return response.json()

    def create_room(self, *, name="Host", mode="search", plays=True, **options):
        return self.post("/rooms", name=name, mode=mode, plays=plays, options=options)

    def join(self, code, name):
        return self.post(f"/rooms/{code}/seats", name=name)

    def state(self, code):
        return self.http.get(f"/api/v1/rooms/{code}").json()


def _migrated(database_url):
    folder = tempfile.mkdtemp(prefix="gridrace-test-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    Server(folder, env={"DATABASE_URL": database_url}, empty=True).manage("migrate", "--skip-checks")
    return Path(folder)


@functools.cache
def _new_sqlite_site():
    return _migrated("") / SQLITE_FILE


@functools.cache
def _new_postgres_site():
    _migrated(url := programs.shared_postgres().new_database())
    return url.rpartition("/")[2]
