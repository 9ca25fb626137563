"""Setting a league up, moving a deadline, and a manager's game plan."""

from typing import Any

import msgspec
from django import forms

from rugby.accounts.models import Manager
from rugby.accounts.time_zones import parse_zone
from rugby.coaching.game_plan import GamePlan
from rugby.competitions import limits
from rugby.competitions.forms import SetUpForm, StartTimeForm
from rugby.competitions.leagues import organising, reminders
from rugby.competitions.leagues.plan_labels import QUESTIONS
from rugby.competitions.models import Competition, Kind, LeagueEntry, LeagueSeason, Shape
from rugby.competitions.models.league import RoundLength
from rugby.engine.rules.edition import Length
from rugby.guards.stale_forms.forms import SavesChanges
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


class PlanForm(SavesChanges, forms.Form):
    """A question that is left out keeps its answer."""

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
        super().__init__(data, initial=msgspec.to_builtins(entry.plan) | wishes)
        self.entry = entry
        for name, question in QUESTIONS.items():
            self.fields[name] = forms.ChoiceField(
                label=question.text,
                widget=forms.RadioSelect,
                choices=[(code, answer.name) for code, answer in question.answers.items()],
                required=False,
            )
        if not reminders.can_be_reminded(manager):
            del self.fields["wants_reminders"]

    def questions(self) -> list[tuple[forms.BoundField, list[tuple[object, str]]]]:
        """Each with its radio buttons, and what each of those does."""
        return [
            (self[name], [(button, question.answers[button.data["value"]].effect) for button in self[name]])
            for name, question in QUESTIONS.items()
        ]

    def wishes(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in QUESTIONS]

    def save(self) -> None:
        answers = {name: self.cleaned_data[name] or self.initial[name] for name in QUESTIONS}
        self.entry.plan = msgspec.convert(answers, GamePlan)
        wishes = {field.name: self.cleaned_data[field.name] for field in self.wishes()}
        # Only these columns: the worker marks a reminder as sent without locking the competition.
        LeagueEntry.objects.update_or_create(
            entrant_id=self.entry.pk, defaults={"stored_plan": self.entry.stored_plan, **wishes}
        )
