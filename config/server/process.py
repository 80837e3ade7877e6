"""Runs one process of the site on a listening socket."""

import asyncio
import contextlib
import ctypes
import functools
import gc
import itertools
import logging
import os
import platform
import random
import socket
import sys
import threading

from django.conf import settings
from django.urls import get_resolver

from config.server import garbage, metrics
from games.live.runtime import get_runtime
from games.owner.cleanup import clean_up

logger = logging.getLogger(__name__)

BACKLOG = 2048
M_ARENA_MAX = -8  # From glibc's malloc.h.


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=BACKLOG)
    listener.setblocking(False)
    return listener


def run(listener: socket.socket) -> None:
    """Until a signal stops it."""
    from games.daphne.server import Server  # After any fork: importing Daphne chooses Twisted's reactor.

    # isort: split
    from config.asgi import application

    _allow_many_sockets()
    _share_one_heap()
    get_resolver().url_patterns  # noqa: B018  Imports every view now, not during the first request.
    gc.freeze()
    Server(
        application, listener, on_start=_start_background_work, on_stop=lambda: get_runtime().drain()
    ).run()
    # What was acknowledged is stored; a thread that still waits on a long solve must not hold up the exit.
    deadline = threading.Timer(1, os._exit, [0])
    deadline.daemon = True
    deadline.start()


def _start_background_work() -> None:
    runtime = get_runtime()  # Started now, so that rounds end on time even if no socket ever opens.
    runtime.background.start(metrics.watch())
    waits = itertools.chain([settings.FIRST_CLEANUP_SECONDS], itertools.repeat(settings.CLEANUP_SECONDS))

    async def clean_up_later() -> None:
        # Random, so that workers started together take turns.
        await asyncio.sleep(next(waits) * random.uniform(1, 2))
        if gone := await runtime.run_command(clean_up):
            logger.info("Cleaned up %s", dict(gone))

    runtime.background.every(0, clean_up_later)
    collections = garbage.FullCollections()

    async def collect_garbage() -> None:
        if collections.run_if_due(sockets=runtime.gauges()["sockets"]) and (glibc := _glibc()):
            glibc.malloc_trim(0)  # It would keep what was freed between blocks that are still in use.

    runtime.background.every(1, collect_garbage)


def _share_one_heap() -> None:
    """glibc gives threads heaps of their own, each of which stays as large as it ever was."""
    if glibc := _glibc():
        glibc.mallopt(M_ARENA_MAX, 1)


@functools.cache
def _glibc() -> ctypes.CDLL | None:
    return ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65536 if hard == resource.RLIM_INFINITY else hard
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
