"""The plainest queries, with their SQL built once.

The ORM builds its SQL anew on each call, which would be most of the cost of a move. These are for the move
path alone: one table, conditions of equality, and no signals. Times and JSON still go through their fields.
"""

import functools
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.backends.base.base import BaseDatabaseWrapper

M = TypeVar("M", bound=models.Model)
Names = tuple[str, ...]
PLAIN = {int, str, bool, type(None)}


def values(model: type[models.Model], names: Names, *, lock: bool = False, **equal: int | str) -> list[Any]:
    """Like `filter(**equal).values_list(*names)`."""
    database = connections[DEFAULT_DB_ALIAS]
    sql, converters = _select(model, names, tuple(equal), lock)
    rows = _run(database, sql, list(equal.values()))
    if converters:
        rows = [list(row) for row in rows]
        for row in rows:
            for index, column, convert in converters:
                if row[index] is not None:
                    row[index] = convert(row[index], column, database)
    return rows


def find(model: type[M], *, defer: str = "", lock: bool = False, **equal: int | str) -> M | None:
    names = _attribute_names(model, defer)
    rows = values(model, names, lock=lock, **equal)
    return model.from_db(DEFAULT_DB_ALIAS, names, rows[0]) if rows else None


def insert(model: type[models.Model], **fields: object) -> None:
    """No field's default is filled in."""
    _write(_insert(model, tuple(fields)), model, fields)


def update(model: type[models.Model], pk: int, **fields: object) -> None:
    _write(_update(model, tuple(fields)), model, {**fields, "id": pk})


def _write(sql: str, model: type[models.Model], fields: dict[str, object]) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    parameters = [
        value if type(value) in PLAIN else _field(model, name).get_db_prep_save(value, database)
        for name, value in fields.items()
    ]
    _run(database, sql, parameters)


def _run(database: BaseDatabaseWrapper, sql: str, parameters: list[Any]) -> list[Any]:
    if database.vendor == "sqlite" and database.in_atomic_block:
        # Django's cursor costs more here than SQLite takes to run the statement.
        database.validate_no_broken_transaction()
        with database.wrap_database_errors:
            return list(database.connection.execute(sql.replace("%s", "?"), parameters))
    with database.cursor() as cursor:
        cursor.execute(sql, parameters)
        return list(cursor.fetchall()) if cursor.description else []


@functools.cache
def _field(model: type[models.Model], name: str) -> Any:
    return model._meta.get_field(name)


@functools.cache
def _attribute_names(model: type[models.Model], without: str) -> Names:
    return tuple(field.attname for field in model._meta.concrete_fields if field.attname != without)


def _columns(model: type[models.Model], names: Names, joint: str = ", ", suffix: str = "") -> str:
    return joint.join(f'"{_field(model, name).column}"{suffix}' for name in names)


@functools.cache
def _select(model: type[models.Model], names: Names, where: Names, lock: bool) -> tuple[str, list[Any]]:
    database = connections[DEFAULT_DB_ALIAS]
    table = model._meta.db_table
    sql = f'SELECT {_columns(model, names)} FROM "{table}" WHERE {_columns(model, where, " AND ", " = %s")}'
    if lock and database.features.has_select_for_update:  # SQLite's transactions lock the whole database.
        sql += " " + database.ops.for_update_sql(no_key=True)
    converters = [
        (index, column, convert)
        for index, column in enumerate(_field(model, name).get_col(table) for name in names)
        for convert in database.ops.get_db_converters(column) + column.get_db_converters(database)
    ]
    return sql, converters


@functools.cache
def _insert(model: type[models.Model], names: Names) -> str:
    slots = ", ".join(["%s"] * len(names))
    return f'INSERT INTO "{model._meta.db_table}" ({_columns(model, names)}) VALUES ({slots})'


@functools.cache
def _update(model: type[models.Model], names: Names) -> str:
    return f'UPDATE "{model._meta.db_table}" SET {_columns(model, names, suffix=" = %s")} WHERE "id" = %s'
