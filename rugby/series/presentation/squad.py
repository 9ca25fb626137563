"""The manager's players, as the squad's pages list them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from django.forms import BoundField, Form
from django.template.defaultfilters import pluralize
from msgspec.structs import asdict

from rugby.clubs.effects import rating
from rugby.engine.squad import LINE_UP, STARTERS, Position, Skill
from rugby.series.play import duties
from rugby.series.play.decisions import Office
from rugby.series.words.labels import FOCUSES
from rugby.series.world import experience, numbers, selection, training
from rugby.series.world.ageing import GROWS_UNTIL
from rugby.series.world.club import Club
from rugby.series.world.pro import Pro
from rugby.series.world.styles import Focus

_PROMISE = {1: "slow to grow", 2: "still growing", 3: "a bright prospect"}


@dataclass(frozen=True)
class Member:
    pro: Pro
    place: Position | None = None  # in the starting seven
    field: BoundField | None = None

    @property
    def rating(self) -> int:
        return rating(self.pro.player, self.pro.player.position)

    @property
    def attributes(self) -> dict[str, int]:
        return asdict(self.pro.player.attributes)

    @property
    def outlook(self) -> str:
        if self.pro.age < GROWS_UNTIL:
            return _PROMISE[self.pro.promise]
        return "slowing down" if self.pro.age >= numbers.DECLINES_FROM["pace"] else ""

    @property
    def troubles(self) -> list[tuple[str, str]]:
        """Each a badge's tone and its words."""
        pro = self.pro
        if not pro.available:
            why = "Injured" if pro.injured_for >= pro.banned_for else "Banned"
            return [("bad", f"{why} for {pro.out_for} match{pluralize(pro.out_for, 'es')}")]
        if pro.points_lost:
            return [("warn", f"{'Knock' if pro.knocks else 'Tired'}: −{pro.points_lost} ability")]
        return []


def by_position(players: Iterable[Pro]) -> list[Pro]:
    return sorted(players, key=lambda pro: (list(Position).index(pro.player.position), -pro.worth))


def groups(office: Office, form: Form | None) -> list[tuple[str, list[Member]]]:
    """Under headings. Only those who can be moved have a field."""
    club = office.club
    if not office.at_a_tournament:
        return [("The squad", [Member(pro) for pro in by_position(club.players)])]

    def member(pro: Pro, place: Position | None = None) -> Member:
        movable = pro.available and (office.may_change_twelve or pro.id in club.travelling)
        return Member(pro, place, form[f"player_{pro.id}"] if form and movable else None)

    seven = selection.team_sheet(club).ids[:STARTERS]
    others = by_position(pro for pro in club.players if pro.id not in seven)
    return [
        ("Starting seven", [member(club.player(id_), at) for id_, at in zip(seven, LINE_UP, strict=True)]),
        ("Bench", [member(pro) for pro in others if pro.id in club.travelling]),
        ("At home", [member(pro) for pro in others if pro.id not in club.travelling]),
    ]


@dataclass(frozen=True)
class Course:
    """A focus, with the points that the squad can expect from one break of it."""

    focus: Focus
    about: str
    points: float


class Training:
    recovery, recovery_at_rest = numbers.RECOVERY_IN_TRAINING, numbers.RECOVERY_AT_REST

    def __init__(self, office: Office) -> None:
        self._club = office.club
        self.planned = duties.planned(office.club, office.series.duties)

    @cached_property
    def courses(self) -> list[Course]:
        trainees = [pro for pro in self._club.players if pro.id not in self.planned.resting]
        return [
            Course(
                focus, FOCUSES[focus][1], sum(sum(training.chances(pro, focus).values()) for pro in trainees)
            )
            for focus in Focus
        ]

    @property
    def members(self) -> list[Member]:
        """The most tired first. The injured rest anyway."""
        fit = (pro for pro in self._club.players if not pro.injured_for)
        return [Member(pro) for pro in sorted(fit, key=lambda pro: -pro.tiredness)]


@dataclass(frozen=True)
class Learner:
    member: Member
    affordable: dict[Skill, int]
    dearer: dict[Skill, int]


def learners(club: Club) -> list[Learner]:
    """Those who can learn something first."""
    found = []
    for pro in sorted(club.players, key=lambda pro: -pro.experience):
        offers = dict(sorted(experience.offers(pro).items(), key=lambda offer: offer[1]))
        affordable = {skill: cost for skill, cost in offers.items() if cost <= pro.experience}
        dearer = {skill: cost for skill, cost in offers.items() if skill not in affordable}
        found.append(Learner(Member(pro), affordable, dearer))
    return sorted(found, key=lambda learner: not learner.affordable)
