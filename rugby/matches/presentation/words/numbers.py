"""Numbers as the pages write them."""

from collections.abc import Collection
from fractions import Fraction

from rugby.engine.rules import laws


def percent(chance: Fraction | float) -> int:
    """To the nearest whole number, except that only a certainty is 0 or 100."""
    share = float(chance)
    return round(share * 100) if share in (0, 1) else min(max(round(share * 100), 1), 99)


def percent_range(chances: Collection[float]) -> str:
    low, high = percent(min(chances)), percent(max(chances))
    return f"{low}%" if low == high else f"{low}–{high}%"


def signed(number: float, places: int = 0) -> str:
    return f"{number:+.{places}f}".replace("-", "−")


def minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def match_time(period: int, clock: int) -> str:
    """The clock counts up through the match: the second half starts at 7:00."""
    halves = min(period - 1, laws.HALVES)
    extra_periods = period - 1 - halves
    return minutes(halves * laws.HALF_SECONDS + extra_periods * laws.SUDDEN_DEATH_SECONDS + clock)


def period_name(period: int) -> str:
    return {1: "1st half", 2: "2nd half"}.get(period, "Sudden death")
