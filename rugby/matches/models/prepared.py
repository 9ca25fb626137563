"""ORM statements that are compiled once and run many times, for the path of every call.

Building a query takes the ORM longer than playing a turn takes the engine: with plain querysets a live turn
costs 1.4 times as much CPU. Here Django still writes the SQL and each field converts its own values, so a
column of any type works. Only `pre_save` and the model signals are skipped, as in `QuerySet.update`.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model, QuerySet, sql
from django.db.models.expressions import RawSQL

# Stands for a value that is given each time the statement is run.
PARAMETER = RawSQL("%s", [None])

Statement = tuple[str, list[Any]]


def select(query: Callable[[], QuerySet[Any, Any]], *parameters: object) -> Iterator[list[Any]]:
    """The rows of the `values_list` that `query` makes. Pass the same function every time."""
    database = connections[DEFAULT_DB_ALIAS]
    text, converters = _compiled_select(query, database.vendor)
    with database.cursor() as cursor:
        cursor.execute(text, parameters)  # type: ignore[arg-type]
        rows = cursor.fetchall()
    for row in map(list, rows):
        for index, (functions, column) in converters.items():
            for convert in functions:
                row[index] = convert(row[index], column, database)
        yield row


def update(row: Model, names: Sequence[str]) -> Statement:
    """Like `row.save(update_fields=names)`."""
    text, fields = _compiled_update(type(row), tuple(names))
    return text, _values(row, fields)


def insert(row: Model) -> Statement:
    """Like `row.save()` for a new row, except that it isn't told its id."""
    text, fields = _compiled_insert(type(row))
    return text, _values(row, fields)


def write(statements: list[Statement]) -> None:
    """No two may touch one row. PostgreSQL gets them as one, since a round trip costs more than a write."""
    database = connections[DEFAULT_DB_ALIAS]
    if database.vendor == "postgresql" and len(statements) > 1:
        *others, (last, _) = statements
        parts = ", ".join(f"part_{number} AS ({text})" for number, (text, _) in enumerate(others))
        statements = [(f"WITH {parts} {last}", [value for _, values in statements for value in values])]
    with database.cursor() as cursor:
        for text, values in statements:
            cursor.execute(text, values)


def _values(row: Model, fields: list[Any]) -> list[Any]:
    database = connections[DEFAULT_DB_ALIAS]
    return [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields]


@cache
def _compiled_select(query: Callable[[], QuerySet[Any, Any]], vendor: str) -> tuple[str, dict[int, Any]]:
    compiler = query().query.get_compiler(DEFAULT_DB_ALIAS)
    text, _ = compiler.as_sql()
    return text, compiler.get_converters([column for column, *_ in compiler.select])


@cache
def _compiled_update(model: type[Model], names: tuple[str, ...]) -> tuple[str, list[Any]]:
    query: Any = model._base_manager.filter(pk=PARAMETER).query.chain(sql.UpdateQuery)
    query.add_update_values(dict.fromkeys(names, PARAMETER))
    text: str = query.get_compiler(DEFAULT_DB_ALIAS).as_sql()[0]
    return text, [*map(model._meta.get_field, names), model._meta.pk]


@cache
def _compiled_insert(model: type[Model]) -> tuple[str, list[Any]]:
    fields = [field for field in model._meta.concrete_fields if field is not model._meta.auto_field]
    query: Any = sql.InsertQuery(model)
    query.insert_values(fields, [model(**{field.attname: PARAMETER for field in fields})], raw=True)
    [(text, _)] = query.get_compiler(DEFAULT_DB_ALIAS).as_sql()
    return text, fields
