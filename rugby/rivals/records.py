"""Who a manager has played, and how those matches went."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Count, Exists, F, Max, OuterRef, Q, QuerySet

from rugby.accounts.models import Manager
from rugby.matches.models import Seat
from rugby.matches.models.match import RESULTS


@dataclass(frozen=True)
class Record:
    """One manager's results."""

    won: int = 0
    drawn: int = 0
    lost: int = 0
    last_played: datetime | None = None

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    def from_the_other_side(self) -> "Record":
        return Record(self.lost, self.drawn, self.won, self.last_played)


def by_manager(seats: QuerySet[Seat], against: list[int]) -> dict[int, Record]:
    """The results of those seats against any of those managers, by the seat's manager, the latest first.

    A match counts only if both of them made calls in it, so one against a game plan doesn't.
    """
    rivals_seat = Seat.objects.filter(match=OuterRef("match"), manager__in=against, has_called=True)
    counted = seats.filter(
        Exists(rivals_seat.exclude(pk=OuterRef("pk"))),
        manager__isnull=False,
        has_called=True,
        match__ending__in=RESULTS,
        match__first_turn=0,
    )
    totals = counted.values_list("manager").annotate(
        won=Count("pk", filter=Q(match__winner=F("side"))),
        drawn=Count("pk", filter=Q(match__winner=None)),
        lost=Count("pk", filter=Q(match__winner=1 - F("side"))),
        last_played=Max("match__finished_at"),
    )
    return {row[0]: Record(*row[1:]) for row in totals.order_by("-last_played")}


def between(manager: Manager, rival: Manager) -> Record:
    return by_manager(manager.seats.all(), against=[rival.pk]).get(manager.pk, Record())


def recent_rivals(manager: Manager, most: int) -> list[tuple[Manager, Record]]:
    """The manager's latest rivals, each with the manager's record against them.

    Only this manager's own blocks take a rival off the list, or it would give the rival's block away.
    """
    theirs = Seat.objects.filter(match__in=manager.seats.values("match"), manager__is_active=True)
    theirs = theirs.exclude(manager__in=manager.blocks.values("blocked"))
    latest = list(by_manager(theirs, against=[manager.pk]).items())[:most]
    rivals = Manager.objects.in_bulk([pk for pk, _ in latest])
    return [(rivals[pk], record.from_the_other_side()) for pk, record in latest if pk in rivals]
