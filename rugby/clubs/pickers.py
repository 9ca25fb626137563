"""A long list of clubs under headings, the same wherever one is picked."""

from collections.abc import Iterable, Iterator
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.forms.models import ModelChoiceIterator

from rugby.clubs.models import Club
from rugby.engine.squad import Pronoun

# The help text of a club's field, in a form that enters the club in something public.
TEAM_SHEET_NOTICE = "Entering your own club here shows everyone its team sheet, even if the club is private."
_OWN, _OTHERS = "Your clubs", "Other clubs"
_STARTERS: dict[str, str] = {
    Pronoun.HE: "Men’s starter clubs",
    Pronoun.SHE: "Women’s starter clubs",
    Pronoun.THEY: "Mixed starter clubs",
}


def in_groups(clubs: Iterable[Club]) -> list[tuple[str, list[Club]]]:
    """Clubs that a manager may play with, by heading. A heading with none is left out."""
    groups: dict[str, list[Club]] = {heading: [] for heading in (_OWN, *_STARTERS.values(), _OTHERS)}
    for club in clubs:
        groups[_heading(club)].append(club)
    return [(heading, members) for heading, members in groups.items() if members]


def _heading(club: Club) -> str:
    if club.is_starter:
        return _STARTERS[club.pronoun]
    return _OWN if club.owner_id else _OTHERS


class _GroupedChoices(ModelChoiceIterator):
    def __iter__(self) -> Iterator[Any]:
        if self.field.empty_label is not None:
            yield "", self.field.empty_label
        for heading, clubs in in_groups(self.queryset):
            yield heading, [self.choice(club) for club in clubs]


class ClubField(forms.ModelChoiceField[Club]):
    """Also takes a club that the picker leaves out, from a button on the club's own page.

    That button sends the id of a listed club, or the share key of a club that is shared by link.
    """

    iterator = _GroupedChoices

    def to_python(self, value: Any) -> Club | None:
        try:
            return super().to_python(value)
        except ValidationError:
            if shared := Club.objects.shared_by(str(value)).first():
                return shared
            listed = forms.ModelChoiceField(Club.objects.listed(), error_messages=self.error_messages)
            return listed.to_python(value)
