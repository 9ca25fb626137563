"""How one list in the file is read from one table."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from django.db.models import Model, Q, QuerySet

from rugby.accounts.models import Manager
from rugby.clubhouses.models import Clubhouse
from rugby.clubs.models import Club
from rugby.matches.models.packing import FormatError

# The usual reasons for leaving a column out of the file.
CREDENTIAL = "It lets its holder in, or holds a link that does."
SECRET = "It would give away the dice, or a call or a fact that the game keeps hidden."
UNPACKED = "What it holds is written out under another name."
DERIVED = "It follows from what is exported."
BOOKKEEPING = "It keeps something running, and says nothing about the manager."

# A reference to one of these is written as its name. A reference to anything else is written as its id.
_NAMED = (Manager, Club, Clubhouse)


@dataclass(frozen=True)
class Section:
    """Only the `columns` that are named are written, so a new secret is never written by accident."""

    name: str
    model: type[Model]
    manager_lookups: str  # with spaces between them. A row is the manager's if any of them leads there
    columns: str  # with spaces between them
    # Every other column, under the reason for leaving it out.
    left_out: Mapping[str, str] = field(default_factory=dict)
    # Values that are worked out from a row, such as what a packed column holds.
    extras: Mapping[str, Callable[[Any], object]] = field(default_factory=dict)
    only: Q = field(default_factory=Q)
    batch_size: int = 200  # rows, which one task should write in under a second

    def rows(self, manager: Manager) -> QuerySet[Any]:
        every, own = self.model._default_manager.all(), Q()
        for lookup in self.manager_lookups.split():
            own |= Q(pk__in=every.filter(**{lookup: manager.pk}).values("pk"))
        return every.filter(own, self.only).order_by("pk")

    def describe(self, row: Model) -> dict[str, object]:
        described = {name: _column(row, name) for name in self.columns.split()}
        for name, work_out in self.extras.items():
            try:
                described[name] = work_out(row)
            except FormatError as error:  # One damaged row mustn't cost the manager the rest.
                described[name] = str(error)
        return described


def _column(row: Model, name: str) -> object:
    if row._meta.get_field(name).related_model in _NAMED:
        return (other := getattr(row, name)) and str(other)
    return row.serializable_value(name)
