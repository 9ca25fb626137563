"""What the scouts make of a young player's promise. Nobody knows more, not even the computer's clubs."""

from enum import StrEnum

from rugby.series.world import numbers
from rugby.series.world.player import SeriesPlayer

LEAST_PROMISE, *_, MOST_PROMISE = numbers.GROWTH_BY_PROMISE


class Certainty(StrEnum):
    GUESS = "guess"
    FAIRLY_SURE = "fairly-sure"
    SURE = "sure"


def opinion(player: SeriesPlayer) -> int:
    """The scouts' estimate of the player's `promise`. Its error shrinks with each match they play."""
    unseen = max(1 - player.career.matches / numbers.SCOUT_SURE_AFTER, 0)
    guess = round(player.promise + player.scouts_error * unseen)
    return min(max(guess, LEAST_PROMISE), MOST_PROMISE)


def certainty(player: SeriesPlayer) -> Certainty:
    if player.career.matches >= numbers.SCOUT_SURE_AFTER:
        return Certainty.SURE
    seen = player.career.matches >= numbers.SCOUT_FAIRLY_SURE_AFTER
    return Certainty.FAIRLY_SURE if seen else Certainty.GUESS
