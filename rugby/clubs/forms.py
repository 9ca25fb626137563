"""Making and changing clubs, players and line-ups."""

from collections import Counter
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from rugby.clubs.line_up import TeamSheet, remember
from rugby.clubs.models import HIGHEST_NUMBER, Club, Player
from rugby.engine.selection import Job
from rugby.engine.squad import (
    ATTRIBUTE_NAMES,
    LINE_UP,
    MAX_ATTRIBUTE,
    MAX_SQUAD,
    MIN_ATTRIBUTE,
    STARTERS,
    Skill,
)


class ClubForm(forms.ModelForm[Club]):
    class Meta:
        model = Club
        fields = ["name", "style", "colour", "trim"]
        widgets = dict.fromkeys(["colour", "trim"], forms.TextInput({"type": "color"}))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""


class NewClubForm(ClubForm):
    basis = forms.ModelChoiceField(Club.objects.starters(), required=False)  # none, for a generated squad

    class Meta(ClubForm.Meta):
        fields = ["name", "colour", "trim"]


class SkillsField(forms.MultipleChoiceField):
    widget = forms.CheckboxSelectMultiple

    def __init__(self, **kwargs: Any) -> None:
        kwargs.setdefault("choices", [(skill.value, skill.label) for skill in Skill])
        super().__init__(required=False, **kwargs)

    def clean(self, value: Any) -> list[str]:
        chosen = super().clean(value)
        return [skill.value for skill in Skill if skill in chosen]


class PlayerForm(forms.ModelForm[Player]):
    skills = SkillsField()

    class Meta:
        model = Player
        fields = ["name", "number", "position", *ATTRIBUTE_NAMES, "skills"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        for name, field in self.fields.items():
            if name in ATTRIBUTE_NAMES:
                field.widget.attrs.update(min=MIN_ATTRIBUTE, max=MAX_ATTRIBUTE)
            elif name == "number":
                field.widget.attrs.update(min=1, max=HIGHEST_NUMBER)
            elif name == "position" and isinstance(field, forms.ChoiceField) and self.instance.pk:
                field.choices = Player._meta.get_field("position").choices or []


class LineUpForm(forms.Form):
    """A player for each place on the team sheet, and for each job the place of a starter."""

    def __init__(self, club: Club, sheet: TeamSheet, data: Any = None) -> None:
        super().__init__(data, label_suffix="")
        self.club = club
        self.players = {player.pk: player for player in club.players.all()}
        choices = [(pk, f"{p.number} · {p.name} ({p.position})") for pk, p in self.players.items()]
        for place in range(MAX_SQUAD):
            starts = place < STARTERS
            self.fields[f"place_{place}"] = forms.TypedChoiceField(
                label=LINE_UP[place].capitalize() if starts else f"Bench {place - STARTERS + 1}",
                choices=choices if starts else [("", "Nobody"), *choices],
                coerce=int,
                required=starts,
                initial=sheet.player_ids[place] if place < len(sheet.player_ids) else "",
                error_messages={"required": "pick a player.", "invalid_choice": "he has left the club."},
            )
        for job in Job:
            self.fields[job] = forms.TypedChoiceField(
                choices=list(enumerate(LINE_UP)),
                coerce=int,
                initial=getattr(sheet.squad, job),
                error_messages=dict.fromkeys(
                    ["required", "invalid_choice"], "give the job to one of the seven."
                ),
            )

    def clean(self) -> None:
        twice = [pk for pk, times in Counter(self._picked()).items() if times > 1]
        if twice:
            raise ValidationError([f"{self.players[pk]} is picked more than once." for pk in twice])

    def save(self) -> None:
        picked = self._picked()
        remember(self.club, picked, {job: picked[self.cleaned_data[job]] for job in Job})

    def _picked(self) -> list[int]:
        return [pk for place in range(MAX_SQUAD) if (pk := self.cleaned_data.get(f"place_{place}"))]
