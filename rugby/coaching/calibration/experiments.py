"""Everything that `calibrate` measures: which matches to play, and what to find in their results."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from msgspec import Struct

from rugby.coaching.calibration import balance
from rugby.coaching.calibration.realism import FIGURES, SHORT_FIGURES, Figure, Summary, within
from rugby.coaching.simulation import Fixture, Result, share_with_ends_swapped
from rugby.engine.rules.edition import Length

PARTS = ("realism", "balance", "clubs")


class Finding(Struct, frozen=True, omit_defaults=True):
    name: str
    value: float
    unit: str = ""
    band: tuple[float, float] | None = None  # the target; None for a figure that is only shown
    real: float | None = None

    @property
    def met(self) -> bool:
        return self.band is None or within(self.band, self.value)


class Measurement(Struct, frozen=True):
    """What an experiment found, and the fingerprint of the rules and the coaches that it measured."""

    matches: int
    seed: int
    fingerprint: str
    findings: list[Finding]


@dataclass(frozen=True)
class Experiment:
    part: str
    name: str
    fixtures: list[Fixture]
    findings: Callable[[Iterable[Result]], list[Finding]]


def experiments(matches: int, seed: int) -> Iterator[Experiment]:
    """`matches` is for each balance target."""
    full = list(balance.equal_fixtures(2 * matches, seed, Length.FULL))
    short = list(balance.equal_fixtures(matches, seed, Length.SHORT))
    yield Experiment("realism", "a full match", full, partial(_realism, FIGURES))
    yield Experiment("realism", "a short match", short, partial(_realism, SHORT_FIGURES))
    for trial in balance.trials(matches):
        yield Experiment("balance", trial.name, list(trial.fixtures(matches, seed)), partial(_share, trial))
    league = balance.round_robin(matches, seed)
    yield Experiment("clubs", "each club against the others", league, partial(_clubs, league))


def _realism(figures: Iterable[Figure], results: Iterable[Result]) -> list[Finding]:
    summary = Summary()
    for result in results:
        summary.add(result)
    return [Finding(f.name, round(f.measure(summary), 4), f.unit, f.band, f.real) for f in figures]


def _share(trial: balance.Trial, results: Iterable[Result]) -> list[Finding]:
    return [Finding(trial.name, round(100 * share_with_ends_swapped(results), 2), "%", trial.band)]


def _clubs(fixtures: list[Fixture], results: Iterable[Result]) -> list[Finding]:
    shares = balance.club_shares(fixtures, results)
    return [Finding(name, round(100 * share, 2), "%", balance.CLUB_BAND) for name, share in shares.items()]
