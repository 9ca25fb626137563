"""The manager's players, as the squad's pages list them."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property

from django.forms import BoundField, Form
from msgspec.structs import asdict

from rugby.clubs.squad_stats import rating
from rugby.engine.squad import LINE_UP, STARTERS, Position, Skill
from rugby.series.models import Duty
from rugby.series.play import delegation
from rugby.series.play.decisions import SquadEditor
from rugby.series.words import player_descriptions
from rugby.series.words.labels import FOCUSES, matches
from rugby.series.world import assistant, experience, form, numbers, saved_team, selection, training
from rugby.series.world.ageing import GROWS_UNTIL
from rugby.series.world.club import Club
from rugby.series.world.player import SeriesPlayer
from rugby.series.world.styles import Focus

_MISJUDGED_BY = 30  # in worth: enough of a gap from a reputation to point out


@dataclass(frozen=True)
class PlayerRow:
    player: SeriesPlayer
    place: Position | None = None  # in the starting seven
    field: BoundField | None = None
    note: str = ""  # for a badge

    @property
    def rating(self) -> int:
        return rating(self.player.profile, self.player.profile.position)

    @property
    def attributes(self) -> dict[str, int]:
        return asdict(self.player.profile.attributes)

    @property
    def outlook(self) -> str:
        if self.player.age < GROWS_UNTIL:
            return player_descriptions.prospect(self.player)
        return "slowing down" if self.player.age >= numbers.DECLINES_FROM["pace"] else ""

    @property
    def opinion(self) -> str:
        return player_descriptions.opinion(self.player) if self.player.age < GROWS_UNTIL else ""

    @property
    def traits(self) -> list[str]:
        return player_descriptions.traits(self.player)

    @property
    def form(self) -> float | None:
        return form.of(self.player)

    @property
    def mood(self) -> tuple[str, str] | None:
        return player_descriptions.MOODS.get(self.player.mood)

    @property
    def market_view(self) -> tuple[str, str] | None:
        """The tone and the words of a badge, if the player's reputation is far from their worth."""
        if abs(self.player.hype) < _MISJUDGED_BY:
            return None
        return ("warn", "Overrated") if self.player.hype > 0 else ("good", "Underrated")

    @property
    def badges(self) -> list[tuple[str, str]]:
        """The tone and the words of a badge for an injury, a ban, a knock or tiredness."""
        player = self.player
        if not player.available:
            reasons = {
                "Injured": player.injured_for,
                "Banned": player.banned_for,
                "Left out": player.left_out_for,
            }
            why = max(reasons, key=reasons.__getitem__)
            return [("bad", f"{why} for {matches(player.out_for)}")]
        if player.points_lost:
            return [("warn", f"{'Knock' if player.knocks else 'Tired'}: −{player.points_lost} ability")]
        return [("warn", "Playing hurt")] if player.strapped else []


def by_position(players: Iterable[SeriesPlayer]) -> list[SeriesPlayer]:
    return sorted(players, key=lambda player: (list(Position).index(player.profile.position), -player.worth))


def groups(editor: SquadEditor, team_form: Form | None) -> list[tuple[str, list[PlayerRow]]]:
    """The Team page's lists, with their headings. Only players who can be moved have a form field."""
    club = editor.club
    first_choice = () if Duty.TEAM in editor.series.duties else saved_team.of(club).starters
    if not editor.at_a_tournament:
        return _groups_between_tournaments(club, first_choice)

    def member(player: SeriesPlayer, place: Position | None = None) -> PlayerRow:
        field = team_form[f"player_{player.id}"] if team_form and editor.can_be_picked(player) else None
        waits = player.id in first_choice and not place
        return PlayerRow(player, place, field, "Starts when back" if waits else "")

    seven = selection.team_sheet(club).ids[:STARTERS]
    others = by_position(player for player in club.players if player.id not in seven)
    return [
        ("Starting seven", [member(club.player(id_), at) for id_, at in zip(seven, LINE_UP, strict=True)]),
        ("Bench", [member(player) for player in others if player.id in club.travelling]),
        ("At home", [member(player) for player in others if player.id not in club.travelling]),
    ]


def _groups_between_tournaments(
    club: Club, first_choice: Collection[int]
) -> list[tuple[str, list[PlayerRow]]]:
    signed = [PlayerRow(player) for player in by_position(club.contracted)]
    starters = [row for row in signed if row.player.id in first_choice]
    others = [row for row in signed if row not in starters]
    unsigned = [PlayerRow(player) for player in by_position(club.players) if not player.seasons_left]
    return [
        ("Your saved starters", starters),
        ("The rest of the squad" if starters else "The squad", others),
        ("Without a contract", unsigned),
    ]


@dataclass(frozen=True)
class FocusOption:
    focus: Focus
    about: str
    gain: float  # in worth, which is what the assistant compares


class Training:
    recovery, recovery_at_rest = numbers.RECOVERY_IN_TRAINING, numbers.RECOVERY_AT_REST

    def __init__(self, editor: SquadEditor) -> None:
        self._club = editor.club
        self.planned = delegation.planned(editor.club, editor.series.duties)
        self.advised = assistant.best_focus(self.planned)

    @cached_property
    def focus_options(self) -> list[FocusOption]:
        return [
            FocusOption(focus, FOCUSES[focus][1], training.expected_gain(self.planned, focus))
            for focus in Focus
        ]

    @property
    def members(self) -> list[PlayerRow]:
        """The most tired first. The injured rest anyway."""
        fit = (player for player in self._club.players if not player.injured_for)
        return [PlayerRow(player) for player in sorted(fit, key=lambda player: -player.tiredness)]


@dataclass(frozen=True)
class SkillsRow:
    member: PlayerRow
    affordable: dict[Skill, int]
    dearer: dict[Skill, int]


def skills_rows(club: Club) -> list[SkillsRow]:
    """A row for each player. Those who can afford a skill come first."""
    found = []
    for player in sorted(club.players, key=lambda player: -player.experience):
        offers = dict(sorted(experience.offers(player).items(), key=lambda offer: offer[1]))
        affordable = {skill: cost for skill, cost in offers.items() if cost <= player.experience}
        dearer = {skill: cost for skill, cost in offers.items() if skill not in affordable}
        found.append(SkillsRow(PlayerRow(player), affordable, dearer))
    return sorted(found, key=lambda row: not row.affordable)
