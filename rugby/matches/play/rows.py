"""Reading a match and its seats, and telling which of their columns have changed since."""

from copy import deepcopy
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS
from django.db.models import JSONField, Model, QuerySet
from django.db.models.base import ModelState

from rugby.matches.models import Match, Seat, prepared

# They never change after kick-off and no call needs them, so they are read only if they are asked for.
_DEFERRED = ("packed_squad", "player_ids")
_LOCK_NOT_AVAILABLE = "55P03"

M = TypeVar("M", bound=Model)


def read(match_id: str, *, lock: bool) -> tuple[Match, tuple[Seat, Seat]]:
    """In one query, so that the match and its seats agree. Raises `Match.DoesNotExist`."""
    if not (rows := list(prepared.select(_locked_seats if lock else _seats, match_id))):
        raise Match.DoesNotExist(f"There is no match {match_id!r}.")
    split = len(_columns(Seat))
    home, away = (build(Seat, **dict(zip(_columns(Seat), row[:split], strict=True))) for row in rows)
    return build(Match, **dict(zip(_columns(Match), rows[0][split:], strict=True))), (home, away)


def is_lock_timeout(error: Exception) -> bool:
    """Whether PostgreSQL gave up waiting for a row that somebody else holds."""
    return getattr(error.__cause__, "sqlstate", None) == _LOCK_NOT_AVAILABLE


def build(model: type[M], /, **columns: Any) -> M:
    """Like `model.from_db`, less the signals and defaults that make that slow. Other columns are deferred."""
    row = model.__new__(model)
    row.__dict__, row._state = columns, ModelState()
    row._state.db, row._state.adding = DEFAULT_DB_ALIAS, False
    return row


def values(row: Model) -> dict[str, Any]:
    """A JSON column's value is copied, so that `changed` notices a change made inside it."""
    found = vars(row).copy()
    del found["_state"]
    for name in _json_columns(type(row)):
        if name in found:
            found[name] = deepcopy(found[name])
    return found


def changed(row: Model, as_read: dict[str, Any]) -> list[str]:
    now = vars(row)
    return [name for name, value in as_read.items() if now[name] != value]


@cache
def _json_columns(model: type[Model]) -> list[str]:
    return [field.attname for field in model._meta.concrete_fields if isinstance(field, JSONField)]


@cache
def _columns(model: type[Model]) -> list[str]:
    return [field.attname for field in model._meta.concrete_fields if field.name not in _DEFERRED]


def _seats() -> QuerySet[Seat, Any]:
    of_the_match = (f"match__{name}" for name in _columns(Match))
    return Seat.objects.filter(match_id=prepared.PARAMETER).values_list(*_columns(Seat), *of_the_match)


def _locked_seats() -> QuerySet[Seat, Any]:
    # SQLite has no row locks: there a transaction holds the whole database.
    return _seats().select_for_update(no_key=True)
