"""The review's one picture: a bar for each part of the result."""

from dataclasses import dataclass

from django.utils.text import capfirst

from rugby.coaching.review.parts import WHOLE, Parts
from rugby.engine.team import Side
from rugby.matches.models import Ending
from rugby.matches.presentation.report.review.perspective import Perspective
from rugby.matches.presentation.words.numbers import signed

EVEN = 50
_DICE_ROW = 4


@dataclass(frozen=True, slots=True)
class Bar:
    name: str
    note: str
    percent: int
    x: str  # in percent of the picture, whose middle is zero
    width: str

    @property
    def figure(self) -> str:
        return f"{signed(self.percent)}%" if self.percent else "0%"


@dataclass(frozen=True, slots=True)
class Breakdown:
    whose: str
    bars: list[Bar]
    outcome: str
    result: int  # `EVEN` and all the bars


def breakdown(parts: Parts, ending: Ending, perspective: Perspective, *, retry: bool) -> Breakdown:
    side, total = perspective.side, parts.total
    calls = (total.home_calls, total.away_calls)
    start = ("The position", "where play was taken up") if retry else ("The squads", "and the toss")
    rows = [
        (*start, parts.start - WHOLE // 2),
        *(
            (f"{capfirst(perspective.possessive(s))} calls", "poor choices", calls[s])
            for s in (side, side.other)
        ),
        ("The guessing", "which call met which", total.guesses),
        ("The dice", "what came off", total.dice),
    ]
    if ending is not Ending.FULL_TIME:
        rows.append(("The ending", f"the match was {ending.value}", parts.ending))
    sign = 1 if side is Side.HOME else -1
    exact = [sign * 100 * share / WHOLE for _, _, share in rows]
    percent = list(map(round, exact))
    # The dice take what rounding leaves over, since the page repeats the calls' figures in words.
    percent[_DICE_ROW] += round(sum(exact)) - sum(percent)
    scale = 50 / max(EVEN, *map(abs, percent))
    bars = [
        Bar(name, note, n, f"{50 + scale * min(n, 0):.1f}", f"{scale * abs(n):.1f}")
        for (name, note, _), n in zip(rows, percent, strict=True)
    ]
    result = EVEN + sum(percent)
    outcome = "drew" if result == EVEN else "won" if result else "lost"
    return Breakdown(
        perspective.possessive(side), bars, f"{capfirst(perspective.subject(side))} {outcome}", result
    )
