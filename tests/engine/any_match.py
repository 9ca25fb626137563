"""Whole matches with any squads, any legal calls and any orders."""

from random import Random

from rugby.engine.calls import Contact, Orders, Replacement
from rugby.engine.dice import CheckableDice
from rugby.engine.legal import legal_calls
from rugby.engine.team import Side
from rugby.engine.turn import play_turn, start_match
from tests.engine import training_ground as t

MOST_TURNS = 1500


class Mayhem(CheckableDice):
    """Makes the rarest outcomes common, so that cards, injuries and short sides are everyday things."""

    def draw(self, contest):
        possible = [index for index, weight in enumerate(contest.weights) if weight]
        return sum(contest.weights[: possible[super().draw(contest) * len(possible) // contest.total]])


def any_orders(rng, side):
    ids = range(side * t.THEIR, (side + 1) * t.THEIR)
    changes = [Replacement(rng.choice(ids), rng.choice(ids))] if rng.random() < 0.3 else []
    return Orders(rng.choice(list(Contact)), tuple(changes))


def any_match(seed, dice=CheckableDice, rules=t.RULES):
    """Each turn as (state before, calls, orders, state after, events)."""
    rng = Random(seed)
    state, _ = start_match(
        t.any_squad(rng),
        t.any_squad(rng),
        dice(str(seed), 0),
        knock_out=rng.random() < 0.5,
        edition=rules.number,
        length=rules.length,
    )
    while not state.over:
        assert state.turn < MOST_TURNS
        calls = tuple(rng.choice(legal_calls(state, side) or [None]) for side in Side)
        orders = tuple(any_orders(rng, side) for side in Side)
        after, events = play_turn(state, calls, orders, dice(str(seed), state.turn))
        yield state, calls, orders, after, events
        state = after
