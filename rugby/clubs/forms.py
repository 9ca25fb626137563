"""Making and changing clubs and players."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from rugby.clubs.models import HIGHEST_NUMBER, PRONOUNS, Club, Player
from rugby.clubs.pickers import ClubField
from rugby.clubs.short_names import short_name_for
from rugby.clubs.skills import skill_name
from rugby.engine.squad import ATTRIBUTE_NAMES, BASIC_SKILLS, MAX_ATTRIBUTE, MIN_ATTRIBUTE, Pronoun, Skill
from rugby.guards.stale_forms.forms import SavesChanges

NEW_PLAYERS_SKILLS = [skill.value for skill in BASIC_SKILLS]
# A page that saves as you go shows this with two buttons: keep your value, or take the stored one.
CONFLICT_MESSAGE = "changed to %(stored)s somewhere else since you opened this page."


def _keep_if_unsent(form: forms.BaseForm, *names: str) -> None:
    """Keep the stored value of any of these fields that the post leaves out, as a script's may."""
    for name in form.fields.keys() & names:
        form.fields[name].disabled = form.is_bound and form.add_prefix(name) not in form.data


class ClubForm(SavesChanges, forms.ModelForm[Club]):
    class Meta:
        model = Club
        fields = ["name", "short_name", "style", "pronoun", "colour", "trim"]
        widgets = dict.fromkeys(["colour", "trim"], forms.TextInput({"type": "color"}))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        _keep_if_unsent(self, "short_name", "pronoun")
        if "short_name" in self.fields:
            self.fields["short_name"].widget.attrs["placeholder"] = short_name_for(self.instance.name)


class NewClubForm(ClubForm):
    basis = ClubField(Club.objects.starters(), required=False)  # none, for a generated squad
    pronoun = forms.ChoiceField(
        label="The generated players",
        choices=[(Pronoun.SHE.value, "Women"), (Pronoun.HE.value, "Men"), (Pronoun.THEY.value, "Mixed")],
        initial=Pronoun.THEY.value,
        widget=forms.RadioSelect,
    )

    class Meta(ClubForm.Meta):
        fields = ["name", "pronoun", "colour", "trim"]

    def shared_basis(self) -> Club | None:
        """The club whose page sent the manager here, if it isn't among the starters."""
        try:
            club: Club | None = self.fields["basis"].clean(self["basis"].value())
        except ValidationError:
            return None
        return club if club and not club.is_starter else None


class SkillsField(forms.MultipleChoiceField):
    widget = forms.CheckboxSelectMultiple

    def __init__(self, **kwargs: Any) -> None:
        kwargs.setdefault("choices", [(skill.value, skill_name(skill)) for skill in Skill])
        super().__init__(required=False, **kwargs)

    def clean(self, value: Any) -> list[str]:
        chosen = super().clean(value)
        return [skill.value for skill in Skill if skill in chosen]


class PlayerForm(SavesChanges, forms.ModelForm[Player]):
    skills = SkillsField(initial=NEW_PLAYERS_SKILLS)

    class Meta:
        model = Player
        fields = ["name", "number", "position", "pronoun", *ATTRIBUTE_NAMES, "skills"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        _keep_if_unsent(self, "pronoun")
        for name, field in self.fields.items():
            if name in ATTRIBUTE_NAMES:
                field.widget.attrs.update(min=MIN_ATTRIBUTE, max=MAX_ATTRIBUTE)
            elif name == "number":
                field.widget.attrs.update(min=1, max=HIGHEST_NUMBER)
            elif name == "position" and isinstance(field, forms.ChoiceField) and self.instance.pk:
                field.choices = Player._meta.get_field("position").choices or []
            elif name == "pronoun" and isinstance(field, forms.ChoiceField) and self.instance.pk:
                field.choices = [("", f"Club’s ({self.instance.club.pronoun})"), *PRONOUNS]


class BuilderForm(PlayerForm):
    conflict_message = CONFLICT_MESSAGE

    def clean_number(self) -> int:
        number: int = self.cleaned_data["number"]
        club = self.instance.club
        if number != self.instance.number and (wearer := club.players.filter(number=number).first()):
            free = "" if club.players.filter(number=club.free_number()) else f" {club.free_number()} is free."
            raise ValidationError(f"{wearer} wears {number}.{free}")
        return number
