"""The admin's forms for one player, for many at once, and for an import."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.html import format_html

from rugby.accounts.names import tidy, validate_printable
from rugby.clubs.forms import NEW_PLAYERS_SKILLS, PlayerForm, SkillsField
from rugby.clubs.models import CLUB_NAME_LENGTH, MOST_PLAYERS, PRONOUNS, Club, Player
from rugby.clubs.rosters.table import MOST_ROWS
from rugby.clubs.rosters.upload import UploadForm
from rugby.clubs.skills import skill_meaning, skill_name
from rugby.engine.squad import ATTRIBUTE_NAMES, MAX_ATTRIBUTE, MIN_ATTRIBUTE, Position, Skill
from rugby.guards.stale_forms.admin import SkipsDeletedRows

_SKILLS_EXPLAINED = [
    (s.value, format_html("<b>{}</b> <span>{}</span>", skill_name(s), skill_meaning(s))) for s in Skill
]
_THE_CLUBS = "club"
_RANGE = f"from {MIN_ATTRIBUTE} to {MAX_ATTRIBUTE}"


class FoldedSkills(forms.CheckboxSelectMultiple):
    """In a row of a table, the checkboxes fold away under a list of those that are ticked."""

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> Any:
        ticked = ", ".join(skill_name(skill) for skill in Skill if skill in (value or ())) or "None"
        boxes = super().render(name, value, attrs, renderer)
        return format_html('<details class="skills"><summary>{}</summary>{}</details>', ticked, boxes)


class AdminPlayerForm(PlayerForm):
    skills = SkillsField(choices=_SKILLS_EXPLAINED, initial=NEW_PLAYERS_SKILLS)

    def clean_club(self) -> Club:
        club: Club = self.cleaned_data["club"]
        if club.pk != self.instance.club_id:
            club.check_room_for(1)
        return club

    def clean(self) -> None:
        super().clean()
        if self.instance.pk and "club" in self.cleaned_data and "pronoun" not in self.changed_data:
            self.cleaned_data["pronoun"] = self.instance.pronoun_at(self.cleaned_data["club"])


class InlinePlayerForm(PlayerForm):
    skills = SkillsField(choices=_SKILLS_EXPLAINED, initial=NEW_PLAYERS_SKILLS, widget=FoldedSkills)


class PlayerRows(SkipsDeletedRows):
    gone_message = "%(name)s has left the club since you opened this page, so this can't be saved: %(edits)s."

    def name_of(self, key: str, seen: dict[str, list[str]]) -> str:
        # A row of the list of players has no field for the name.
        return "".join(seen.get("name", ())) or f"Number {''.join(seen.get('number', ()))}"


class InlinePlayers(PlayerRows, forms.BaseInlineFormSet[Player, Club, forms.ModelForm[Player]]):
    def clean(self) -> None:
        super().clean()
        staying = [form for form in self.forms if form.instance.pk or form.has_changed()]
        if (
            len(staying) - sum(bool(form["DELETE"].value()) for form in staying if self.can_delete)
            > MOST_PLAYERS
        ):
            raise ValidationError(f"A club has at most {MOST_PLAYERS} players.")


class AdjustmentField(forms.RegexField):
    """A new value such as 14, or a step such as +2 or -1."""

    def __init__(self) -> None:
        message = f"Give a value {_RANGE}, or a step such as +2 or -1."
        super().__init__(
            r"\A[+-]?[0-9]{1,2}\Z", required=False, strip=True, error_messages={"invalid": message}
        )
        self.widget.attrs["size"] = 4

    def validate(self, value: str) -> None:
        if value.isdecimal() and len(value) < 3 and not MIN_ATTRIBUTE <= int(value) <= MAX_ATTRIBUTE:
            raise ValidationError(self.error_messages["invalid"])


class BulkForm(forms.Form):
    """Something done to each of the selected players."""

    title: str
    advice: str

    def __init__(self, players: list[Player], data: Any) -> None:
        super().__init__(data)
        self.players = players

    def change(self, player: Player) -> str:
        """Change one player, without saving, and say how. Empty if nothing changes."""
        raise NotImplementedError


class ChangeForm(BulkForm):
    title = "Change several players"
    advice = (
        f"Whatever you leave empty stays as it is. For an attribute, give a value {_RANGE}, "
        "or a step such as +2 or -1, which stops at the end of the range."
    )

    def __init__(self, players: list[Player], data: Any) -> None:
        super().__init__(players, data)
        positions = [("", "As it is"), *((position.value, position.capitalize()) for position in Position)]
        self.fields["position"] = forms.ChoiceField(choices=positions, required=False)
        pronouns = [("", "As it is"), (_THE_CLUBS, "The club’s"), *PRONOUNS]
        self.fields["pronoun"] = forms.ChoiceField(choices=pronouns, required=False)
        self.fields.update({name: AdjustmentField() for name in ATTRIBUTE_NAMES})
        self.fields["give_skills"] = SkillsField(choices=_SKILLS_EXPLAINED)
        self.fields["take_away_skills"] = SkillsField()

    def clean(self) -> None:
        if set(self.cleaned_data.get("give_skills", ())) & set(self.cleaned_data.get("take_away_skills", ())):
            raise ValidationError("A skill can't be both given and taken away.")

    def change(self, player: Player) -> str:
        before, asked = player.facts(), self.cleaned_data
        player.position = asked["position"] or player.position
        for name, value in player.attributes.items():
            if asked[name]:
                value = int(asked[name]) + (value if asked[name][0] in "+-" else 0)
                setattr(player, name, min(max(value, MIN_ATTRIBUTE), MAX_ATTRIBUTE))
        skills = {*player.skills, *asked["give_skills"]} - {*asked["take_away_skills"]}
        player.skills = [skill.value for skill in Skill if skill in skills]
        return "; ".join(filter(None, [player.differences_from(before), self._change_pronoun(player)]))

    def _change_pronoun(self, player: Player) -> str:
        before, asked = player.pronoun or _THE_CLUBS, self.cleaned_data["pronoun"]
        if asked in ("", before):
            return ""
        player.pronoun = "" if asked == _THE_CLUBS else asked
        return f"pronoun {before} → {asked}"


class MoveForm(BulkForm):
    title = "Move players to another club"
    advice = "Each keeps their career statistics and pronoun, and their number if it is free there."

    club = forms.ModelChoiceField(Club.objects.all())

    def clean_club(self) -> Club:
        club: Club = self.cleaned_data["club"]
        club.check_room_for(sum(player.club_id != club.pk for player in self.players))
        return club

    def change(self, player: Player) -> str:
        old, new = player.club, self.cleaned_data["club"]
        if old == new:
            return ""
        before = player.facts()
        if new.players.filter(number=player.number).exists():
            player.number = new.free_number()
        player.pronoun, player.club = player.pronoun_at(new), new
        return "; ".join(filter(None, [f"club {old} → {new}", player.differences_from(before)]))


class AdminUploadForm(UploadForm):
    most_rows = MOST_ROWS

    club = forms.CharField(
        max_length=CLUB_NAME_LENGTH,
        required=False,
        validators=[validate_printable],
        help_text='It is made if it is new. Leave this empty to load the clubs in a "club" or "team" column.',
        widget=forms.TextInput({"list": "club-names", "class": "vTextField"}),
    )

    field_order = ["file", "pasted", "club"]

    def club_name(self) -> str | None:
        return tidy(self.cleaned_data["club"]) or None
