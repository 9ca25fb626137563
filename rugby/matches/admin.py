"""Matches in the admin: to look at and to stop. Hosts play too, so no secret is shown."""

from contextlib import suppress
from typing import Any

from django.contrib import admin, messages
from django.db.models import Min, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.text import smart_split, unescape_string_literal

from rugby.guards.admin_permissions import ReadOnly, ReadOnlyInline
from rugby.matches.live import changes
from rugby.matches.models import Advice, Ending, Match, MatchReview, SavedPlan, Seat
from rugby.matches.play import rulings


class SeatInline(ReadOnlyInline, admin.TabularInline[Seat, Match]):
    model = Seat
    fields = [
        "side",
        "club_name",
        "manager_name",
        "manager",
        "computer",
        "has_called",
        "misses",
        "stand_in",
        "assistant",
    ]


class AdviceInline(ReadOnlyInline, admin.TabularInline[Advice, Match]):
    model = Advice
    fields = ["side", "turn"]


class StatusFilter(admin.SimpleListFilter):
    title = parameter_name = "status"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("live", "live"), *Ending.choices]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Match]) -> QuerySet[Match]:
        chosen = self.value()
        return queryset.filter(ending="" if chosen == "live" else chosen) if chosen else queryset


@admin.register(Match)
class MatchAdmin(ReadOnly, admin.ModelAdmin[Match]):
    list_display = ["id", "home", "score", "away", "status", "rated", "length", "started_at"]
    list_filter = [StatusFilter, "rated", "knock_out", "length", "occasion", "simulated"]
    search_fields = ["id"]  # and the seats' names: see `get_search_results`
    ordering = ["-started_at"]
    fields = [
        "score",
        "status",
        "winner",
        "turn",
        "pace",
        "rated",
        "knock_out",
        "length",
        "occasion",
        "simulated",
        "rules_version",
        "retry_of",
        "started_at",
        "finished_at",
    ]
    inlines = [SeatInline, AdviceInline]
    actions = ["stop"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        return Match.objects.for_lists().exclude(sealed_until__gt=timezone.now())

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Match], search_term: str
    ) -> tuple[QuerySet[Match], bool]:
        """Every word or quoted phrase must be in the id, or in the name of a manager or a club."""
        for word in smart_split(search_term):
            with suppress(ValueError):  # It isn't in quotes.
                word = unescape_string_literal(word)
            by_id = Match.objects.filter(pk__icontains=word).values("pk")
            found = by_id.union(_with_name("manager_name", word), _with_name("club_name", word), all=True)
            queryset = queryset.filter(pk__in=found)
        return queryset, False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # Django allows a filter on any column, and `?seed__startswith=` would spell out a live seed.
        return lookup in ("status", *(f"{name}__exact" for name in self.list_filter[1:]))

    def has_delete_permission(self, request: HttpRequest, obj: Match | None = None) -> bool:
        return False

    def has_stop_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("matches.change_match")

    def score(self, match: Match) -> str:
        return "{}–{}".format(*match.counted_score)

    def status(self, match: Match) -> str:
        return match.get_ending_display() or "live"

    @admin.action(description="Stop the selected matches, with no result", permissions=["stop"])
    def stop(self, request: HttpRequest, queryset: QuerySet[Match]) -> None:
        stopped, handed_over = 0, False
        for match in queryset.filter(finished_at=None):
            ruling = rulings.finish_by_plans if match.terms.occasion.is_competition else rulings.stop
            game = ruling(match.pk)
            if not game.match.over:
                self.log_change(request, match, "Handed to the computer.")
                messages.info(request, f"{match} is a competition’s, so the computer is playing it out.")
                handed_over = True
            elif game.match.ending == Ending.STOPPED:  # It may have just ended by itself.
                self.log_change(request, match, "Stopped.")
                stopped += 1
            changes.announce(game)
        if stopped:
            messages.success(request, f"Stopped {stopped} {'match' if stopped == 1 else 'matches'}.")
        elif not handed_over:
            messages.warning(request, "Nothing was stopped: those matches are already over.")


@admin.register(MatchReview)
class ReviewAdmin(ReadOnly, admin.ModelAdmin[MatchReview]):
    """A review that is deleted is worked out again when it is next asked for."""

    list_display = ["match", "status", "home", "away", "queued_at"]
    fields = ["match", "status", "home", "away", "queued_at"]
    list_filter = ["status"]
    search_fields = ["match__id"]
    ordering = ["-queued_at"]

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup == "status__exact"

    def view_on_site(self, review: MatchReview) -> str:
        return reverse("match", args=[review.pk], fragment="review")

    @admin.display(description="home accuracy", ordering="home_accuracy")
    def home(self, review: MatchReview) -> str | None:
        return _percentage(review.home_accuracy)

    @admin.display(description="away accuracy", ordering="away_accuracy")
    def away(self, review: MatchReview) -> str | None:
        return _percentage(review.away_accuracy)


@admin.register(SavedPlan)
class SavedPlanAdmin(ReadOnly, admin.ModelAdmin[SavedPlan]):
    """Neither the plan nor its link is shown. Deleting one ends its link."""

    list_display = fields = ("manager", "club", "length")
    list_select_related = ["manager", "club"]
    search_fields = ["manager__display_name__spelt_like"]

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: SavedPlan | None = None) -> bool:
        """The admin won't delete a manager unless it may delete all that goes with them."""
        return super().has_delete_permission(request, obj) or request.user.has_perm("accounts.delete_manager")


def _with_name(field: str, word: str) -> QuerySet[Seat, Any]:
    """The ids of matches with such a name. The pattern is slow, so it is tried once for each name."""
    seats = Seat.objects.order_by()
    names = seats.values(field).annotate(name=Min(field)).filter(name__spelt_like=word).values("name")
    return seats.filter(**{f"{field}__in": names}).values("match")


def _percentage(share: float | None) -> str | None:
    return None if share is None else f"{share:.0%}"
