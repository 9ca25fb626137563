"""The choices before a match. Every field is optional, so that one click starts a game."""

from typing import Any

from django import forms
from django.db.models import QuerySet
from django.http import QueryDict

from rugby.accounts.models import Manager
from rugby.accounts.nicknames import NicknameField
from rugby.clubs.models import Club
from rugby.clubs.pickers import TEAM_SHEET_NOTICE, ClubField
from rugby.coaching.computer import Level
from rugby.engine.rules.edition import Length
from rugby.matches.models import Challenge, Pace, Terms
from rugby.matches.models.terms import LENGTH_CHOICES
from rugby.matches.play import starting
from rugby.matches.refusal import RefusedError


def club_field(label: str, clubs: QuerySet[Club] | None = None, empty_label: str | None = None) -> ClubField:
    """Leave `clubs` out in a `ClubForm`, which offers those that its manager may pick."""
    return ClubField(
        Club.objects.none() if clubs is None else clubs,
        label=label,
        required=False,
        empty_label=empty_label,
        error_messages={"invalid_choice": "That club is not one that you can pick."},
    )


class ClubForm(forms.Form):
    """The manager's club, which is the only choice that every match needs."""

    club = club_field("Your club")

    def __init__(self, manager: Manager | None, *args: Any, rival: Club | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.manager, self.rival = manager, rival
        for field in self.fields.values():
            if isinstance(field, forms.ModelChoiceField):
                field.queryset = Club.objects.playable_by(manager)
        self.fields["club"].initial = self._default_club

    def clean_club(self) -> Club:
        club: Club = self.cleaned_data["club"] or starting.default_club(self.manager, self.rival)
        return club

    def _default_club(self) -> Club | None:
        try:
            return starting.default_club(self.manager, self.rival)
        except RefusedError:
            return None


class NicknameForm(forms.Form):
    nickname = NicknameField()


class JoinForm(ClubForm):
    """For whoever is sent a link to play against `rival`. Only a guest is asked for a nickname."""

    nickname = NicknameField()

    def __init__(self, manager: Manager | None, *args: Any, rival: Club | None) -> None:
        super().__init__(manager, *args, rival=rival)
        if manager and not manager.is_guest:
            del self.fields["nickname"]


class AcceptForm(JoinForm):
    def __init__(self, manager: Manager | None, *args: Any, challenge: Challenge) -> None:
        super().__init__(manager, *args, rival=challenge.club)
        if challenge.public and manager and manager.clubs.exists():
            self.fields["club"].help_text = TEAM_SHEET_NOTICE
        if challenge.rated:
            self.fields.pop("nickname", None)


class NewMatchForm(ClubForm):
    length = forms.TypedChoiceField(
        choices=LENGTH_CHOICES, coerce=Length, required=False, empty_value=Length.FULL
    )


class ChallengeForm(NewMatchForm):
    pace = forms.TypedChoiceField(choices=Pace.choices, coerce=int, required=False, initial=Pace.STANDARD)
    rated = forms.BooleanField(required=False, help_text="Both managers need an account.")
    knock_out = forms.BooleanField(required=False, label="Sudden death if level")
    public = forms.BooleanField(required=False, label="List it in the lobby")

    @property
    def terms(self) -> Terms:
        chosen = self.cleaned_data
        pace = chosen["pace"] or Pace.STANDARD
        return Terms(pace, chosen["rated"], chosen["knock_out"], length=chosen["length"])


class ComputerForm(NewMatchForm):
    rival_club = club_field("The computer's club", empty_label="Surprise me")
    level = forms.TypedChoiceField(
        choices=[(level.value, level.capitalize()) for level in Level],
        coerce=Level,
        required=False,
        initial=Level.MEDIUM.value,
        empty_value=Level.MEDIUM,
    )
    knock_out = forms.BooleanField(required=False, label="Sudden death if level")


def terms_chosen(posted: QueryDict) -> set[str]:
    """The terms that were changed from their defaults, so that a view which ignores them can say so."""
    pace = {"pace"} if posted.get("pace") not in (None, "", str(Pace.STANDARD)) else set()
    return pace | {name for name in ("rated", "knock_out", "public") if posted.get(name)}
