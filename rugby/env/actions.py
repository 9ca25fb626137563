"""The fixed list of actions. Trained policies depend on its order, so a new call goes at its end."""

from operator import index
from typing import SupportsIndex

from rugby.engine.calls import LANES, NO_TARGET, Kind
from rugby.engine.squad import MAX_SQUAD

_PLAIN = (
    "leave",
    *("run-space", "run-around", "run-through", "draw-pass"),
    *("kick-short", "kick-long", "kick-touch", "drop-goal"),
    *("hold", "blitz", "drift", "drop-back"),
    *("expect-space", "expect-around", "expect-through", "expect-pass"),
    *("penalty-tap", "penalty-scrum", "penalty-touch", "penalty-goal"),
    "second-half",
)
_TO_A_LANE = ("kick-off-short", "kick-off-long")
_TO_A_PLAYER = ("pass", "miss-pass", "pop", "switch", "hail-mary")

# The codes of the home side's calls. The away side's players have the same places in their own squad.
ACTIONS = (
    *_PLAIN,
    *(f"{kind}:{lane}" for kind in _TO_A_LANE for lane in range(len(LANES))),
    *(f"{kind}:{place}" for kind in _TO_A_PLAYER for place in range(MAX_SQUAD)),
)
LEAVE_ACTION = ACTIONS.index(Kind.LEAVE)
_FIRST: dict[str, int] = {kind: ACTIONS.index(kind if kind in _PLAIN else f"{kind}:0") for kind in Kind}


def action_of(kind: str, target: int | None) -> int:
    """The place in `ACTIONS` of either side's call."""
    return _FIRST[kind] if target is None or target == NO_TARGET else _FIRST[kind] + target % MAX_SQUAD


def checked(action: SupportsIndex) -> int:
    """An action as a plain number. It may be given as one of NumPy's."""
    if not 0 <= (number := index(action)) < len(ACTIONS):
        raise ValueError(f"An action is a whole number from 0 to {len(ACTIONS) - 1}, not {number}.")
    return number
