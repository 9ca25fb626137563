"""Everything that `calibrate` measures: which matches to play, and what to find in their results."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from statistics import fmean

from msgspec import Struct
from msgspec.structs import replace

from rugby.coaching.calibration import balance
from rugby.coaching.calibration.master_figures import MASTERS_FIGURES
from rugby.coaching.calibration.realism import (
    FEWEST_PASSES_BAND,
    FIGURES,
    SHORT_FIGURES,
    Figure,
    Summary,
    within,
)
from rugby.coaching.simulation import Fixture, Result, share_with_ends_swapped
from rugby.engine.rules.edition import Length
from rugby.engine.team import Side

PARTS = ("realism", "reading", "balance", "clubs")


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
    yield Experiment("realism", "a full match", full, partial(_full_matches, full))
    yield Experiment("realism", "a short match", short, partial(_realism, SHORT_FIGURES))
    masters = [
        replace(fixture, home_coach=balance.MASTER, away_coach=balance.MASTER, reviewed=True)
        for fixture in full[:matches]
    ]
    yield Experiment("reading", "master against master", masters, partial(_realism, MASTERS_FIGURES))
    counting = list(balance.counting_fixtures(matches, seed))
    yield Experiment("reading", "counting against medium", counting, _counting)
    for trial in balance.trials(matches):
        yield Experiment("balance", trial.name, list(trial.fixtures(matches, seed)), partial(_share, trial))
    league = balance.round_robin(matches, seed)
    yield Experiment("clubs", "each club against the others", league, partial(_clubs, league))


def _realism(figures: Iterable[Figure], results: Iterable[Result]) -> list[Finding]:
    summary = Summary()
    for result in results:
        summary.add(result)
    return [Finding(f.name, round(f.measure(summary), 4), f.unit, f.band, f.real) for f in figures]


def _full_matches(fixtures: list[Fixture], results: Iterable[Result]) -> list[Finding]:
    played, passes = list(results), defaultdict(list)
    for fixture, result in zip(fixtures, played, strict=True):
        passes[fixture.home.name].append(result.home.passes + result.away.passes)
    fewest, at_home = min(map(fmean, passes.values())), fmean(result.share(Side.HOME) for result in played)
    return [
        *_realism(FIGURES, played),
        Finding("passes, for the club that makes fewest", round(fewest, 2), "", FEWEST_PASSES_BAND),
        Finding("the home side's share", round(100 * at_home, 2), "%", balance.HOME_BAND),
    ]


def _counting(results: Iterable[Result]) -> list[Finding]:
    played = list(results)
    half = len(played) // 2
    counting, blind = (
        round(100 * share_with_ends_swapped(part), 2) for part in (played[:half], played[half:])
    )
    return [
        Finding("a coach that counts its calls", counting, "%"),
        Finding("the same coach without counting", blind, "%"),
        Finding("points gained by counting", round(counting - blind, 2), "", balance.COUNTING_BAND),
    ]


def _share(trial: balance.Trial, results: Iterable[Result]) -> list[Finding]:
    return [Finding(trial.name, round(100 * share_with_ends_swapped(results), 2), "%", trial.band)]


def _clubs(fixtures: list[Fixture], results: Iterable[Result]) -> list[Finding]:
    shares = balance.club_shares(fixtures, results)
    return [Finding(name, round(100 * share, 2), "%", balance.CLUB_BAND) for name, share in shares.items()]
