"""Numbers as the pages write them."""

from collections.abc import Collection
from fractions import Fraction

from django.contrib.humanize.templatetags import humanize

from rugby.engine.button_figures import whole_percent
from rugby.engine.rules import laws
from rugby.engine.rules.edition import Edition

_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


def percent(chance: Fraction | float) -> int:
    """To the nearest whole number, except that only a certainty is 0 or 100."""
    return whole_percent(float(chance))


def signed(number: float) -> str:
    return f"{number:+.0f}".replace("-", "−")


def in_words(number: int) -> str:
    """Numbers below ten are spelt out, and the rest are given in figures."""
    return _WORDS[number] if number < len(_WORDS) else str(number)


def counted(number: int, thing: str) -> str:
    return f"{in_words(number)} {thing}{'s' * (number != 1)}"


def ordinal(number: int) -> str:
    return _ORDINALS[number - 1] if number <= len(_ORDINALS) else str(humanize.ordinal(number))


def scoreline(points: Collection[int]) -> str:
    """The higher score first, as it is spoken."""
    return f"{max(points)}–{min(points)}"


def keep_scores_whole(text: str) -> str:
    """A browser may break a line after a dash, so each score in the text gets an invisible word joiner."""
    return text.replace("–", "–\N{WORD JOINER}")


def minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def match_time(rules: Edition, period: int, clock: int) -> str:
    """The clock counts up through the match: the second half of a full one starts at 7:00."""
    halves = min(period - 1, laws.HALVES)
    extra_periods = period - 1 - halves
    return minutes(halves * rules.half_seconds + extra_periods * laws.SUDDEN_DEATH_SECONDS + clock)


def period_name(period: int) -> str:
    return {1: "1st half", 2: "2nd half"}.get(period, "Sudden death")
