"""The choices that start a series, and those about its squad."""

from typing import Any

from django import forms
from django.http import QueryDict

from rugby.accounts.models import Manager
from rugby.clubs.models import Club as StoredClub
from rugby.coaching.computer import Level
from rugby.engine.squad import STARTERS, Pronoun, Skill
from rugby.guards.stale_forms.forms import SavesChanges
from rugby.guards.stale_forms.merge import Values
from rugby.series.models import Duty
from rugby.series.models.series import KIND_CHOICES, LEVEL_CHOICES
from rugby.series.world import contracts, selection
from rugby.series.world.club import Club
from rugby.series.world.dilemmas.kinds import Answer
from rugby.series.world.styles import Focus, Signing

START, BENCH, HOME = "start", "bench", "home"


class StartForm(forms.Form):
    """Each kind of series has its own list of clubs, and the page shows the one for the kind chosen."""

    kind = forms.TypedChoiceField(choices=KIND_CHOICES, coerce=Pronoun, initial=Pronoun.HE.value)
    level = forms.TypedChoiceField(choices=LEVEL_CHOICES, coerce=Level, initial=Level.MEDIUM.value)

    def __init__(self, manager: Manager | None, data: QueryDict | None) -> None:
        super().__init__(data)
        visible = StoredClub.objects.not_hidden().defer("line_up")
        own = list(visible.filter(owner=manager).order_by("pk")) if manager else []
        starters = [club for club in visible.starters() if club not in own]
        self._clubs = {
            kind: [*own, *(club for club in starters if club.pronoun in (kind, Pronoun.THEY))]
            for kind, _ in KIND_CHOICES
        }
        for kind, clubs in self._clubs.items():
            suggested = next((club for club in clubs if club.is_starter), clubs[0] if clubs else None)
            self.fields[f"club_{kind}"] = forms.CharField(required=False, initial=suggested and suggested.pk)

    @property
    def club_lists(self) -> list[tuple[str, forms.BoundField, list[StoredClub]]]:
        return [(kind, self[f"club_{kind}"], clubs) for kind, clubs in self._clubs.items()]

    def clean(self) -> dict[str, Any]:
        if kind := self.cleaned_data.get("kind"):
            chosen = self.cleaned_data.get(f"club_{kind}")
            self.cleaned_data["club"] = next((c for c in self._clubs[kind] if str(c.pk) == chosen), None)
            if self.cleaned_data["club"] is None:
                raise forms.ValidationError("Pick a starter club of that kind, or one of your own.")
        return self.cleaned_data

    @property
    def chosen(self) -> dict[str, Any]:
        data = self.cleaned_data
        return {"club": data["club"], "pronoun": data["kind"], "level": data["level"]}


class DecisionForm(forms.Form):
    """The decisions that may be sent with Continue: an answer to a dilemma, or a job to take."""

    answer = forms.TypedChoiceField(
        choices=[(answer.value, answer.value) for answer in Answer],
        coerce=Answer,
        required=False,
        empty_value=None,
    )
    job = forms.IntegerField(required=False)  # a club's id


class TeamForm(SavesChanges, forms.Form):
    """A field for each player. One who is injured or banned has no buttons, but an old page may name them."""

    conflict_message = "Moved to %(stored)s since you opened this page. Save again to replace that."

    def __init__(self, club: Club, data: QueryDict | None = None) -> None:
        super().__init__(data)
        self._ids = {f"player_{player.id}": player.id for player in club.players}
        self._out = {f"player_{player.id}" for player in club.players if not player.available}
        sheet = selection.team_sheet(club).ids
        roles = dict.fromkeys(sheet[:STARTERS], START) | dict.fromkeys(sheet[STARTERS:], BENCH)
        for name, player_id in self._ids.items():
            self.fields[name] = forms.ChoiceField(
                choices=[(START, "Start"), (BENCH, "Bench"), (HOME, "Home")],
                required=False,
                initial="" if name in self._out else roles.get(player_id, HOME),
            )

    def reconcile(self, seen: list[Values], typed: Values, stored: Values) -> tuple[Values, list[str]]:
        merged, conflicts = super().reconcile(seen, typed, stored)
        # The refusal that names the injury or the ban says more than a conflict would.
        return merged, [name for name in conflicts if name not in self._out]

    def picked(self, role: str) -> list[int]:
        return [player_id for name, player_id in self._ids.items() if self.cleaned_data[name] == role]


class TrainingForm(SavesChanges, forms.Form):
    focus = forms.TypedChoiceField(
        choices=[("", "Assistant’s choice"), *((focus.value, focus.capitalize()) for focus in Focus)],
        coerce=Focus,
        required=False,
        empty_value=None,
    )

    def __init__(self, club: Club, data: QueryDict | None = None) -> None:
        super().__init__(data, initial={"focus": club.policy.focus or "", "resting": list(club.resting)})
        self.fields["resting"] = forms.TypedMultipleChoiceField(
            choices=[(player.id, player.name) for player in club.players],
            coerce=int,
            required=False,
            error_messages={"invalid_choice": "One of those players has left the club."},
        )


class PlayerForm(forms.Form):
    player = forms.IntegerField()


class ReleaseForm(PlayerForm):
    cost = forms.IntegerField(required=False)  # as the page showed it


class SkillForm(PlayerForm):
    skill = forms.TypedChoiceField(choices=[(skill.value, skill.value) for skill in Skill], coerce=Skill)

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data)
        for skill in Skill:  # The page sends the cost that it showed for each.
            self.fields[f"cost_{skill}"] = forms.IntegerField(required=False)


class ContractForm(PlayerForm):
    seasons = forms.IntegerField(min_value=min(contracts.LENGTHS), max_value=max(contracts.LENGTHS))

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data)
        for seasons in contracts.LENGTHS:  # The page sends the wage that it showed for each.
            self.fields[f"wage_{seasons}"] = forms.IntegerField(required=False)


class DutyForm(forms.Form):
    duty = forms.TypedChoiceField(choices=Duty.choices, coerce=Duty)
    to_assistant = forms.BooleanField(required=False)


class SigningForm(forms.Form):
    signing = forms.TypedChoiceField(choices=[(rule.value, rule.value) for rule in Signing], coerce=Signing)
