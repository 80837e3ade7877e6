"""Runs Daphne on a listening socket, with the limits that its defaults lack."""

import contextlib
import gc
import socket
import sys

from django.conf import settings
from django.urls import get_resolver

BACKLOG = 2048


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=BACKLOG)
    listener.setblocking(False)
    return listener


def run(listener: socket.socket) -> None:
    """Until a signal stops it."""
    # Imported late, and Daphne first: importing it chooses Twisted's reactor.
    from daphne.server import Server, twisted_loop
    from twisted.internet import reactor

    from config.asgi import application
    from games.live.runtime import get_runtime

    def ready() -> None:
        reactor.adoptStreamPort(listener.fileno(), listener.family, server.http_factory)
        twisted_loop.call_soon(get_runtime)  # Rounds end on time even if no socket ever opens.

    _allow_many_sockets()
    get_resolver().url_patterns  # noqa: B018  Imports every view now, not during the first request.
    gc.freeze()
    server = Server(
        application,
        endpoints=["adopted"],
        websocket_handshake_timeout=20,
        websocket_max_message_size=settings.MAX_FRAME_BYTES,
        websocket_max_frame_size=settings.MAX_FRAME_BYTES,
        ready_callable=ready,
    )
    server.endpoints = []  # Daphne insists on one, but cannot adopt an IPv6 socket by itself.
    server.run()


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65536 if hard == resource.RLIM_INFINITY else hard
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
