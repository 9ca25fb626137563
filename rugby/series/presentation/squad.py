"""The manager's players, as the squad's pages list them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from django.forms import BoundField, Form
from django.template.defaultfilters import pluralize
from msgspec.structs import asdict

from rugby.clubs.effects import rating
from rugby.engine.squad import LINE_UP, STARTERS, Position, Skill
from rugby.series.play import delegation
from rugby.series.play.decisions import SquadEditor
from rugby.series.words.labels import FOCUSES
from rugby.series.world import experience, numbers, selection, training
from rugby.series.world.ageing import GROWS_UNTIL
from rugby.series.world.club import Club
from rugby.series.world.player import SeriesPlayer
from rugby.series.world.styles import Focus

_PROMISE = {1: "slow to grow", 2: "still growing", 3: "a bright prospect"}


@dataclass(frozen=True)
class PlayerRow:
    player: SeriesPlayer
    place: Position | None = None  # in the starting seven
    field: BoundField | None = None

    @property
    def rating(self) -> int:
        return rating(self.player.profile, self.player.profile.position)

    @property
    def attributes(self) -> dict[str, int]:
        return asdict(self.player.profile.attributes)

    @property
    def outlook(self) -> str:
        if self.player.age < GROWS_UNTIL:
            return _PROMISE[self.player.promise]
        return "slowing down" if self.player.age >= numbers.DECLINES_FROM["pace"] else ""

    @property
    def badges(self) -> list[tuple[str, str]]:
        """The tone and the words of a badge for an injury, a ban, a knock or tiredness."""
        player = self.player
        if not player.available:
            why = "Injured" if player.injured_for >= player.banned_for else "Banned"
            return [("bad", f"{why} for {player.out_for} match{pluralize(player.out_for, 'es')}")]
        if player.points_lost:
            return [("warn", f"{'Knock' if player.knocks else 'Tired'}: −{player.points_lost} ability")]
        return []


def by_position(players: Iterable[SeriesPlayer]) -> list[SeriesPlayer]:
    return sorted(players, key=lambda player: (list(Position).index(player.profile.position), -player.worth))


def groups(editor: SquadEditor, form: Form | None) -> list[tuple[str, list[PlayerRow]]]:
    """The Team page's lists, with their headings. Only players who can be moved have a form field."""
    club = editor.club
    if not editor.at_a_tournament:
        return [("The squad", [PlayerRow(player) for player in by_position(club.players)])]

    def member(player: SeriesPlayer, place: Position | None = None) -> PlayerRow:
        movable = player.available and (editor.may_change_twelve or player.id in club.travelling)
        return PlayerRow(player, place, form[f"player_{player.id}"] if form and movable else None)

    seven = selection.team_sheet(club).ids[:STARTERS]
    others = by_position(player for player in club.players if player.id not in seven)
    return [
        ("Starting seven", [member(club.player(id_), at) for id_, at in zip(seven, LINE_UP, strict=True)]),
        ("Bench", [member(player) for player in others if player.id in club.travelling]),
        ("At home", [member(player) for player in others if player.id not in club.travelling]),
    ]


@dataclass(frozen=True)
class FocusOption:
    """A focus, with the points that the squad can expect from one break of it."""

    focus: Focus
    about: str
    points: float


class Training:
    recovery, recovery_at_rest = numbers.RECOVERY_IN_TRAINING, numbers.RECOVERY_AT_REST

    def __init__(self, editor: SquadEditor) -> None:
        self._club = editor.club
        self.planned = delegation.planned(editor.club, editor.series.duties)

    @cached_property
    def focus_options(self) -> list[FocusOption]:
        trainees = [player for player in self._club.players if player.id not in self.planned.resting]
        return [
            FocusOption(
                focus,
                FOCUSES[focus][1],
                sum(sum(training.chances(player, focus).values()) for player in trainees),
            )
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
    """Those who can learn something first."""
    found = []
    for player in sorted(club.players, key=lambda player: -player.experience):
        offers = dict(sorted(experience.offers(player).items(), key=lambda offer: offer[1]))
        affordable = {skill: cost for skill, cost in offers.items() if cost <= player.experience}
        dearer = {skill: cost for skill, cost in offers.items() if skill not in affordable}
        found.append(SkillsRow(PlayerRow(player), affordable, dearer))
    return sorted(found, key=lambda row: not row.affordable)
