"""A coach of one's own in a simulated match."""

import random

from msgspec.structs import replace

from rugby.coaching.coaches import COACHES, appoint
from rugby.coaching.custom_coaches.loading import CheckedCoach, CoachError, load
from rugby.coaching.custom_coaches.seat_view import engine_orders, seat_view
from rugby.coaching.simulation import Fixture, Result, play_match
from rugby.engine.calls import Call, Orders
from rugby.engine.legal import legal_calls
from rugby.engine.prospects import prospects
from rugby.engine.state import State
from rugby.engine.team import Side


def play_with_own_coaches(fixture: Fixture) -> Result:
    """For `simulate`, whose fixtures' seeds are `seed:number`. A coach may be `package.module:Class`."""
    names = fixture.home_coach, fixture.away_coach
    built_in = appoint(*(name if name in COACHES else "players" for name in names))
    home, away = (
        coach if name in COACHES else OwnCoach(name) for name, coach in zip(names, built_in, strict=True)
    )
    # So that a coach who uses `random` plays the same match for the same seed, in any process.
    random.seed(f"own:{fixture.seed}")
    try:
        return play_match(fixture, (home, away))
    except CoachError as error:
        seed, _, number = fixture.seed.rpartition(":")
        raise CoachError(f"Seed {seed}, match {int(number) + 1}, {error}") from None


def play_with_and_without_changes(fixture: Fixture) -> tuple[Result, ...]:
    """The fixture's result and, if it changes the rules, the result of the same seed without that."""
    unchanged = [replace(fixture, changes=())] if fixture.changes else []
    return tuple(map(play_with_own_coaches, (fixture, *unchanged)))


class OwnCoach:
    """As online, it is asked only when it has a call to make, and its orders stand in between."""

    def __init__(self, name: str) -> None:
        load(name)  # Whatever importing it takes from `random` is taken before that is seeded.
        self._name, self._orders = name, Orders()
        self._coach: CheckedCoach | None = None

    def call(self, state: State, side: Side, rng: random.Random) -> Call:
        calls = legal_calls(state, side)
        view = seat_view(state, side, calls, prospects(state), self.orders(state, side))
        try:
            self._coach = self._coach or CheckedCoach(self._name)
            code, orders = self._coach.decide(view)
        except CoachError as error:
            raise CoachError(f"turn {state.turn}: {error}") from None
        self._orders = engine_orders(orders)
        return next(call for call in calls if call.code == code)

    def orders(self, state: State, side: Side) -> Orders:
        to_come = tuple(filter(state.teams[side].allows, self._orders.replacements))
        self._orders = replace(self._orders, replacements=to_come)
        return self._orders
