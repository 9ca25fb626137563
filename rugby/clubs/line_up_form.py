"""The form of the line-up page."""

from collections import Counter
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from rugby.clubs.forms import CONFLICT_MESSAGE
from rugby.clubs.line_up import TeamSheet, save_line_up
from rugby.clubs.models import Club
from rugby.engine.selection import Job
from rugby.engine.squad import LINE_UP, MAX_SQUAD, STARTERS
from rugby.guards.stale_forms.forms import SavesChanges
from rugby.guards.stale_forms.merge import Values

PLACES = [f"place_{place}" for place in range(MAX_SQUAD)]
_SEVEN, _BENCH = PLACES[:STARTERS], PLACES[STARTERS:]


class LineUpForm(SavesChanges, forms.Form):
    """A player for each place on the team sheet, and for each job the place of a starter."""

    conflict_message = CONFLICT_MESSAGE

    def __init__(self, club: Club, sheet: TeamSheet, data: Any = None) -> None:
        super().__init__(data, label_suffix="")
        self.club = club
        self.players = {player.pk: player for player in club.players.all()}
        choices = [(pk, f"{p.number} · {p.name} ({p.position})") for pk, p in self.players.items()]
        for place, name in enumerate(PLACES):
            starts = place < STARTERS
            self.fields[name] = forms.TypedChoiceField(
                label=LINE_UP[place].capitalize() if starts else f"Bench {place - STARTERS + 1}",
                choices=choices if starts else [("", "Nobody"), *choices],
                coerce=int,
                required=starts,
                initial=sheet.player_ids[place] if place < len(sheet.player_ids) else "",
                error_messages={
                    "required": "pick a player.",
                    "invalid_choice": "that player has left the club.",
                },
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

    def reconcile(self, seen: list[Values], typed: Values, stored: Values) -> tuple[Values, list[str]]:
        seen, typed = [_with_bench_gaps_last(version) for version in seen], _with_bench_gaps_last(typed)
        merged, conflicts = super().reconcile(seen, typed, stored)
        if _picks_twice(merged) and not _picks_twice(typed):
            # Each side has moved the same player, to different places, so only one line-up can stand.
            unseen = [p for p in PLACES if stored[p] not in (typed[p], *(version.get(p) for version in seen))]
            merged, conflicts = merged | {place: typed[place] for place in PLACES}, conflicts + unseen
        for job in Job:
            if all(version.get(job) == typed[job] for version in seen):
                merged[job] = _place_of_holder(job, stored, merged)
        return merged, list(dict.fromkeys(conflicts))

    def conflicts(self) -> Values:
        """A conflict in one place covers the whole line-up, because players swap places in pairs."""
        return self.stored() if super().conflicts() else {}

    def clean(self) -> None:
        twice = [pk for pk, times in Counter(self._picked()).items() if times > 1]
        if twice:
            raise ValidationError([f"{self.players[pk]} is picked more than once." for pk in twice])

    def save(self) -> None:
        picked = self._picked()
        save_line_up(self.club, picked, {job: picked[self.cleaned_data[job]] for job in Job})

    def _picked(self) -> list[int]:
        return [pk for place in PLACES if (pk := self.cleaned_data.get(place))]


def _with_bench_gaps_last(values: Values) -> Values:
    """With the bench's empty places last, as it is stored."""
    bench = sorted((values.get(place, []) for place in _BENCH), key=lambda picked: not picked)
    return values | dict(zip(_BENCH, bench, strict=True))


def _picks_twice(values: Values) -> bool:
    picked = [pk for place in PLACES for pk in values[place]]
    return len(set(picked)) < len(picked)


def _place_of_holder(job: Job, stored: Values, merged: Values) -> list[str]:
    """A job follows its player to another place in the seven. Otherwise it stays with the place."""
    holder = stored[_SEVEN[int(stored[job][0])]]
    return [str(index) for index, place in enumerate(_SEVEN) if merged[place] == holder][:1] or stored[job]
