"""The tables that `simulate` prints."""

from collections import Counter
from collections.abc import Iterator
from math import sqrt

from django.core.management.base import OutputWrapper

from rugby.coaching.calibration.realism import FIGURES, HOME_SHARE, SHORT_FIGURES, Figure, Summary
from rugby.coaching.calibration.significance import Comparison
from rugby.coaching.play_counts import Play, PlayCounts, Trial
from rugby.coaching.simulation import Result
from rugby.engine.calls import Kind
from rugby.engine.chance.pass_dice import pass_odds
from rugby.engine.outcomes import PassOutcome, Quality
from rugby.engine.rules import laws
from rugby.engine.rules.edition import Length
from rugby.engine.team import Side
from rugby.rulebook.management.display import amount, print_table, target

_BOTH_SIDES = "A match, both sides together"
_REAL = {Length.FULL: "real", Length.SHORT: "real, full"}  # Real sevens has no short match.
# Each has the specification's odds before the quality is known, which are never rolled, and by quality.
_STATED: tuple[tuple[str, Kind | Play, int, dict[Quality, int]], ...] = (
    ("The Chaser reaches a long kick-off first", Kind.KICK_OFF_LONG, 30, laws.LONG_KICK_OFF),
    ("The Chaser reaches a short kick-off first", Kind.KICK_OFF_SHORT, 45, laws.SHORT_KICK_OFF),
    ("The attack wins a scrum that is won", Play.SCRUM, 60, laws.SET_PIECE),
    ("The attack wins a line-out that is won", Play.LINE_OUT, 60, laws.SET_PIECE),
)


class Standings:
    def __init__(self) -> None:
        self._wins, self._points = Counter[Side | None](), Counter[Side]()

    def add(self, result: Result) -> None:
        self._wins[result.winner] += 1
        self._points.update({Side.HOME: result.home.points, Side.AWAY: result.away.points})

    def print(self, out: OutputWrapper, names: tuple[str, str]) -> None:
        wins, played, drawn = self._wins, self._wins.total(), self._wins[None]
        rows = [
            (
                names[side],
                *map(str, (wins[side], drawn, wins[side.other])),
                f"{(wins[side] + drawn / 2) / played:.1%}",
                f"±{_standard_error(wins[side], drawn, played):.1%}" if played > 1 else "",
                f"{self._points[side] / played:.1f}",
            )
            for side in Side
        ]
        title = "1 match" if played == 1 else f"{played:,} matches"
        print_table(out, title, ("", "won", "drawn", "lost", "share", "error", "points"), rows)


def _standard_error(won: int, drawn: int, played: int) -> float:
    """Of the share, where a win is worth 1 and a draw a half."""
    mean, mean_square = (won + drawn / 2) / played, (won + drawn / 4) / played
    return sqrt(max(mean_square - mean**2, 0) / (played - 1))


def print_figures(out: OutputWrapper, summary: Summary, length: Length) -> None:
    bands = {figure.name: figure.band for figure in (FIGURES if length is Length.FULL else SHORT_FIGURES)}
    rows = [(*_row(figure, summary), target(bands.get(figure.name), figure.unit)) for figure in FIGURES]
    print_table(out, _BOTH_SIDES, ("", "simulated", _REAL[length], "target"), rows)


def print_comparison(out: OutputWrapper, comparison: Comparison, length: Length) -> None:
    rows = [
        (*_row(figure, comparison.changed, comparison.unchanged), "*" * comparison.beyond_chance(figure))
        for figure in (HOME_SHARE, *FIGURES)
    ]
    print_table(out, _BOTH_SIDES, ("", "changed", "unchanged", _REAL[length], ""), rows)
    out.write("A star marks a difference that is beyond chance: over three standard errors.")


def _row(figure: Figure, *summaries: Summary) -> tuple[str, ...]:
    values = *map(figure.measure, summaries), figure.real
    return figure.name, *(amount(value, figure.unit) for value in values)


def print_plays(out: OutputWrapper, counts: PlayCounts, matches: int) -> None:
    rows = []
    for play in Play:
        endings = counts.endings[play]
        rows.append((play.value, amount(endings.total() / matches), ""))
        rows += [
            (f"  {ending}", amount(times / matches), f"{times / endings.total():.1%}")
            for ending, times in endings.most_common()
        ]
    print_table(out, "The twelve plays, and how each ended", ("", "a match", "share"), rows)
    headings = ("", "times", "simulated", "specification")
    print_table(out, "Where the specification states the odds", headings, _stated_odds(counts))
    out.write("Its odds are between equal players. For a pass they are of grade 3, with no skill or marker.")


def _stated_odds(counts: PlayCounts) -> Iterator[tuple[str, ...]]:
    def row(name: str, trials: list[Trial], stated: float) -> tuple[str, ...]:
        tried, won = (sum(counter[trial] for trial in trials) for counter in (counts.tried, counts.won))
        return name, f"{tried:,}", f"{won / tried:.1%}" if tried else "", f"{stated:.0f}%"

    for name, contest, base, by_quality in _STATED:
        yield row(name, [(contest, quality) for quality in by_quality], base)
        for quality, percent in by_quality.items():
            yield row(f"  {quality}", [(contest, quality)], percent)
    yield "A pass that isn't intercepted is complete", "", "", ""
    for range_, ends in pass_odds().items():
        yield row(f"  {range_}", [(Play.PASS, range_)], 100 * float(ends[PassOutcome.COMPLETE]))
