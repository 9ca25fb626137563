"""What people make is theirs until they publish it.

A competition or a match opens for anyone who has its address, which can't be guessed. So it is private for as
long as nothing public leads to it, and every list, profile, API answer and big screen must use `listed`.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from django.apps import apps
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest

from rugby.clubs.models import Club
from rugby.matches.models import Occasion, Seat
from rugby.visibility import opened_links

Rows = TypeVar("Rows", bound=QuerySet[Any])


def listed(rows: Rows, viewer_id: int | None = None) -> Rows:
    """Keep those that anyone may be led to and, given a manager, those that are that manager's own."""
    return rows.filter(_RULES[rows.model._meta.label](viewer_id))


def may_link_to(row: QuerySet[Any], link_id: str, request: HttpRequest) -> bool:
    """Whether a page may lead to one thing: it is listed for this visitor, or they have opened its link."""
    return link_id in opened_links.of(request) or listed(row, request.user.pk).exists()


def _clubs(viewer_id: int | None) -> Q:
    return Q(pk__in=Club.objects.visible_to(viewer_id).values("pk"))


def _competitions(viewer_id: int | None) -> Q:
    """A World Series' tournaments are never public."""
    if viewer_id is None:
        return Q(is_public=True)
    competitions = apps.get_model("competitions.Competition")._default_manager
    own = Q(organiser=viewer_id)
    for role in "entrants__manager", "latecomers__manager", "series_tournament__series__manager":
        own |= Q(pk__in=competitions.filter(**{role: viewer_id}).values("pk"))
    return Q(is_public=True) | own


def _matches(viewer_id: int | None) -> Q:
    """A match shows its team sheets, so it is listed only where its managers have agreed to that."""
    seats = Seat.objects.filter(match=OuterRef("pk"))
    # A hidden starter club has nothing private in it. A seat whose club has been deleted may have.
    public_clubs = Club.objects.listed() | Club.objects.filter(is_starter=True)
    fields_a_private_club = Exists(seats.filter(~Exists(public_clubs.filter(pk=OuterRef("club")))))
    filed = apps.get_model("clubhouses.ClubhouseMatch")._default_manager.filter(match=OuterRef("pk"))
    public = (
        Q(occasion=Occasion.FRIENDLY) & (Q(from_lobby=True) | ~fields_a_private_club & ~Exists(filed))
        | Q(occasion=Occasion.EXHIBITION)
        | Q(fixture__competition__is_public=True)
    )
    # A lesson or a daily challenge is reached from its own page, and is in no list of matches.
    own = Q(Exists(seats.filter(manager=viewer_id)), exercise="")
    return public if viewer_id is None else public | own


# By the model's label, because competitions come later than this package in the order of imports.
_RULES: dict[str, Callable[[int | None], Q]] = {
    "clubs.Club": _clubs,
    "competitions.Competition": _competitions,
    "matches.Match": _matches,
}
