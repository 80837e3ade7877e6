"""The plainest queries, with their SQL built once.

The ORM builds its SQL anew on each call, which would be most of the cost of a move. These are for moves and
joins alone: one table, conditions of equality, and no signals. Values still go through the model's fields.
"""

import functools
from collections.abc import Sequence
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, models

M = TypeVar("M", bound=models.Model)
Names = tuple[str, ...]


def values(
    model: type[models.Model], names: Names, *, lock: bool = False, **equal: int | str | None
) -> list[Any]:
    """Like `filter(**equal).values_list(*names)`, for numbers, text and None in `equal`."""
    database = connections[DEFAULT_DB_ALIAS]
    given = {name: value for name, value in equal.items() if value is not None}
    sql, converters = _select(model, names, tuple(given), tuple(sorted(equal.keys() - given)), lock)
    with database.cursor() as cursor:
        cursor.execute(sql, list(given.values()))
        rows: list[Any] = cursor.fetchall()
    if converters:
        rows = [list(row) for row in rows]
        for row in rows:
            for index, column, convert in converters:
                row[index] = convert(row[index], column, database)
    return rows


def find(model: type[M], *, defer: str = "", lock: bool = False, **equal: int | str | None) -> M | None:
    names = _attribute_names(model, defer)
    rows = values(model, names, lock=lock, **equal)
    return model.from_db(DEFAULT_DB_ALIAS, names, rows[0]) if rows else None


def insert(instance: models.Model) -> None:
    """The instance is not told its new id."""
    names = _attribute_names(type(instance), "id")
    _write(_insert(type(instance), names), type(instance), {name: getattr(instance, name) for name in names})


def update(instance: models.Model, names: Sequence[str]) -> None:
    model = type(instance)
    attributes = tuple(_field(model, name).attname for name in names)
    _write(_update(model, attributes), model, {name: getattr(instance, name) for name in (*attributes, "id")})


def _write(sql: str, model: type[models.Model], fields: dict[str, Any]) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    with database.cursor() as cursor:
        cursor.execute(
            sql, [_field(model, name).get_db_prep_save(value, database) for name, value in fields.items()]
        )


@functools.cache
def _field(model: type[models.Model], name: str) -> Any:
    return model._meta.get_field(name)


@functools.cache
def _attribute_names(model: type[models.Model], without: str) -> Names:
    return tuple(field.attname for field in model._meta.concrete_fields if field.attname != without)


def _columns(model: type[models.Model], names: Names, joint: str = ", ", suffix: str = "") -> str:
    return joint.join(f'"{_field(model, name).column}"{suffix}' for name in names)


@functools.cache
def _select(
    model: type[models.Model], names: Names, where: Names, nulls: Names, lock: bool
) -> tuple[str, list[Any]]:
    database = connections[DEFAULT_DB_ALIAS]
    table = model._meta.db_table
    sql = f'SELECT {_columns(model, names)} FROM "{table}" WHERE {_columns(model, where, " AND ", " = %s")}'
    if nulls:
        sql += " AND " + _columns(model, nulls, " AND ", " IS NULL")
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
