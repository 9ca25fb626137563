"""Series in the admin: to look at, to delete, and to edit a player of. The seed is hidden from admins."""

from contextlib import suppress

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.loader import render_to_string
from django.template.response import TemplateResponse
from django.urls import URLPattern, path

from rugby.guards.admin_permissions import ReadOnly, ReadOnlyInline
from rugby.series.admin_forms import SeriesPlayerForm
from rugby.series.models import Achievement, Award, Season, Series, SeriesClub
from rugby.series.play import deleting, player_renaming
from rugby.series.play.locking import StaleSeriesError, lock_series
from rugby.series.play.stored_world import read_clubs
from rugby.series.world.awards import Prize
from rugby.series.world.player import SeriesPlayer


class SeasonInline(ReadOnlyInline, admin.TabularInline[Season, Series]):
    model = Season
    fields = ["number", "club_name", "division", "place", "target", "points", "verdict", "champion"]


class AwardInline(ReadOnlyInline, admin.TabularInline[Award, Series]):
    model = Award
    fields = ["season", "division", "prize", "name"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Award]:
        return Award.objects.exclude(prize=Prize.TEAM)


@admin.register(Achievement)
class AchievementAdmin(ReadOnly, admin.ModelAdmin[Achievement]):
    list_display = ("__str__", "manager", "earned_at")
    list_select_related = ["manager"]
    search_fields = ["manager__username__spelt_like"]
    ordering = ["-earned_at"]

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return False


@admin.register(Series)
class SeriesAdmin(ReadOnly, admin.ModelAdmin[Series]):
    list_display = ("club_name", "manager", "pronoun", "level", "season", "tournament", "stage", "played_at")
    list_filter = ["pronoun", "level"]
    list_select_related = ["manager"]
    search_fields = ["id", "club_name__spelt_like", "manager__username__spelt_like"]
    ordering = ["-played_at"]
    fields = [*list_display, "simulating", "started_at", "players"]
    inlines = [SeasonInline, AwardInline]
    actions = ["purge"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Series]:
        return Series.objects.not_deleted().defer("packed_world")

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.edit_player)
        own = path("<slug:series_id>/players/<int:player_id>/", view, name="series_series_player")
        return [own, *super().get_urls()]

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup in ("pronoun__exact", "level__exact")

    def has_delete_permission(self, request: HttpRequest, obj: Series | None = None) -> bool:
        return False  # Django's own deletion would lock the database while it deleted thousands of rows.

    def has_clear_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("series.delete_series")

    def players(self, series: Series) -> str:
        clubs = sorted(read_clubs(series), key=lambda club: (club.id != series.club_id, club.name))
        return render_to_string("admin/series/clubs.html", {"series": series, "clubs": clubs})

    @admin.action(description="Delete the selected series", permissions=["clear"])
    def purge(self, request: HttpRequest, queryset: QuerySet[Series]) -> HttpResponse | None:
        if "sure" not in request.POST:
            return self._page(request, "delete", "Delete these series?", chosen=queryset)
        self.log_deletions(request, chosen := queryset.all())
        for series in chosen:
            deleting.delete(series.pk)
        messages.success(request, f"Deleted {len(chosen)} series.")
        return None

    def edit_player(self, request: HttpRequest, series_id: str, player_id: int) -> HttpResponse:
        if not request.user.has_perm("series.change_series"):
            raise PermissionDenied
        series = get_object_or_404(Series.objects.not_deleted(), pk=series_id)
        row, player = _find(series.clubs.all(), player_id)
        if request.method == "POST":
            form = self._save(request, series, row, player_id)
        else:
            form = SeriesPlayerForm(player)
        if form.is_valid():
            return redirect("admin:series_series_change", series_id)
        return self._page(request, "player", f"{player.name} of {row}", form=form, series=series)

    def _save(self, request: HttpRequest, series: Series, row: SeriesClub, player_id: int) -> forms.Form:
        with suppress(StaleSeriesError), lock_series(series.pk) as series:
            # The club's row too, since the result of a live match changes it without the series' lock.
            row, player = _find(series.clubs.filter(pk=row.pk).select_for_update(no_key=True), player_id)
            if (form := SeriesPlayerForm(player, request.POST)).is_valid():
                edited = form.edited()
                row.save_club(row.club.with_players([edited]))
                if edited.name != player.name:
                    player_renaming.rename(series, row.number, player, edited.name)
                changed = ", ".join(form.changed_data) or "nothing"
                self.log_change(request, series, f"Changed {changed} of {player.name}.")
                messages.success(request, f"Saved {edited.name}.")
            return form
        raise Http404

    def _page(self, request: HttpRequest, name: str, title: str, **context: object) -> HttpResponse:
        common = self.admin_site.each_context(request) | {"title": title, "opts": self.opts}
        return TemplateResponse(request, f"admin/series/{name}.html", common | context)


def _find(rows: QuerySet[SeriesClub], player_id: int) -> tuple[SeriesClub, SeriesPlayer]:
    for row in rows:
        for player in row.club.players:
            if player.id == player_id:
                return row, player
    raise Http404("That player is at none of the series' clubs.")
