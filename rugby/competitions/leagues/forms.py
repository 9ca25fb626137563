"""Setting a league up, moving a deadline, and a manager's game plan."""

from typing import Any

from django import forms

from rugby.accounts.models import Manager
from rugby.accounts.time_zones import parse_zone
from rugby.competitions import limits
from rugby.competitions.forms import SetUpForm, StartTimeForm
from rugby.competitions.leagues import organising, reminders
from rugby.competitions.models import Competition, Kind, LeagueEntry, LeagueSeason, Shape
from rugby.competitions.models.league import RoundLength
from rugby.engine.rules.edition import Length
from rugby.matches.game_plans.forms import PlanQuestions
from rugby.matches.models import Pace

_LIVE, _BY_PLANS = "live", "plans"


class LeagueForm(SetUpForm):
    round_days = forms.TypedChoiceField(
        label="Rounds",
        choices=RoundLength.choices,
        coerce=int,
        initial=RoundLength.WEEK,
        help_text="Each club plays once in a round. Four clubs take 6 rounds, and ten take 18.",
    )
    size = forms.TypedChoiceField(
        choices=[(0, "To fit whoever joins"), *((n, f"At least {n} clubs") for n in limits.LEAGUE_SIZES[1:])],
        coerce=int,
        help_text="The computer’s clubs make up the number: at least 3, or 4 with a play-off.",
    )
    play_off = forms.ChoiceField(
        label="Play-off for the top four",
        choices=[("", "None: the table decides"), (_LIVE, "Played live"), (_BY_PLANS, "Plan against plan")],
    )

    field_order = ["name", "round_days", "size", "play_off"]

    class Meta(SetUpForm.Meta):
        fields = [*SetUpForm.Meta.fields, "size"]

    def __init__(self, *args: Any) -> None:
        league = Competition(
            kind=Kind.LEAGUE,
            shape=Shape.LEAGUE,
            seeded_by_rating=False,
            length=Length.FULL,
            pace=Pace.STANDARD,
        )
        super().__init__(*args, instance=league)
        self.fields["pace"].label = "Pace, when two managers meet"

    def create(self, by: Manager) -> Competition:
        play_off, days = self.cleaned_data["play_off"], self.cleaned_data["round_days"] or RoundLength.WEEK
        self.instance.shape = Shape.LEAGUE_WITH_PLAY_OFF if play_off else Shape.LEAGUE
        season = LeagueSeason(round_days=days, play_off_by_plans=play_off == _BY_PLANS)
        season.set_time_zone(parse_zone(self.data.get("zone", "")))
        return organising.create(self.instance, season, by)


class DeadlineForm(StartTimeForm):
    seen = forms.IntegerField(required=False, widget=forms.HiddenInput)  # `LeagueSeason.deadlines_set`

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        at = self.fields["at"]
        at.label, at.required = "Move this round’s deadline to", True
        at.error_messages["required"] = "Pick a date and a time."


class PlanForm(PlanQuestions):
    allows_early_play = forms.BooleanField(
        label="Let home managers play against my plan at any time",
        help_text="Otherwise they wait for the round’s second half, which leaves you time to meet them live.",
        required=False,
    )
    wants_reminders = forms.BooleanField(
        label="Email me before a deadline if I haven’t played", required=False
    )

    def __init__(self, entry: LeagueEntry, manager: Manager | None, data: Any = None) -> None:
        wishes = {name: getattr(entry, name) for name in self.base_fields}
        super().__init__(entry.plan, wishes, data)
        self.entry = entry
        if not reminders.can_be_reminded(manager):
            del self.fields["wants_reminders"]

    def save(self) -> None:
        self.entry.plan = self.cleaned_plan()
        wishes = {field.name: self.cleaned_data[field.name] for field in self.other_fields()}
        # Only these columns: the worker marks a reminder as sent without locking the competition.
        LeagueEntry.objects.update_or_create(
            entrant_id=self.entry.pk, defaults={"stored_plan": self.entry.stored_plan, **wishes}
        )
