"""The statements of every call, in plain SQL: the ORM takes longer to build them than the engine to play."""

from datetime import UTC, datetime
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections, models

from rugby.matches.models import Match, Seat, Turn

Statement = tuple[str, list[Any]]

_MATCH_COLUMNS = [field.attname for field in Match._meta.fields]
# The rest are read only if they are asked for.
_SEAT_COLUMNS = [f.attname for f in Seat._meta.fields if f.name not in ("packed_squad", "player_ids")]
_SELECTED = [f'm."{name}"' for name in _MATCH_COLUMNS] + [f's."{name}"' for name in _SEAT_COLUMNS]
_SELECT = f"""
    SELECT {", ".join(_SELECTED)}
    FROM {Match._meta.db_table} m JOIN {Seat._meta.db_table} s ON s.match_id = m.id
    WHERE m.id = %s ORDER BY s.side
"""
_INSERT_TURN = f"""
    INSERT INTO {Turn._meta.db_table} (match_id, number, packed_play, packed_inputs) VALUES (%s, %s, %s, %s)
"""


def select(match_id: str, *, lock: bool) -> tuple[Match, tuple[Seat, Seat]]:
    """One statement, so that the match and its seats agree. Raises `Match.DoesNotExist`."""
    # SQLite has no row locks: its transactions hold the whole database.
    locking = "FOR NO KEY UPDATE" if lock and connection.features.has_select_for_update else ""
    with connection.cursor() as cursor:
        cursor.execute(_SELECT + locking, [match_id])
        rows = cursor.fetchall()
    if not rows:
        raise Match.DoesNotExist(f"There is no match {match_id!r}.")
    split = len(_MATCH_COLUMNS)
    home, away = (Seat.from_db(connection.alias, _SEAT_COLUMNS, row[split:]) for row in rows)
    return Match.from_db(connection.alias, _MATCH_COLUMNS, list(map(_aware, rows[0][:split]))), (home, away)


def update(row: models.Model, columns: list[str]) -> Statement:
    fields, database = [f for f in row._meta.fields if f.attname in columns], connections[DEFAULT_DB_ALIAS]
    assignments = ", ".join(f'"{field.column}" = %s' for field in fields)
    values = [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields]
    return f"UPDATE {row._meta.db_table} SET {assignments} WHERE id = %s", [*values, row.pk]


def insert_turn(match_id: str, number: int, packed_play: bytes, packed_inputs: bytes) -> Statement:
    return _INSERT_TURN, [match_id, number, packed_play, packed_inputs]


def write(statements: list[Statement]) -> None:
    """No two may touch one row. PostgreSQL gets them as one, since a round trip costs more than a write."""
    if connection.vendor == "postgresql" and len(statements) > 1:
        *others, (last, _) = statements
        parts = ", ".join(f"part_{number} AS ({sql})" for number, (sql, _) in enumerate(others))
        statements = [(f"WITH {parts} {last}", [value for _, values in statements for value in values])]
    with connection.cursor() as cursor:
        for sql, values in statements:
            cursor.execute(sql, values)


def _aware(value: Any) -> Any:
    """SQLite keeps no time zone."""
    return value.replace(tzinfo=UTC) if isinstance(value, datetime) and value.tzinfo is None else value
