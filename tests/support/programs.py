"""Throwaway PostgreSQL and Redis servers on loopback. A test that needs an absent program is skipped."""

import atexit
import contextlib
import functools
import os
import random
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.support.waiting import wait_until

BACKEND = os.environ.get("GRIDRACE_TEST_BACKEND") or "sqlite"


def skip_for_want_of(what):
    if os.environ.get("GRIDRACE_TEST_NO_SKIPS") == "1":
        pytest.fail(f"{what} is not installed, and GRIDRACE_TEST_NO_SKIPS allows no skip")
    pytest.skip(f"{what} is not installed")


def need(program):
    """The program's path. Debian keeps PostgreSQL's and nginx's outside a user's PATH."""
    versions = sorted(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda path: -float(path.parent.name))
    places = os.pathsep.join([os.environ.get("PATH", ""), *map(str, versions), "/usr/sbin"])
    return shutil.which(program, path=places) or skip_for_want_of(program)


def free_port():
    """From below the range of outgoing connections, so none takes it while its server restarts."""
    while True:
        port = random.SystemRandom().randrange(12000, 32000)
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        return port


class Program:
    """Keeps its port and folder across `stop` and `start`. A subclass gives `command` and `is_ready`."""

    stop_signal = signal.SIGTERM

    def __init__(self, *, user=None):
        self.folder = Path(tempfile.mkdtemp(prefix="gridrace-test-"))
        self.port = free_port()
        self.user = user
        self.process = None
        if user:
            shutil.chown(self.folder, user)
        atexit.register(self.close)

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def start(self):
        with (self.folder / "log").open("w") as log:
            self.process = subprocess.Popen(
                self.command,
                cwd=self.folder,
                user=self.user,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

        def ready():
            assert self.process.poll() is None, self.log
            return self.is_ready()

        wait_until(ready, what=f"{self.command[0]} to start")
        return self

    def stop(self):
        if self.process and self.process.poll() is None:
            self.process.send_signal(self.stop_signal)
            self.process.wait(60)

    def close(self):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.close()


class Redis(Program):
    stop_signal = signal.SIGKILL

    def __init__(self):
        program = need("redis-server")
        super().__init__()
        self.command = [program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def is_ready(self):
        return "Ready to accept connections" in self.log


class Postgres(Program):
    stop_signal = signal.SIGQUIT  # A crash, in effect: the next start replays the log.

    def __init__(self, *, fsync=False):
        initdb = Path(need("initdb")).resolve()
        super().__init__(user="nobody" if os.geteuid() == 0 else None)  # It refuses to run as root.
        setup = "--username=gridrace --auth=trust --encoding=UTF8 --no-locale --no-sync data".split()
        done = subprocess.run([initdb, *setup], cwd=self.folder, user=self.user, capture_output=True)
        assert done.returncode == 0, done.stderr
        options = {
            "port": self.port,
            "listen_addresses": "127.0.0.1",
            "unix_socket_directories": "",
            "fsync": "on" if fsync else "off",
            "shared_buffers": "32MB",
            "max_connections": 200,
        }
        flags = [f"--{name}={value}" for name, value in options.items()]
        self.command = [initdb.with_name("postgres"), "-D", "data", *flags]

    def is_ready(self):
        return "ready to accept connections" in self.log

    @contextlib.contextmanager
    def frozen(self):
        """Its sockets stay open and its kernel still answers, as when its machine is paused or thrashing."""
        os.kill(self.process.pid, signal.SIGSTOP)
        children = subprocess.check_output([need("pgrep"), "-P", str(self.process.pid)]).split()
        try:
            for pid in children:
                os.kill(int(pid), signal.SIGSTOP)
            yield
        finally:
            for pid in [*children, self.process.pid]:
                os.kill(int(pid), signal.SIGCONT)

    def url(self, database):
        return f"postgres://gridrace@127.0.0.1:{self.port}/{database}"

    def query(self, database_url, sql):
        import psycopg

        with psycopg.connect(database_url, autocommit=True) as connection:
            cursor = connection.execute(sql)
            return cursor.fetchall() if cursor.description else None

    def new_database(self, template="template1"):
        """The URL of an empty one, or of a copy of `template`."""
        name = f"site_{secrets.token_hex(4)}"
        self.query(self.url("postgres"), f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)


@functools.cache
def shared_postgres():
    """One for each test process. A test that stops PostgreSQL starts its own."""
    return Postgres().start()
