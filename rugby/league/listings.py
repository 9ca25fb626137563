"""The lists on the home page and in the lobby, read once and shown to any number of visitors."""

from collections.abc import Iterable
from datetime import timedelta
from functools import cached_property

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.safestring import SafeString

from rugby.matches.models import Challenge, Match, Seat
from rugby.matches.models.match import RESULTS

SHOWN = 8
# A match against the computer waits a day for its manager, and is no fun to watch meanwhile.
IDLE = timedelta(minutes=5)

HOME_SECTIONS = ("resume", "live", "results")
LOBBY_SECTIONS = ("resume", "challenges", "live", "results")


def challenges() -> QuerySet[Challenge]:
    return Challenge.objects.listed().select_related("challenger__rating")


def live() -> QuerySet[Match]:
    """Matches between two people come first."""
    being_played = Q(pace__isnull=False) | Q(countdown_from__gt=timezone.now() - IDLE)
    matches = Match.objects.live().filter(being_played).for_lists()
    return matches.alias(alone=Q(pace=None)).order_by("alone", "-started_at")


def results() -> QuerySet[Match]:
    return Match.objects.finished().filter(ending__in=RESULTS).for_lists()


def to_resume(manager_id: int) -> QuerySet[Match]:
    # Begins from the few live matches, and not from all that this manager has ever played.
    seated = Exists(Seat.objects.filter(match=OuterRef("pk"), manager=manager_id))
    return Match.objects.live().filter(seated).for_lists()


LISTS = {"challenges": challenges, "live": live, "results": results}


class Listings:
    """The lists at one moment. Whatever visitors have in common is read and rendered only once."""

    def __init__(self) -> None:
        self._rows: dict[str, list[Challenge | Match]] = {}
        self._shared: dict[str, SafeString] = {}

    def sections(self, names: Iterable[str], manager_id: int | None) -> dict[str, SafeString]:
        return {name: self._section(name, manager_id) for name in names}

    def _section(self, name: str, manager_id: int | None) -> SafeString:
        if manager_id is not None and self._concerns(name, manager_id):
            return self._render(name, manager_id)
        if name not in self._shared:
            self._shared[name] = self._render(name, None)
        return self._shared[name]

    def _concerns(self, name: str, manager_id: int) -> bool:
        if name == "resume":
            return manager_id in self._playing
        return any(isinstance(row, Challenge) and row.challenger_id == manager_id for row in self._list(name))

    def _render(self, name: str, manager_id: int | None) -> SafeString:
        if name == "resume":
            context = {"rows": to_resume(manager_id) if manager_id else (), "more": False}
        else:
            context = {"rows": self._list(name)[:SHOWN], "more": len(self._list(name)) > SHOWN}
        return render_to_string(f"league/lists/{name}.html", context | {"list": name, "me": manager_id})

    def _list(self, name: str) -> list[Challenge | Match]:
        if name not in self._rows:
            self._rows[name] = list(LISTS[name]()[: SHOWN + 1])
        return self._rows[name]

    @cached_property
    def _playing(self) -> set[int | None]:
        return set(Match.objects.live().order_by().values_list("seats__manager", flat=True))
