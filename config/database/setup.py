"""Getting the database ready for a command."""

import contextlib
from collections.abc import Iterator

from django.conf import settings
from django.core.files import locks
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection

MIGRATION_LOCK = int.from_bytes(b"gridrace")


@contextlib.contextmanager
def needed() -> Iterator[None]:
    """Turns the database's failures into one clear message."""
    try:
        yield
    except DatabaseError as error:
        reason = " ".join(str(error).split())
        if getattr(error.__cause__, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            reason += f". Move {connection.settings_dict['NAME']}* elsewhere, then restore a backup."
        raise CommandError(f"Cannot use the database: {reason}") from error


@contextlib.contextmanager
def migration_lock() -> Iterator[None]:
    """Of several servers starting together, one migrates while the others wait. A crash releases it."""
    if connection.vendor == "sqlite":
        with (settings.DATA_DIR / "migration.lock").open("a") as file:
            locks.lock(file, locks.LOCK_EX)
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        try:
            yield
        finally:
            with contextlib.suppress(DatabaseError):
                cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])


def migrate() -> None:
    call_command("migrate", verbosity=0, interactive=False)


def disconnect() -> None:
    """Leaves no connection, and none of the pool's threads, for a forked process to inherit."""
    connection.close()
    connection.close_pool()  # type: ignore[attr-defined]
