"""A real server in a process of its own, with its own data."""

import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import httpx

from tests.support import programs
from tests.support.waiting import wait_until

__all__ = ["ROOT", "Server", "wait_until"]

ROOT = Path(__file__).resolve().parents[2]


class Server:
    """On the suite's backend, unless `backend` names one or `env` gives a DATABASE_URL."""

    def __init__(self, folder, *, env=None, settings=None, args=(), backend=programs.BACKEND):
        env = dict(env or {})
        self.redis = None
        if backend == "postgres" and "DATABASE_URL" not in env:
            env["DATABASE_URL"] = programs.shared_postgres().new_database()
            if "REDIS_URL" not in env:
                self.redis = programs.Redis().start()
                env["REDIS_URL"] = self.redis.url
        self.folder = Path(folder)
        self.args = list(args)
        self.port = 0
        self.process = None
        self.env = {
            **os.environ,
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
