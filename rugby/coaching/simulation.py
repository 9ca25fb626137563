"""Whole matches without a browser: one at a time, or thousands across several processes."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import islice, pairwise
from multiprocessing import get_context
from random import Random
from statistics import fmean
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rugby.coaching.coaches import Coach, calls_of, coaches_named
from rugby.coaching.play_counts import PlayCounts, count_plays
from rugby.coaching.review.choices import CalledTurn
from rugby.coaching.review.review import Review, review
from rugby.coaching.tally import Tally, TeamTally
from rugby.coaching.tries import tries_without_a_ruck
from rugby.engine.chance.contest import Contest
from rugby.engine.events import Event, Revealed
from rugby.engine.rules.changes import Changes
from rugby.engine.rules.edition import Length
from rugby.engine.rules.editions import LATEST
from rugby.engine.squad import Squad
from rugby.engine.state import State
from rugby.engine.team import Side
from rugby.engine.turn import play_turn, start_match

T = TypeVar("T")
Habits = dict[str, dict[str, int]]
_BATCH = 400  # fixtures handed out at a time, which keeps memory flat however many there are
MOST_TURNS = 3000


class EndlessMatchError(Exception):
    """A half ends at a dead ball, and under changed rules there may never be one."""


class SeededDice:
    """Quicker than the dice of a live match, and as repeatable, but not made to be checked by others."""

    def __init__(self, seed: str) -> None:
        self._random = Random(seed).random

    def draw(self, contest: Contest[str]) -> int:
        return int(self._random() * sum(contest.weights))


class Fixture(Struct, frozen=True):
    home: Squad
    away: Squad
    seed: str
    home_coach: str = "computer"
    away_coach: str = "computer"
    knock_out: bool = False
    edition: int = LATEST.number
    length: Length = Length.FULL
    reviewed: bool = False
    changes: Changes = ()  # to the edition's numbers
    counts_plays: bool = False

    def swapped(self) -> "Fixture":
        return replace(
            self, home=self.away, away=self.home, home_coach=self.away_coach, away_coach=self.home_coach
        )


class Result(Struct, frozen=True):
    turns: int
    home: TeamTally
    away: TeamTally
    winner: Side | None
    habits: tuple[Habits, Habits]  # each side's `Team.habits` at full time, home first
    tries_without_a_ruck: int
    review: Review | None  # only if the fixture asked for one
    plays: PlayCounts | None  # only if the fixture asked for them

    def calls(self, side: Side) -> Counter[str]:
        """By kind. A call that was left to the players counts as what they chose."""
        return sum(map(Counter, self.habits[side].values()), Counter[str]())

    def share(self, side: Side) -> float:
        """Of the match points: a draw is half."""
        return 0.5 if self.winner is None else float(self.winner is side)


def turns_of(
    fixture: Fixture, coaches: tuple[Coach, Coach] | None = None
) -> Iterator[tuple[State, list[Event]]]:
    """The state after each turn, with that turn's events. The toss comes first."""
    dice, rng = SeededDice(f"dice:{fixture.seed}"), Random(f"coaches:{fixture.seed}")
    home, away = coaches or coaches_named(fixture.home_coach, fixture.away_coach)
    state, events = start_match(
        fixture.home,
        fixture.away,
        dice,
        fixture.knock_out,
        edition=fixture.edition,
        length=fixture.length,
        changes=fixture.changes,
    )
    yield state, events
    while not state.over:
        if state.turn > MOST_TURNS:
            raise EndlessMatchError(f"A match was still going after {MOST_TURNS:,} turns.")
        calls = calls_of((home, away), state, rng)
        state, events = play_turn(
            state, calls, (home.orders(state, Side.HOME), away.orders(state, Side.AWAY)), dice
        )
        yield state, events


def play_match(fixture: Fixture) -> Result:
    return result_of(fixture, list(turns_of(fixture)))


def result_of(fixture: Fixture, turns: list[tuple[State, list[Event]]]) -> Result:
    tally = Tally.of(events for _, events in turns)
    last = turns[-1][0]
    home, away = (team.habits for team in last.teams)
    all_events = [event for _, events in turns for event in events]
    without_a_ruck = tries_without_a_ruck(all_events)
    reviewed = _review(turns) if fixture.reviewed else None
    plays = count_plays(all_events) if fixture.counts_plays else None
    return Result(last.turn - 1, *tally.teams, last.winner, (home, away), without_a_ruck, reviewed, plays)


def _review(turns: list[tuple[State, list[Event]]]) -> Review:
    called = [
        CalledTurn(before, revealed.call, revealed.reply)
        for (before, _), (_, (revealed, *_)) in pairwise(turns)
        if isinstance(revealed, Revealed)
    ]
    last = turns[-1][0]
    return review(called, last, last.winner)


def play_matches(fixtures: Iterable[Fixture], jobs: int = 1) -> Iterator[Result]:
    return map_in_processes(play_match, fixtures, jobs)


def map_in_processes(play: Callable[[Fixture], T], fixtures: Iterable[Fixture], jobs: int) -> Iterator[T]:
    """What `play` makes of each fixture, in the same order for any number of processes."""
    if jobs == 1:
        yield from map(play, fixtures)
        return
    waiting = iter(fixtures)
    # A forked child would share its parent's database connection and threads.
    with get_context("spawn").Pool(jobs) as pool:
        while batch := list(islice(waiting, _BATCH)):
            yield from pool.imap(play, batch, chunksize=4)


def share_against(
    pairings: list[tuple[Squad, Squad]],
    matches: int,
    seed: int | str = 0,
    coach_a: str = "computer",
    coach_b: str = "computer",
    jobs: int = 1,
) -> float:
    """The share that the first squads take, going round the pairings and playing each at both ends."""

    def fixture(number: int) -> Fixture:
        first_at_home = Fixture(*pairings[number // 2 % len(pairings)], f"{seed}:{number}", coach_a, coach_b)
        return first_at_home.swapped() if number % 2 else first_at_home

    return share_with_ends_swapped(play_matches(map(fixture, range(matches)), jobs))


def share_with_ends_swapped(results: Iterable[Result]) -> float:
    """For the side that was at home in the first match, away in the second, and so on."""
    return fmean(result.share(Side(number % 2)) for number, result in enumerate(results))
