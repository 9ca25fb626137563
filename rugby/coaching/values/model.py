"""The fitted numbers: one set for each edition and length of match. `rugby fit_values` makes them."""

from functools import cache
from importlib.resources import files

import msgspec
from msgspec import Struct

from rugby.coaching.values.scoreline import Scoreboard, Scoring
from rugby.engine.calls import Kind
from rugby.engine.rules.edition import Edition

# An ending's worth has two terms: its worth on halfway, and what that gains from there to the try line.
TERMS = 2
# A term has a fitted part for each of these occasions, weighted by how far the occasion applies. "Skew"
# applies as far as a try scored would be worth more than a try conceded would cost.
OCCASIONS = ("always", "late", "after time", "skew", "skew, late", "skew, after time")
_LATE_SECONDS = 100
_LAST_PLAY_SECONDS = 12


class Model(Struct, frozen=True, eq=False):
    scoring: Scoring
    strength: dict[str, float]  # by `strength.FEATURES`, in log-odds that a side scores any one try
    endings: dict[str, list[float]]  # for each of `OCCASIONS`, every ending's terms in turn, in tries
    # What a kind of call is worth beyond its forecast, in tries: all that the endings leave out.
    calls: dict[Kind, float]


def file_name(rules: Edition) -> str:
    return f"edition_{rules.number}_{rules.length}.json"


@cache
def model_for(rules: Edition) -> Model:
    return msgspec.json.decode(
        files(__package__).joinpath("fitted", file_name(rules)).read_bytes(), type=Model
    )


def lateness(board: Scoreboard) -> tuple[float, float]:
    """How far "late" and "after time" apply. A dead ball after time ends the half."""
    if board.sudden_death:  # it goes on until somebody scores, so no hooter matters
        return 0.0, 0.0
    late, over = 1 - board.seconds_left / _LATE_SECONDS, 1 - board.seconds_left / _LAST_PLAY_SECONDS
    return min(max(late, 0.0), 1.0), min(max(over, 0.0), 1.0)
