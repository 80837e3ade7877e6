"""Reads the whole site as it stood at one instant, without holding up a single move."""

import contextlib
import zlib
from collections.abc import Iterator
from typing import IO, Any

from django.conf import settings
from django.core.signing import Signer
from django.db import connection, transaction
from django.db.migrations.recorder import MigrationRecorder

from config.backup import archive, schema
from solvers.errors import InputError


def save(file: IO[bytes]) -> int:
    """Returns the number of rows."""
    with _snapshot():
        applied = MigrationRecorder(connection).applied_migrations()
        apps = {name.rpartition(".")[2] for name in settings.INSTALLED_APPS}
        migrations = sorted(migration for migration in applied if migration[0] in apps)
        if not migrations:
            raise InputError(
                f"There is no site in {connection.settings_dict['NAME']}. "
                "Set GRIDRACE_DATA_DIR or DATABASE_URL as they are for `gridrace serve`."
            )
        models = schema.models_after(migrations, whose="The database")
        return archive.write(file, migrations, (_table(label, models[label]) for label in sorted(models)))


@contextlib.contextmanager
def _snapshot() -> Iterator[None]:
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with transaction.atomic():
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
                yield
        else:
            cursor.execute("BEGIN DEFERRED")  # `atomic` would take the write lock.
            try:
                yield
            finally:
                connection.rollback()


def _table(label: str, model: Any) -> archive.Table:
    fields = list(schema.fields_of(model))
    rows = model._base_manager.order_by("pk").values_list(*fields).iterator(chunk_size=200)
    if label == schema.SIGNED[0]:
        at = fields.index(schema.SIGNED[1])
        rows = ([*row[:at], _session(row[at]), *row[at + 1 :]] for row in rows)
    return archive.Table(label, fields, rows)


class _AnyKey(Signer):
    """Checks no signature: the command may have been given the site's database but not its secret key."""

    def unsign(self, signed_value: str) -> str:
        return signed_value.partition(self.sep)[0]


def _session(stored: str) -> Any:
    try:
        return _AnyKey(key="unused").unsign_object(stored)
    except (ValueError, zlib.error):
        return {}  # As the site itself takes it.
