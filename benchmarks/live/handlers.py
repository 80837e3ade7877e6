"""The `gridrace` command with another way to serve HTTP: `python -m benchmarks.live.handlers NAME serve`."""

import sys

from django.core.handlers.asgi import ASGIHandler

from config import cli
from config.server import handler

if __name__ == "__main__":
    name = sys.argv.pop(1)
    if name != "pooled":
        handler.PooledHandler = ASGIHandler
    if name == "stock":
        handler.Turnstile = lambda application: application
    cli.main()
