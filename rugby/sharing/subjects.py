"""What can have a picture, and whether the stored one still shows it as it is.

A picture is the same for everyone, and goes to whoever has the link. So anything that opens only for some
people has none: a direct challenge, and a match of the daily challenge while it is sealed.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from hashlib import sha256
from typing import NamedTuple, Self

from rugby.accounts.models import Manager
from rugby.clubs.models import Club
from rugby.competitions.models import Competition, Fixture
from rugby.matches.models import Challenge, Match, Occasion, SavedPlan
from rugby.practice.daily.challenges import situation_on


class Kind(StrEnum):
    MATCH = "match"
    TRY = "try"
    CLIP = "clip"
    INVITATION = "invitation"
    GAME_PLAN = "game-plan"
    COMPETITION = "competition"
    DAILY = "daily"


class Version(NamedTuple):
    digest: str  # of all that the picture depends on
    manager_ids: set[int]  # those whose names may be in it


@dataclass(frozen=True)
class Subject:
    kind: Kind
    id: str
    number: int = 0  # a try's, from 1

    @classmethod
    def from_key(cls, key: str) -> Self:
        kind, pk, number = key.split(" ")
        return cls(Kind(kind), pk, int(number))

    @property
    def key(self) -> str:
        return f"{self.kind} {self.id} {self.number}"

    def version(self) -> Version | None:
        """None if there is no such thing, or it may not be drawn. It reads only a few rows."""
        return _VERSIONS[self.kind](self)


def has_pictures(match: Match) -> bool:
    return match.occasion != Occasion.LESSON and not match.is_sealed


def _of_a_match(subject: Subject) -> Version | None:
    """A live match's picture changes with the score and the half, and never with a call."""
    match = Match.objects.for_lists().filter(pk=subject.id).first()
    if match is None or not has_pictures(match):
        return None
    return _with_seats(match, match.counted_score, match.period, match.ending)


def _of_a_try(subject: Subject) -> Version | None:
    match = Match.objects.prefetch_related("seats").filter(pk=subject.id).first()
    if match is None or not has_pictures(match):
        return None
    return _with_seats(match) if 1 <= subject.number <= _tries_in(match) else None


def _tries_in(match: Match) -> int:
    # A simulated match has to be replayed for its tally, as it is for its page.
    return sum(team.tries for team in match.tally.teams)


def _with_seats(match: Match, *facts: object) -> Version:
    seats = match.seats.all()
    names = [(seat.club_name, seat.manager_name) for seat in seats]
    return _version([names, facts], [seat.manager_id or seat.simulated_for_id for seat in seats])


def _of_an_invitation(subject: Subject) -> Version | None:
    by_link = Challenge.objects.open().for_viewer(None).select_related("challenger", "club")
    if (challenge := by_link.filter(pk=subject.id).first()) is None:
        return None
    return _of_an_offer(challenge.challenger, challenge.club)


def _of_a_game_plan(subject: Subject) -> Version | None:
    saved = SavedPlan.objects.filter(pk=int(subject.id)).select_related("manager", "club").first()
    return _of_an_offer(saved.manager, saved.club, saved.length) if saved and saved.club else None


def _of_an_offer(maker: Manager, club: Club, *terms: object) -> Version | None:
    if club.is_hidden or not maker.is_active:
        return None
    return _version([str(maker), club.name, club.colour, club.trim, terms], [maker.pk])


def _of_a_competition(subject: Subject) -> Version | None:
    if (competition := Competition.objects.organised().filter(pk=subject.id).first()) is None:
        return None
    entrants = list(
        competition.entrants.values_list("manager", "manager_name", "club_name", "colour", "trim")
    )
    played = competition.fixtures.filter(stage=Fixture.Stage.PLAYED).count()
    facts = [competition.name, competition.status, competition.shape, entrants, played]
    return _version(facts, [manager for manager, *_ in entrants])


def _of_a_day(subject: Subject) -> Version | None:
    """A day's situation never changes once the day has begun."""
    return _version(subject.id, []) if situation_on(date.fromisoformat(subject.id)) else None


def _version(facts: object, manager_ids: Iterable[int | None]) -> Version:
    return Version(sha256(repr(facts).encode()).hexdigest(), set(filter(None, manager_ids)))


_VERSIONS: dict[Kind, Callable[[Subject], Version | None]] = {
    Kind.MATCH: _of_a_match,
    Kind.TRY: _of_a_try,
    Kind.CLIP: _of_a_try,
    Kind.INVITATION: _of_an_invitation,
    Kind.GAME_PLAN: _of_a_game_plan,
    Kind.COMPETITION: _of_a_competition,
    Kind.DAILY: _of_a_day,
}
