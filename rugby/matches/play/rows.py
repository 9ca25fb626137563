"""Reading a match and its seats, and telling which of their columns have changed since."""

from copy import deepcopy
from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS
from django.db.models import Model, QuerySet

from rugby.matches.models import Match, Seat, prepared

# They never change after kick-off and no call needs them, so they are read only if they are asked for.
_DEFERRED = ("packed_squad", "player_ids")


def read(match_id: str, *, lock: bool) -> tuple[Match, tuple[Seat, Seat]]:
    """In one query, so that the match and its seats agree. Raises `Match.DoesNotExist`."""
    if not (rows := list(prepared.select(_locked_seats if lock else _seats, match_id))):
        raise Match.DoesNotExist(f"There is no match {match_id!r}.")
    split = len(_columns(Seat))
    home, away = (Seat.from_db(DEFAULT_DB_ALIAS, _columns(Seat), row[:split]) for row in rows)
    return Match.from_db(DEFAULT_DB_ALIAS, _columns(Match), rows[0][split:]), (home, away)


def values(row: Model) -> dict[str, Any]:
    """A JSON column's value is copied, so that `changed` notices a change made inside it."""
    found = vars(row).copy()
    for name, value in found.items():
        if type(value) in (dict, list):
            found[name] = deepcopy(value)
    return found


def changed(row: Model, as_read: dict[str, Any]) -> list[str]:
    return [name for name, value in as_read.items() if getattr(row, name) != value]


@cache
def _columns(model: type[Model]) -> list[str]:
    return [field.attname for field in model._meta.concrete_fields if field.name not in _DEFERRED]


def _seats() -> QuerySet[Seat, Any]:
    of_the_match = (f"match__{name}" for name in _columns(Match))
    return Seat.objects.filter(match_id=prepared.PARAMETER).values_list(*_columns(Seat), *of_the_match)


def _locked_seats() -> QuerySet[Seat, Any]:
    # SQLite has no row locks: there a transaction holds the whole database.
    return _seats().select_for_update(no_key=True)
