"""The lists on the home page and in the lobby, read once and shown to any number of visitors."""

from collections.abc import Callable, Iterable
from datetime import timedelta
from functools import cached_property
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.safestring import SafeString

from rugby.accounts import blocks
from rugby.matches.models import Challenge, Match, Occasion, Seat
from rugby.matches.models.match import RESULTS
from rugby.matches.play.challenges import playable
from rugby.visibility.rules import listed

SHOWN = {"challenges": 8, "live": 8, "results": 5}
# Only this many results are listed, so that counting the pages stays quick. Profiles list older ones.
RECENT = 300
# A match can wait a day to start or, against the computer, for a call. It is listed as live for this long.
IDLE = timedelta(minutes=5)

HOME_SECTIONS = ("resume", "live", "results")
LOBBY_SECTIONS = ("resume", "challenges", "live", "results")


def challenges(viewer_id: int | None = None) -> QuerySet[Challenge]:
    offered = Challenge.objects.listed().with_presence()
    if viewer_id is not None:
        offered = offered.exclude(challenger__in=blocks.kept_from(viewer_id))
    return playable(offered).select_related("challenger__rating")


def moving(idle: timedelta = IDLE) -> Q:
    """Select the live matches that have a countdown running, or that have moved within the last `idle`."""
    return Q(pace__isnull=False, waiting_to_start=False) | Q(countdown_from__gt=timezone.now() - idle)


def live() -> QuerySet[Match]:
    """Matches between two people come first."""
    matches = listed(Match.objects.live()).from_the_toss().filter(moving()).for_lists()
    return matches.alias(alone=Q(pace=None)).order_by("alone", "-started_at")


def results() -> QuerySet[Match]:
    played = Match.objects.finished().played_live().from_the_toss().exclude(occasion=Occasion.EXHIBITION)
    return listed(played).filter(ending__in=RESULTS).for_lists()[:RECENT]


def to_resume(manager_id: int) -> QuerySet[Match]:
    # Begins from the few live matches, and not from all that this manager has ever played.
    seated = Exists(Seat.objects.filter(match=OuterRef("pk"), manager=manager_id))
    # A lesson and a daily challenge have their own cards on the home page.
    return Match.objects.live().filter(seated, exercise="").for_lists()


LISTS: dict[str, Callable[[], QuerySet[Any]]] = {"challenges": challenges, "live": live, "results": results}


class Listings:
    """The lists at one moment. Whatever visitors have in common is read and rendered only once."""

    def __init__(self) -> None:
        self._rows: dict[str, list[Challenge | Match]] = {}
        self._shared: dict[str, SafeString] = {}

    def sections(self, names: Iterable[str], manager_id: int | None) -> dict[str, SafeString]:
        return {name: self._section(name, manager_id) for name in names}

    def _section(self, name: str, manager_id: int | None) -> SafeString:
        if manager_id is not None and self._differs_for(name, manager_id):
            return self._render(name, manager_id)
        if name not in self._shared:
            self._shared[name] = self._render(name, None)
        return self._shared[name]

    def _differs_for(self, name: str, manager_id: int) -> bool:
        if name == "resume":
            return manager_id in self._playing_or_challenging
        return name == "challenges" and (manager_id in self._makers or manager_id in self._kept_from_makers)

    def _render(self, name: str, manager_id: int | None) -> SafeString:
        if name == "resume":
            context = _own_matches_and_challenges(manager_id) if manager_id else {}
        else:
            rows = self._list(name)
            if name == "challenges" and manager_id in self._kept_from_makers:
                rows = list(challenges(manager_id)[: SHOWN[name] + 1])
            context = {"rows": rows[: SHOWN[name]], "more": rows[SHOWN[name] :]}
        return render_to_string(f"lobby/lists/{name}.html", context | {"list": name, "me": manager_id})

    def _list(self, name: str) -> list[Challenge | Match]:
        if name not in self._rows:
            self._rows[name] = list(LISTS[name]()[: SHOWN[name] + 1])
        return self._rows[name]

    @cached_property
    def _makers(self) -> set[int]:
        return {row.challenger_id for row in self._list("challenges") if isinstance(row, Challenge)}

    @cached_property
    def _kept_from_makers(self) -> set[int]:
        """The managers from whom a block hides one of the challenges on show."""
        return blocks.kept_from(*self._makers)

    @cached_property
    def _playing_or_challenging(self) -> set[int | None]:
        """The managers who are playing, waiting for a challenge to be accepted, or have one to answer."""
        return {
            *Match.objects.live().order_by().values_list("seats__manager", flat=True),
            *Challenge.objects.open().order_by().values_list("challenger", flat=True),
            *Challenge.objects.open().order_by().values_list("invited", flat=True),
        }


def _own_matches_and_challenges(manager_id: int) -> dict[str, object]:
    invitations = Challenge.objects.open().filter(invited=manager_id).select_related("club", "challenger")
    own = Challenge.objects.open().filter(challenger=manager_id).select_related("club", "invited")
    return {
        "matches": to_resume(manager_id),
        "invitations": invitations,
        "challenges": own,
        "playable": playable(own),
    }
