"""Tournaments and leagues in the admin. A host uses the organiser's functions, and sees no seed."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from django.contrib import admin, messages
from django.db.models import Model, QuerySet
from django.http import HttpRequest

from rugby.accounts.guests import current_manager
from rugby.accounts.models import Manager
from rugby.competitions import organiser, tidying
from rugby.competitions.models import (
    ORGANISED_KINDS,
    Competition,
    Entrant,
    Fixture,
    Latecomer,
    Status,
)
from rugby.competitions.tournaments import actions as tournaments
from rugby.guards.admin_permissions import ReadOnly
from rugby.matches.refusal import RefusedError

Row = TypeVar("Row", bound=Model)


class OrganisingAdmin(ReadOnly, admin.ModelAdmin[Row]):
    """Nothing is edited by a form, since every change must hold the competition's lock."""

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_organise_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("competitions.change_competition")

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # Django allows a filter on any column, and `?seed__startswith=` would spell out a seed.
        return lookup in {f"{name}__exact" for name in self.list_filter}

    def act(
        self,
        request: HttpRequest,
        rows: Iterable[Row],
        done: str,
        action: Callable[[Row, Manager | None], object],
    ) -> None:
        """Apply the action to each row, and tell the admin whether it was `done` or why not."""
        for row in rows:
            try:
                action(row, current_manager(request))
            except RefusedError as refusal:
                messages.warning(request, f"{row}: {refusal}")
            else:
                self.log_change(request, row, f"{done.capitalize()}.")
                messages.success(request, f"{row}: {done}.")


class EntrantInline(ReadOnly, admin.TabularInline[Entrant, Competition]):
    model = Entrant
    fields = ["club_name", "manager_name", "place"]
    can_delete = False


@admin.register(Competition)
class CompetitionAdmin(OrganisingAdmin[Competition]):
    list_display = ["name", "kind", "status", "is_paused", "organiser", "size", "is_public", "created_at"]
    list_filter = ["kind", "status", "is_public"]
    list_select_related = ["organiser"]
    search_fields = ["id", "name"]
    ordering = ["-created_at"]
    fields = [
        *("name", "kind", "status", "is_paused", "organiser", "is_public", "shape", "size", "club_rule"),
        *(
            "length",
            "pace",
            "carries_over",
            "allows_bots",
            "created_at",
            "starts_at",
            "started_at",
            "finished_at",
        ),
    ]
    inlines = [EntrantInline]
    actions = ["start", "pause", "resume", "cancel", "erase"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Competition]:
        return Competition.objects.organised()

    def has_erase_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("competitions.delete_competition")

    @admin.action(description="Start now", permissions=["organise"])
    def start(self, request: HttpRequest, queryset: QuerySet[Competition]) -> None:
        self.act(request, queryset, "started", lambda each, by: organiser.start(each.pk, by))

    @admin.action(description="Pause the selected tournaments", permissions=["organise"])
    def pause(self, request: HttpRequest, queryset: QuerySet[Competition]) -> None:
        self.act(request, queryset, "paused", lambda each, by: tournaments.pause(each.pk, by))

    @admin.action(description="Resume the selected tournaments", permissions=["organise"])
    def resume(self, request: HttpRequest, queryset: QuerySet[Competition]) -> None:
        self.act(request, queryset, "resumed", lambda each, by: tournaments.resume(each.pk, by))

    @admin.action(description="Cancel, and stop any match that is on", permissions=["organise"])
    def cancel(self, request: HttpRequest, queryset: QuerySet[Competition]) -> None:
        self.act(request, queryset, "cancelled", lambda each, by: organiser.cancel(each.pk, by))

    @admin.action(description="Delete for good, if finished or cancelled", permissions=["erase"])
    def erase(self, request: HttpRequest, queryset: QuerySet[Competition]) -> None:
        def delete(competition: Competition, _: Manager | None) -> None:
            if not competition.over:
                raise RefusedError("Cancel it first.")
            tidying.delete(queryset.filter(pk=competition.pk))

        self.act(request, queryset, "deleted", delete)


@admin.register(Entrant)
class EntrantAdmin(OrganisingAdmin[Entrant]):
    list_display = fields = ("club_name", "manager", "competition", "place", "joined_at")
    list_filter = ["competition__status"]
    list_select_related = ["manager", "competition"]
    search_fields = ["competition__id", "competition__name", "club_name", "manager_name"]
    ordering = ["-pk"]
    actions = ["remove", "hand_over"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Entrant]:
        return Entrant.objects.filter(competition__kind__in=ORGANISED_KINDS)

    @admin.action(description="Remove the selected entrants’ managers", permissions=["organise"])
    def remove(self, request: HttpRequest, queryset: QuerySet[Entrant]) -> None:
        self.act(
            request,
            queryset,
            "manager removed",
            lambda each, by: organiser.remove(each.competition_id, by, _manager_of(each)),
        )

    @admin.action(description="Make the selected entrant’s manager the organiser", permissions=["organise"])
    def hand_over(self, request: HttpRequest, queryset: QuerySet[Entrant]) -> None:
        self.act(
            request,
            queryset,
            "made organiser",
            lambda each, by: organiser.hand_over(each.competition_id, by, _manager_of(each)),
        )


@admin.register(Latecomer)
class LatecomerAdmin(OrganisingAdmin[Latecomer]):
    list_display = fields = ("manager", "competition", "asked_at")
    list_select_related = ["manager", "competition"]
    actions = ["give_place"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Latecomer]:
        return Latecomer.objects.filter(competition__status=Status.RUNNING)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """The admin won't delete a manager unless it may delete all that goes with them."""
        return self.has_organise_permission(request) or request.user.has_perm("accounts.delete_manager")

    @admin.action(description="Give each one of the computer’s places", permissions=["organise"])
    def give_place(self, request: HttpRequest, queryset: QuerySet[Latecomer]) -> None:
        self.act(
            request,
            queryset,
            "given a place",
            lambda each, by: organiser.give_place(each.competition_id, by, each.manager_id),
        )


@admin.register(Fixture)
class FixtureAdmin(OrganisingAdmin[Fixture]):
    list_display = fields = (
        "competition",
        "round",
        "home",
        "home_points",
        "away_points",
        "away",
        "stage",
        "match",
    )
    list_filter = ["stage"]
    list_select_related = ["competition", "home", "away", "match"]
    search_fields = ["competition__id", "competition__name"]
    ordering = ["-pk"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Fixture]:
        return Fixture.objects.filter(competition__kind__in=ORGANISED_KINDS)


def _manager_of(entrant: Entrant) -> int:
    if entrant.manager_id is None:
        raise RefusedError("The computer has that club.")
    return entrant.manager_id
