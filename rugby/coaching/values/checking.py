"""The matches that the model is fitted to, and how well it forecasts fresh ones."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import sqrt
from random import Random
from statistics import fmean, stdev

from msgspec import Struct
from msgspec.structs import replace

from rugby.coaching.calibration.balance import SQUADS, improved
from rugby.coaching.coaches import LEVELS
from rugby.coaching.simulation import Fixture, turns_of
from rugby.coaching.values.payoff_matrix import PayoffMatrix, win_probability
from rugby.engine.calls import Kind
from rugby.engine.events import Revealed
from rugby.engine.rules.edition import Edition
from rugby.engine.squad import ATTRIBUTE_NAMES, Squad
from rugby.engine.team import Side

MOST_POINTS_OUT = 3
MOST_STANDARD_ERRORS = 3  # with some twenty kinds of call, one in twenty is two out by chance
COMMON = 0.01  # A kind of call is checked if it is made in at least this share of turns.
# This share of matches has one side altered, as friendlies may, so that the model sees what that is worth.
_UNEVEN = 0.4
_MOST_ALTERED = 4


class Sample(Struct, frozen=True):
    """One turn."""

    kinds: tuple[Kind, ...]  # the call's, and any reply's
    forecast: float  # the home side's share of the win, once the two calls were made
    result: float
    dice: float  # from the forecast to the next turn's value, for the attack


class Decile(Struct, frozen=True):
    number: int
    turns: int
    forecast: float
    happened: float

    @property
    def points_out(self) -> float:
        return 100 * abs(self.forecast - self.happened)


class Bias(Struct, frozen=True):
    """The mean of the dice's part after one kind of call, which a fair model leaves at zero."""

    kind: Kind
    turns: int
    mean: float
    standard_error: float


def fixtures(rules: Edition, matches: int, seed: str) -> Iterator[Fixture]:
    """Each level in turn against itself, with any two starter clubs."""
    rng = Random(seed)
    for number in range(matches):
        squads, level = rng.choices(SQUADS, k=2), list(LEVELS)[number % len(LEVELS)]
        if rng.random() < _UNEVEN:
            side = rng.randrange(2)
            squads[side] = _altered(squads[side], rng)
        home, away = squads
        yield Fixture(
            home, away, f"{seed}:{number}", level, level, rng.random() < 0.25, rules.number, rules.length
        )


def _altered(squad: Squad, rng: Random) -> Squad:
    for attribute in ATTRIBUTE_NAMES:
        squad = improved(squad, (attribute,), rng.randint(-_MOST_ALTERED, _MOST_ALTERED))
    unskilled = rng.choice((0, 0, 0, 0.5))
    players = [replace(player, skills=()) if rng.random() < unskilled else player for player in squad.players]
    return replace(squad, players=tuple(players))


def samples_of(fixture: Fixture) -> list[Sample]:
    turns = [
        (state, None if state.over else PayoffMatrix.of(state), events) for state, events in turns_of(fixture)
    ]
    result, samples = win_probability(turns[-1][0]), []
    for (state, matrix, _), (_, following, (revealed, *_)) in pairwise(turns):
        assert matrix is not None
        assert isinstance(revealed, Revealed)
        forecast = matrix.home_share(matrix.gain_of(revealed.call, revealed.reply))
        dice = (following.home_share(following.best.value) if following else result) - forecast
        kinds = tuple(call.kind for call in (revealed.call, revealed.reply) if call)
        samples.append(Sample(kinds, forecast, result, dice if state.attacking is Side.HOME else -dice))
    return samples


def deciles(samples: Iterable[Sample]) -> list[Decile]:
    tenths = defaultdict(list)
    for sample in samples:
        tenths[min(max(int(10 * sample.forecast), 0), 9)].append(sample)
    return [
        Decile(number, len(turns), fmean(t.forecast for t in turns), fmean(t.result for t in turns))
        for number, turns in sorted(tenths.items())
    ]


def biases(samples: list[Sample]) -> list[Bias]:
    """For each common kind of call."""
    dice = defaultdict(list)
    for sample in samples:
        for kind in sample.kinds:
            dice[kind].append(sample.dice)
    return [
        Bias(kind, len(dice[kind]), fmean(dice[kind]), stdev(dice[kind]) / sqrt(len(dice[kind])))
        for kind in Kind
        if len(dice[kind]) >= max(COMMON * len(samples), 2)
    ]
