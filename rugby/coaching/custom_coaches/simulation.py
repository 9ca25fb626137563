"""A coach of one's own in a simulated match."""

import random
from functools import cached_property

from msgspec.structs import replace

from rugby.coach import LastTurn, View
from rugby.coaching.coaches import COACHES, coaches_named
from rugby.coaching.custom_coaches.loading import CheckedCoach, CoachError, load
from rugby.coaching.custom_coaches.match_copy import offline_view
from rugby.coaching.custom_coaches.seat_view import engine_orders, last_turn, result_for
from rugby.coaching.simulation import Fixture, Result, result_of, turns_of
from rugby.engine.calls import Call, Orders
from rugby.engine.events import Event
from rugby.engine.legal import legal_calls
from rugby.engine.state import State
from rugby.engine.team import SIDES, Side


def play_with_custom_coaches(fixture: Fixture) -> Result:
    """For `simulate`, whose fixtures' seeds are `seed:number`. A coach may be `package.module:Class`."""
    names = fixture.home_coach, fixture.away_coach
    built_in = coaches_named(*(name if name in COACHES else "players" for name in names))
    home, away = (
        coach if name in COACHES else CustomCoach(name) for name, coach in zip(names, built_in, strict=True)
    )
    # So that a coach who uses `random` plays the same match for the same seed, in any process.
    random.seed(f"own:{fixture.seed}")
    own = {
        side: coach for side, coach in zip(SIDES, (home, away), strict=True) if isinstance(coach, CustomCoach)
    }
    turns = []
    try:
        for state, events in turns_of(fixture, (home, away)):
            turns.append((state, events))
            for side, coach in own.items():
                coach.watch(state, side, events)
    except CoachError as error:
        seed, _, number = fixture.seed.rpartition(":")
        raise CoachError(f"Seed {seed}, match {int(number) + 1}, {error}") from None
    return result_of(fixture, turns)


def play_with_and_without_changes(fixture: Fixture) -> tuple[Result, ...]:
    """The fixture's result and, if it changes the rules, the result of the same seed without that."""
    unchanged = [replace(fixture, changes=())] if fixture.changes else []
    return tuple(map(play_with_custom_coaches, (fixture, *unchanged)))


class CustomCoach:
    """As online, it is asked only when it has a call to make, and its orders stand in between."""

    def __init__(self, name: str) -> None:
        load(name)  # Whatever importing it takes from `random` is taken before that is seeded.
        self._name, self._orders = name, Orders()
        self._last_turn: LastTurn | None = None

    @cached_property
    def _coach(self) -> CheckedCoach:
        return CheckedCoach(self._name)

    def watch(self, state: State, side: Side, events: list[Event]) -> None:
        """Every turn, once it has been played."""
        self._last_turn = last_turn(events)
        if state.over:
            try:
                self._coach.match_ended(self._view(state, side), result_for(side, state.winner))
            except CoachError as error:
                raise CoachError(f"full time: {error}") from None

    def call(self, state: State, side: Side, rng: random.Random) -> Call:
        view = self._view(state, side)
        try:
            code, orders = self._coach.decide(view)
        except CoachError as error:
            raise CoachError(f"turn {state.turn}: {error}") from None
        self._orders = engine_orders(orders)
        return next(call for call in legal_calls(state, side) if call.code == code)

    def orders(self, state: State, side: Side) -> Orders:
        self._orders = state.teams[side].still_possible(self._orders)
        return self._orders

    def _view(self, state: State, side: Side) -> View:
        return offline_view(state, side, self.orders(state, side), self._last_turn)
