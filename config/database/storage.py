"""The settings of the database and of Redis."""

import importlib.util
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

POSTGRES_SCHEMES = ("postgres", "postgresql", "psql", "pgsql")
REDIS_SCHEMES = ("redis", "rediss", "unix")
WAIT_SECONDS = 20
MIN_CONNECTIONS = 4


def database(url: str, *, folder: Path, connections: int) -> dict[str, Any]:
    if not url:
        return _sqlite(folder / "gridrace.sqlite3")
    scheme = _scheme(url)
    if scheme == "sqlite":
        return _sqlite(environ.Env.db_url_config(url)["NAME"])
    if scheme not in POSTGRES_SCHEMES:
        raise ImproperlyConfigured("DATABASE_URL must look like postgres://user:password@host:5432/database.")
    _need("psycopg_pool", setting="DATABASE_URL")
    return _postgres(environ.Env.db_url_config(url), connections)


def redis_url(url: str) -> str:
    if url:
        if _scheme(url) not in REDIS_SCHEMES:
            raise ImproperlyConfigured("REDIS_URL must look like redis://host:6379/0.")
        _need("channels_redis", setting="REDIS_URL")
    return url


def channel_layers(url: str) -> dict[str, Any]:
    host = {"address": url, "socket_connect_timeout": 5, "socket_timeout": 5, "socket_keepalive": True}
    # JSON, as events are stored: msgpack refuses a lone surrogate or a very large number.
    config = {"hosts": [host], "prefix": "gridrace:", "serializer_format": "json"}
    layer = {"BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer", "CONFIG": config}
    return {"default": layer} if url else {}


def _sqlite(path: Path | str) -> dict[str, Any]:
    return {
        "ENGINE": "config.database.sqlite",
        "NAME": path,
        "OPTIONS": {
            # An acknowledged move survives a power cut, and racing writers queue instead of failing.
            # Each thread has a page cache of its own, so it is kept small (in KB).
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA cache_size=-256",
            "transaction_mode": "IMMEDIATE",
            "timeout": WAIT_SECONDS,
        },
    }


def _postgres(given: dict[str, Any], connections: int) -> dict[str, Any]:
    options = {
        "application_name": "gridrace",
        "connect_timeout": 5,
        # A server that vanishes without closing its sockets is given up on within half a minute.
        "tcp_user_timeout": 30_000,
        "keepalives_idle": 15,
        "keepalives_interval": 5,
        "keepalives_count": 3,
        **given.get("OPTIONS", {}),
        # The live path's writer keeps one connection for good; everything else borrows one briefly.
        "pool": {
            "min_size": 2,
            "max_size": max(connections, MIN_CONNECTIONS),
            "timeout": WAIT_SECONDS,
            "reconnect_timeout": 1,  # No long back-off: the next request tries again.
        },
    }
    return {**given, "ENGINE": "config.database.postgres", "CONN_MAX_AGE": 0, "OPTIONS": options}


def _scheme(url: str) -> str:
    """Empty if the address is malformed. No message quotes it, since it may hold a password."""
    try:
        parts = urlsplit(url)
        if "," not in parts.netloc:  # A list of hosts, for fail-over, has no one port to check.
            parts.port  # noqa: B018
    except ValueError:
        return ""
    return parts.scheme


def _need(module: str, *, setting: str) -> None:
    if importlib.util.find_spec(module) is None:
        raise ImproperlyConfigured(
            f"{setting} needs Gridrace's `scale` extra. From its source folder: pip install '.[scale]'"
        )
