"""Setting a competition up, joining one, and giving it a time. Only a name is ever required."""

from contextlib import suppress
from datetime import datetime
from typing import Any

from django import forms
from django.utils import timezone

from rugby.accounts.models import Manager
from rugby.accounts.name_rules import validate_name
from rugby.accounts.names import tidy
from rugby.accounts.nicknames import NicknameField
from rugby.accounts.time_zones import parse_zone
from rugby.clubs.models import Club
from rugby.clubs.pickers import TEAM_SHEET_NOTICE, ClubField
from rugby.competitions import entries, organiser
from rugby.competitions.models import ClubRule, Competition
from rugby.matches.models import Pace
from rugby.matches.refusal import RefusedError


class SetUpForm(forms.ModelForm[Competition]):
    """A choice that is left out or empty keeps the value that `instance` has."""

    class Meta:
        model = Competition
        fields = ["name", "length", "pace", "club_rule", "is_public"]
        labels = {"length": "Length of match", "is_public": "List it for anyone to join"}
        help_texts = {"is_public": "Otherwise only those who have the link can join."}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["name"].validators.append(validate_name)
        self.fields["pace"] = forms.TypedChoiceField(choices=Pace.choices, coerce=int)
        for name, field in self.fields.items():
            field.required = name == "name"

    def clean_name(self) -> str:
        return tidy(self.cleaned_data["name"])

    def clean(self) -> dict[str, Any]:
        return {
            name: getattr(self.instance, name) if value == "" and hasattr(self.instance, name) else value
            for name, value in self.cleaned_data.items()
        }

    def create(self, by: Manager) -> Competition:
        return organiser.create(self.instance, by)

    def options(self) -> list[forms.BoundField]:
        return [field for field in self if field.name != "name"]


class NameForm(forms.Form):
    """Asks a guest for a name. A latecomer fills in only this, since the organiser picks their club."""

    nickname = NicknameField(label="Your name")

    def __init__(self, manager: Manager | None, *args: Any) -> None:
        super().__init__(*args)
        if manager and not manager.is_guest:
            del self.fields["nickname"]
        elif manager and not manager.display_name.startswith("Guest "):
            self.fields["nickname"].initial = manager.display_name


class JoinForm(NameForm):
    club = ClubField(
        Club.objects.none(),
        label="Your club",
        required=False,
        empty_label="Pick one for me",
        error_messages={"invalid_choice": "That club is not one that you can pick."},
    )

    def __init__(self, manager: Manager | None, *args: Any, competition: Competition) -> None:
        super().__init__(manager, *args)
        field, clubs = self.fields["club"], Club.objects.playable_by(manager)
        assert isinstance(field, ClubField)
        # Any club that is sent is looked up, so that a refusal can say what is wrong with it.
        starters_only = competition.club_rule == ClubRule.STARTERS and not self.is_bound
        field.queryset = clubs.filter(is_starter=True) if starters_only else clubs
        if competition.is_public and manager and manager.clubs.exists():
            field.help_text = TEAM_SHEET_NOTICE
        if manager and not self.is_bound:
            field.initial = _own_club(competition, manager)


class StartTimeForm(forms.Form):
    at = forms.DateTimeField(
        label="Or start at",
        required=False,
        widget=forms.DateTimeInput({"type": "datetime-local", "required": True}),
        error_messages={"invalid": "That is not a date and a time."},
    )
    zone = forms.CharField(required=False, max_length=100, widget=forms.HiddenInput)  # a script fills it in

    def full_clean(self) -> None:
        with timezone.override(parse_zone(self.data.get("zone", ""))):
            super().full_clean()

    def time(self) -> datetime | None:
        if not self.is_valid():
            raise RefusedError(" ".join(str(errors[0]) for errors in self.errors.values()))
        at: datetime | None = self.cleaned_data["at"]
        return at


def _own_club(competition: Competition, manager: Manager) -> Club | None:
    for club in manager.clubs.not_hidden().order_by("pk"):
        with suppress(RefusedError):
            entries.admitted_sheet(competition, manager, club)
            return club
    return None
