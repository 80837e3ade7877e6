"""Keeps several worker processes serving one listening socket."""

import contextlib
import logging
import multiprocessing
import os
import shutil
import signal
import socket
import tempfile
import threading
import time
from multiprocessing.process import BaseProcess
from pathlib import Path

from config.server import metrics, process

logger = logging.getLogger(__name__)

TICK_SECONDS = 0.1
# A worker that cannot start is tried again no more often than this.
RESTART_SECONDS = 1
STOP_SECONDS = 10
STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT)


def run(listener: socket.socket, count: int) -> None:
    """Until a signal stops it."""
    signals: list[int] = []
    for stop in STOP_SIGNALS:
        signal.signal(stop, lambda number, _: signals.append(number))
    figures = Path(tempfile.mkdtemp(prefix="gridrace-metrics-"))
    workers: dict[int, BaseProcess] = {}
    next_start = dict.fromkeys(range(1, count + 1), 0.0)
    try:
        while not signals:
            for number, earliest in next_start.items():
                if number in workers and not workers[number].is_alive():
                    logger.warning("Worker %s ended with status %s", number, workers.pop(number).exitcode)
                if number not in workers and time.monotonic() >= earliest:
                    next_start[number] = time.monotonic() + RESTART_SECONDS
                    with contextlib.suppress(BlockingIOError):  # No process to be had just now.
                        workers[number] = _start(listener, figures / str(number))
            time.sleep(TICK_SECONDS)
    finally:
        listener.close()
        _stop(list(workers.values()))
        shutil.rmtree(figures, ignore_errors=True)


def _start(listener: socket.socket, figures: Path) -> BaseProcess:
    worker = multiprocessing.get_context("fork").Process(target=_work, args=(listener, figures, os.getpid()))
    # Held back until the worker has dropped this process's handlers, which would swallow them.
    signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
    try:
        worker.start()
    finally:
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)
    return worker


def _stop(workers: list[BaseProcess]) -> None:
    for worker in workers:
        worker.terminate()
    deadline = time.monotonic() + STOP_SECONDS
    for worker in workers:
        worker.join(max(0, deadline - time.monotonic()))
        worker.kill()
        worker.join()


def _work(listener: socket.socket, figures: Path, supervisor: int) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the supervisor too, which passes it on.
    signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)
    threading.Thread(target=_stop_with, args=(supervisor, figures.parent), daemon=True).start()
    metrics.share_through(figures)
    process.run(listener)


def _stop_with(supervisor: int, figures: Path) -> None:
    """Even a supervisor that was killed outright leaves no worker behind."""
    while os.getppid() == supervisor:
        time.sleep(0.5)
    shutil.rmtree(figures, ignore_errors=True)
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(STOP_SECONDS)
    os._exit(1)
