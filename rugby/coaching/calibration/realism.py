"""Simulated matches beside real sevens. `docs/calibration.md` gives the sources."""

from collections import Counter
from collections.abc import Callable, Collection
from math import ceil
from statistics import fmean, pstdev

from msgspec import Struct
from msgspec.structs import asdict

from rugby.coaching.review.parts import WHOLE
from rugby.coaching.simulation import Result
from rugby.engine.state import Moment
from rugby.engine.team import Side


class Summary:
    """Running totals for both sides together, so that no result has to be kept."""

    def __init__(self) -> None:
        self.matches = 0
        self.totals: Counter[str] = Counter()
        self.points: Counter[int] = Counter()
        self.margins: Counter[int] = Counter()
        self.calls: Counter[str] = Counter()  # by kind, but for those on a line break
        self.guesses: list[float] = []  # the guessing's part of each match that was reviewed

    def add(self, result: Result) -> None:
        home, away = result.home.points, result.away.points
        self.matches += 1
        self.points[home + away] += 1
        self.margins[abs(home - away)] += 1
        self.totals.update(asdict(result.home))
        self.totals.update(asdict(result.away))
        self.totals.update(turns=result.turns, shut_outs=int(0 in (home, away)))
        self.totals.update(tries_without_a_ruck=result.tries_without_a_ruck)
        self.totals.update(home_half_wins=round(2 * result.share(Side.HOME)))
        for habits in result.habits:
            for situation, counts in habits.items():
                self.calls.update(counts if situation != Moment.LINE_BREAK else {})
        if result.review:
            self.guesses.append(result.review.parts.total.guesses / WHOLE)

    def mean(self, *names: str) -> float:
        return sum(self.totals[name] for name in names) / self.matches

    def percent(self, part: str, whole: str) -> float:
        return 100 * self.totals[part] / max(self.totals[whole], 1)

    def percent_of_calls(self, kinds: Collection[str], among: Collection[str]) -> float:
        """Of the calls whose kinds are `among` some, the share that were of these `kinds`."""
        return 100 * sum(self.calls[kind] for kind in kinds) / max(sum(self.calls[kind] for kind in among), 1)

    def spread(self) -> float:
        return pstdev(self.points.elements())

    def margin(self) -> float:
        return fmean(self.margins.elements())

    def percent_within_a_score(self) -> float:
        return 100 * sum(self.margins[margin] for margin in range(1, 8)) / self.matches

    def percentile(self, percent: int) -> int:
        return sorted(self.points.elements())[ceil(percent * self.matches / 100) - 1]


class Figure(Struct, frozen=True):
    name: str
    measure: Callable[[Summary], float]
    real: float | None  # None where no figure was found
    band: tuple[float, float] | None = None  # None for one that is only shown
    unit: str = ""


def within(band: tuple[float, float], value: float) -> bool:
    """A value of zero is outside every band, since the thing that is counted has to happen sometimes."""
    return band[0] <= value <= band[1] and value > 0


def _mean(*names: str) -> Callable[[Summary], float]:
    return lambda summary: summary.mean(*names)


FIGURES = (
    Figure("points", _mean("points"), 33.3, (32, 38)),
    Figure("standard deviation of points", Summary.spread, 10.1, (8.5, 12)),
    Figure("points, 5th percentile", lambda s: s.percentile(5), 17),
    Figure("points, median", lambda s: s.percentile(50), 33),
    Figure("points, 95th percentile", lambda s: s.percentile(95), 50),
    Figure("margin", Summary.margin, 10.8, (9.5, 13.5)),
    Figure("margin of 1 to 7", Summary.percent_within_a_score, 48, (40, 100), "%"),
    Figure("a side fails to score", lambda s: 100 * s.mean("shut_outs"), 7, (4, 14), "%"),
    Figure("tries", _mean("tries"), 5.8, (5.2, 6.3)),
    Figure("conversions made", lambda s: s.percent("conversions", "conversions_taken"), 64, (59, 69), "%"),
    Figure("penalty and drop goals", _mean("penalty_goals", "drop_goals"), 0.01, (0, 0.3)),
    Figure("passes", _mean("passes"), 64, (58, 72)),
    Figure(
        "tries with no ruck in their possession",
        lambda s: s.percent("tries_without_a_ruck", "tries"),
        62,
        (50, 72),
        "%",
    ),
    Figure("passes completed", lambda s: s.percent("passes_completed", "passes"), None, (85, 95), "%"),
    Figure("interceptions", _mean("interceptions"), None, (0.1, 0.8)),
    Figure("rucks", _mean("rucks"), 16.4, (13, 20)),
    Figure("rucks kept", lambda s: s.percent("rucks_kept", "rucks"), 80, (74, 86), "%"),
    Figure("scrums", _mean("scrums"), 3.1, (2.3, 4.5)),
    Figure("line-outs", _mean("lineouts"), 2.6, (1.3, 3.4)),
    Figure("kicks in play", _mean("kicks"), 2.0, (1, 4)),
    Figure("penalties", _mean("penalties_conceded"), 5.7, (4.5, 7.2)),
    Figure("yellow cards", _mean("yellow_cards"), 0.34, (0.2, 0.5)),
    Figure("red cards", _mean("red_cards"), 0.005, (0, 0.03)),
    Figure("injuries that force a player off", _mean("injuries"), 0.4, (0.25, 0.55)),
    Figure("turns", _mean("turns"), None, (0, 65)),
)
HOME_SHARE = Figure("the home side's share", lambda s: 50 * s.mean("home_half_wins"), None, unit="%")
FEWEST_PASSES_BAND = (52, 72)  # for each starter club against itself
# Real sevens has no short match to compare with.
SHORT_FIGURES = (
    Figure("points", _mean("points"), None),
    Figure("tries", _mean("tries"), None),
    Figure("turns", _mean("turns"), None, (0, 35)),
)
