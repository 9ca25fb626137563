"""A match between two coaches that can be played again, exactly, from its seed, squads and calls.

It rolls a live match's dice, so its record is checked like any other. `simulation` is for matches in bulk
that nobody will watch.
"""

import hashlib
from collections.abc import Iterable, Iterator
from random import Random

from msgspec import Struct, json

from rugby.coaching.coaches import Coach, calls_of
from rugby.coaching.tally import Tally
from rugby.coaching.tries import Try, tries_in
from rugby.engine.calls import Call, Orders
from rugby.engine.dice import CheckableDice
from rugby.engine.events import Event
from rugby.engine.rules.edition import Length
from rugby.engine.rules.editions import LATEST
from rugby.engine.squad import Squad
from rugby.engine.state import State
from rugby.engine.team import Side
from rugby.engine.turn import play_turn, start_match


class TurnInput(Struct, frozen=True, array_like=True):
    """What the sides, home first, gave the engine for one turn."""

    calls: tuple[Call | None, Call | None]
    orders: tuple[Orders, Orders]


class MatchSetup(Struct, frozen=True):
    """All that is settled before the toss."""

    squads: tuple[Squad, Squad]
    seed: str
    knock_out: bool
    length: Length
    edition: int = LATEST.number

    def toss(self) -> tuple[State, list[Event]]:
        dice = CheckableDice(self.seed, 0)
        return start_match(*self.squads, dice, self.knock_out, edition=self.edition, length=self.length)

    def play(self, state: State, turn_input: TurnInput) -> tuple[State, list[Event]]:
        return play_turn(state, turn_input.calls, turn_input.orders, CheckableDice(self.seed, state.turn))


class SimulatedMatch(Struct, frozen=True):
    setup: MatchSetup
    script: list[TurnInput]  # from turn 1
    state: State  # at full time
    tally: Tally
    tries: list[Try]
    digest: str


def simulate(
    home: Squad,
    away: Squad,
    coaches: tuple[Coach, Coach],
    seed: str,
    *,
    knock_out: bool = False,
    length: Length = Length.FULL,
) -> SimulatedMatch:
    """The dice's seed is published with the match, so it is a hash that gives nothing away of `seed`."""
    setup = MatchSetup((home, away), hashlib.sha256(f"dice:{seed}".encode()).hexdigest(), knock_out, length)
    rng, (ours, theirs) = Random(f"coaches:{seed}"), coaches
    state, events = setup.toss()
    script, states, turns = [], [state], [events]
    while not state.over:
        calls = calls_of(coaches, state, rng)
        script.append(TurnInput(calls, (ours.orders(state, Side.HOME), theirs.orders(state, Side.AWAY))))
        state, events = setup.play(state, script[-1])
        states.append(state)
        turns.append(events)
    tries = list(tries_in(turns, state))
    return SimulatedMatch(setup, script, state, Tally.of(turns), tries, digest(states, turns))


def digest(states: Iterable[State], turns: Iterable[list[Event]]) -> str:
    """A hash of each turn's score and carrier, and of the kind and time of each event.

    It is stored, so never change what it covers. It leaves out wording, positions and other details, which a
    later version may add to without changing how the match went.
    """
    course = [
        (
            state.score,
            state.carrier,
            [(event.__struct_config__.tag, event.period, event.clock) for event in events],
        )
        for state, events in zip(states, turns, strict=True)
    ]
    return hashlib.sha256(json.encode(course)).hexdigest()[:16]


def replay(setup: MatchSetup, script: list[TurnInput]) -> Iterator[tuple[State, list[Event]]]:
    """The state after each turn, with that turn's events. The toss comes first."""
    state, events = setup.toss()
    yield state, events
    for turn_input in script:
        state, events = setup.play(state, turn_input)
        yield state, events
