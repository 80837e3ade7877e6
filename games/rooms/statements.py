"""The plainest queries, with their SQL built once, and sent several at a time.

The ORM builds its SQL anew on each call, and waits for each answer, which would be most of a move's cost.
These are for moves and arrivals alone: one table, conditions of equality, and no signals. Times and JSON
still go through their fields.
"""

import functools
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.backends.base.base import BaseDatabaseWrapper

M = TypeVar("M", bound=models.Model)
Names = tuple[str, ...]
Rows = list[Any]
PLAIN = {int, str, bool, type(None)}


class Statement(NamedTuple):
    sql: str
    parameters: Sequence[Any] = ()
    converters: Sequence[Any] = ()


def select(model: type[models.Model], names: Names, *, ending: str = "", **equal: int | str) -> Statement:
    """Like `filter(**equal).values_list(*names)`."""
    sql, converters = _select(model, names, tuple(equal), ending)
    return Statement(sql, list(equal.values()), converters)


def insert(model: type[models.Model], ending: str = "", /, **fields: object) -> Statement:
    """No field's default is filled in."""
    return Statement(_insert(model, tuple(fields), ending), _prepared(model, fields))


def update(model: type[models.Model], pk: int, **fields: object) -> Statement:
    return Statement(_update(model, tuple(fields)), [*_prepared(model, fields), pk])


def delete(model: type[models.Model], **equal: int | str) -> Statement:
    where = _columns(model, tuple(equal), " AND ", " = %s")
    return Statement(f'DELETE FROM "{model._meta.db_table}" WHERE {where}', list(equal.values()))


def run(*statements: Statement) -> list[Rows]:
    """The rows of each. On PostgreSQL they share one round trip, and each sees what came before it."""
    database = connections[DEFAULT_DB_ALIAS]
    database.ensure_connection()
    # Django's cursor costs more here than the database takes to run a statement.
    database.validate_no_broken_transaction()
    with database.wrap_database_errors:
        results = (_run_sqlite if database.vendor == "sqlite" else _run_postgres)(database, statements)
    for index, statement in enumerate(statements):
        if statement.converters:
            results[index] = rows = [list(row) for row in results[index]]
            for row in rows:
                for place, column, convert in statement.converters:
                    if row[place] is not None:
                        row[place] = convert(row[place], column, database)
    return results


def _run_sqlite(database: BaseDatabaseWrapper, statements: Sequence[Statement]) -> list[Rows]:
    execute = database.connection.execute
    return [list(execute(sql.replace("%s", "?"), parameters)) for sql, parameters, _ in statements]


def _run_postgres(database: BaseDatabaseWrapper, statements: Sequence[Statement]) -> list[Rows]:
    """Django has psycopg bind parameters on the client, which lets one query hold several statements."""
    with database.connection.cursor() as cursor:
        sql = ";".join(statement.sql for statement in statements)
        cursor.execute(sql, [value for statement in statements for value in statement.parameters])
        results = []
        for _ in statements:
            results.append(cursor.fetchall() if cursor.pgresult.nfields else [])
            cursor.nextset()
        return results


@functools.cache
def attribute_names(model: type[models.Model], *without: str) -> Names:
    return tuple(field.attname for field in model._meta.concrete_fields if field.attname not in without)


def instance(model: type[M], names: Names, rows: Rows) -> M | None:
    """The first row, if there is one."""
    return model.from_db(DEFAULT_DB_ALIAS, names, rows[0]) if rows else None


def _prepared(model: type[models.Model], fields: dict[str, object]) -> list[Any]:
    database = connections[DEFAULT_DB_ALIAS]
    return [
        value if type(value) in PLAIN else _field(model, name).get_db_prep_save(value, database)
        for name, value in fields.items()
    ]


@functools.cache
def _field(model: type[models.Model], name: str) -> Any:
    return model._meta.get_field(name)


def _columns(model: type[models.Model], names: Names, joint: str = ", ", suffix: str = "") -> str:
    return joint.join(f'"{_field(model, name).column}"{suffix}' for name in names)


@functools.cache
def _select(model: type[models.Model], names: Names, where: Names, ending: str) -> tuple[str, list[Any]]:
    database = connections[DEFAULT_DB_ALIAS]
    table = model._meta.db_table
    sql = f'SELECT {_columns(model, names)} FROM "{table}" WHERE {_columns(model, where, " AND ", " = %s")}'
    converters = [
        (index, column, convert)
        for index, column in enumerate(_field(model, name).get_col(table) for name in names)
        for convert in database.ops.get_db_converters(column) + column.get_db_converters(database)
    ]
    return f"{sql} {ending}", converters


@functools.cache
def _insert(model: type[models.Model], names: Names, ending: str) -> str:
    slots = ", ".join(["%s"] * len(names))
    return f'INSERT INTO "{model._meta.db_table}" ({_columns(model, names)}) VALUES ({slots}) {ending}'


@functools.cache
def _update(model: type[models.Model], names: Names) -> str:
    return f'UPDATE "{model._meta.db_table}" SET {_columns(model, names, suffix=" = %s")} WHERE "id" = %s'
