"""Leagues in the admin. No screen shows a game plan, since hosts play too."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from rugby.accounts.models import Manager
from rugby.competitions.admin import OrganisingAdmin
from rugby.competitions.leagues import organising
from rugby.competitions.models import LeagueEntry, LeagueSeason


class NewDeadlineForm(forms.Form):
    to = forms.DateTimeField(
        label="New deadline",
        help_text="In your own time. Later rounds move with it.",
        widget=forms.DateTimeInput({"type": "datetime-local"}),
    )
    seen = forms.IntegerField(required=False, widget=forms.HiddenInput)

    def __init__(self, season: LeagueSeason, data: Any) -> None:
        super().__init__(data, initial={"seen": season.deadlines_set})


class ReplacementForm(forms.Form):
    manager_id = forms.TypedChoiceField(label="Manager who goes", coerce=int)
    latecomer_id = forms.TypedChoiceField(
        label="Newcomer", coerce=int, help_text="Whoever has asked for a place, on the league’s own page."
    )

    def __init__(self, season: LeagueSeason, data: Any) -> None:
        super().__init__(data)
        managed, waiting = season.competition.entrants.exclude(manager=None), season.competition.latecomers
        choices = {
            "manager_id": [(each.manager_id, f"{each.manager_name} ({each})") for each in managed],
            "latecomer_id": [(each.manager_id, str(each)) for each in waiting.select_related("manager")],
        }
        for name, field in self.fields.items():
            assert isinstance(field, forms.ChoiceField)
            field.choices = choices[name]


@admin.register(LeagueSeason)
class LeagueSeasonAdmin(OrganisingAdmin[LeagueSeason]):
    list_display = ["name", "number", "status", "round", "deadline", "round_days"]
    fields = [
        "competition",
        "number",
        "round",
        "opened_at",
        "deadline",
        "is_closed",
        "round_days",
        "play_off_by_plans",
    ]
    list_filter = ["competition__status"]
    list_select_related = ["competition"]
    search_fields = ["competition__id", "competition__name"]
    ordering = ["-competition__created_at"]
    actions = ["move_deadline", "end_round", "replace_manager", "next_season"]

    @admin.display(ordering="competition__name")
    def name(self, season: LeagueSeason) -> str:
        return season.competition.name

    def status(self, season: LeagueSeason) -> str:
        return season.competition.get_status_display()

    @admin.action(description="Move this round’s deadline", permissions=["organise"])
    def move_deadline(self, request: HttpRequest, queryset: QuerySet[LeagueSeason]) -> HttpResponse | None:
        return self._ask(request, queryset, NewDeadlineForm, "deadline moved", organising.move_deadline)

    @admin.action(description="End this round now, by the game plans", permissions=["organise"])
    def end_round(self, request: HttpRequest, queryset: QuerySet[LeagueSeason]) -> None:
        self.act(
            request, queryset, "round ended", lambda each, by: organising.move_deadline(each.pk, by, None)
        )

    @admin.action(description="Replace a manager", permissions=["organise"])
    def replace_manager(self, request: HttpRequest, queryset: QuerySet[LeagueSeason]) -> HttpResponse | None:
        return self._ask(request, queryset, ReplacementForm, "manager replaced", organising.replace_manager)

    @admin.action(description="Start the next season", permissions=["organise"])
    def next_season(self, request: HttpRequest, queryset: QuerySet[LeagueSeason]) -> None:
        self.act(
            request,
            queryset,
            "next season started",
            lambda each, by: organising.start_next_season(each.pk, by),
        )

    def _ask(
        self,
        request: HttpRequest,
        queryset: QuerySet[LeagueSeason],
        form_class: Callable[[LeagueSeason, Any], forms.Form],
        done: str,
        action: Callable[..., None],
    ) -> HttpResponse | None:
        """Show a form for one league, and once it is valid call the action with the form's fields."""
        if len(seasons := list(queryset[:2])) != 1:
            messages.warning(request, "Select one league for that.")
            return None
        form = form_class(seasons[0], request.POST if "apply" in request.POST else None)

        def apply(season: LeagueSeason, by: Manager | None) -> None:
            action(season.pk, by, **form.cleaned_data)

        if form.is_valid():
            self.act(request, seasons, done, apply)
            return None
        context = {"title": seasons[0], "opts": self.opts, "form": form, "season": seasons[0]}
        return TemplateResponse(
            request, "admin/competitions/ask.html", self.admin_site.each_context(request) | context
        )


@admin.register(LeagueEntry)
class LeagueEntryAdmin(OrganisingAdmin[LeagueEntry]):
    list_display = fields = ("entrant", "league", "allows_early_play", "wants_reminders", "waiting_since")
    list_select_related = ["entrant__competition"]
    search_fields = ["entrant__competition__name", "entrant__manager_name"]
    ordering = ["-pk"]

    def league(self, entry: LeagueEntry) -> str:
        return entry.entrant.competition.name
