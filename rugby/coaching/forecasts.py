"""Fitting the win probability to simulated matches, and checking it against others."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import fmean

from msgspec import Struct

from rugby.coaching.balance import SQUADS, TALENTS, improved
from rugby.coaching.simulation import Fixture, turns_of
from rugby.coaching.win_probability import features, predict, win_probability

TOLERANCE = 0.05
_UNEVEN_SHARE = (
    0.25  # of matches have a better side, as friendlies may, so that the model sees what that is worth
)

# A turn's features, and the home side's share of the points at full time.
Sample = tuple[list[float], float]


class Decile(Struct, frozen=True):
    number: int
    turns: int
    predicted: float
    happened: float

    @property
    def error(self) -> float:
        return abs(self.predicted - self.happened)


def fixtures(matches: int, seed: str) -> Iterator[Fixture]:
    rng = Random(seed)
    for number in range(matches):
        squads = rng.choices(SQUADS, k=2)
        if rng.random() < _UNEVEN_SHARE:
            better = rng.randrange(2)
            squads[better] = improved(squads[better], tuple(rng.sample(TALENTS, 4)), rng.randint(1, 4))
        yield Fixture(squads[0], squads[1], f"{seed}:{number}", knock_out=number % 4 == 0)


def samples_of(fixture: Fixture) -> list[Sample]:
    *during, last = (state for state, _ in turns_of(fixture))
    return [(features(state), win_probability(last)) for state in during]


def fit(samples: list[Sample]) -> list[float]:
    from sklearn.linear_model import LogisticRegression  # only a maintainer needs it installed

    # Each turn goes in as a win and as a loss, weighted by its share, so that a draw counts as half of each.
    rows, shares = zip(*samples, strict=True)
    model = LogisticRegression(fit_intercept=False, solver="newton-cholesky")
    model.fit(rows * 2, [1] * len(rows) + [0] * len(rows), [*shares, *(1 - share for share in shares)])
    return [round(float(weight), 4) for weight in model.coef_[0]]


def deciles(samples: list[Sample], weights: list[float]) -> list[Decile]:
    bins = defaultdict(list)
    for values, share in samples:
        predicted = predict(values, weights)
        bins[min(int(10 * predicted), 9)].append((predicted, share))
    return [
        Decile(number, len(turns), fmean(pair[0] for pair in turns), fmean(pair[1] for pair in turns))
        for number, turns in sorted(bins.items())
    ]
