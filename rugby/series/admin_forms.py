"""What an admin may change of a player in a series."""

from django import forms
from django.http import QueryDict
from msgspec.structs import asdict, replace

from rugby.accounts.names import tidy, validate_printable
from rugby.clubs.artwork.faces import seed_of
from rugby.clubs.forms import SkillsField
from rugby.clubs.models import PLAYER_NAME_LENGTH
from rugby.engine.squad import ATTRIBUTE_NAMES, MAX_ATTRIBUTE, MIN_ATTRIBUTE, Attributes, Skill
from rugby.guards.stale_forms.forms import SavesChanges
from rugby.series.world import numbers
from rugby.series.world.player import SeriesPlayer

_MOST_EXPERIENCE = 100_000


class SeriesPlayerForm(SavesChanges, forms.Form):
    """The shirt number can't be edited, because a match's result finds its players by it."""

    name = forms.CharField(max_length=PLAYER_NAME_LENGTH, validators=[validate_printable])
    age = forms.IntegerField(min_value=min(numbers.YOUNGSTERS_AGES), max_value=numbers.OLDEST)
    experience = forms.IntegerField(min_value=0, max_value=_MOST_EXPERIENCE)

    def __init__(self, player: SeriesPlayer, data: QueryDict | None = None) -> None:
        known = {"name": player.name, "age": player.age, "experience": player.experience}
        skills = {"skills": [skill.value for skill in player.profile.skills]}
        super().__init__(data, initial=known | skills | asdict(player.profile.attributes))
        self._player = player
        for name in ATTRIBUTE_NAMES:
            self.fields[name] = forms.IntegerField(min_value=MIN_ATTRIBUTE, max_value=MAX_ATTRIBUTE)
        self.fields["skills"] = SkillsField()

    def edited(self) -> SeriesPlayer:
        data = self.cleaned_data
        profile = replace(
            self._player.profile,
            name=tidy(data["name"]),
            attributes=Attributes(*(data[name] for name in ATTRIBUTE_NAMES)),
            skills=tuple(skill for skill in Skill if skill in data["skills"]),
        )
        if profile.name != self._player.name:
            profile = replace(profile, face=seed_of(self._player.profile))  # A new name keeps the old face.
        return replace(self._player, profile=profile, age=data["age"], experience=data["experience"])
