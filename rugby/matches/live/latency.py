"""How long this process's recent turns took, from receiving the last call to having stored the turn."""

import time
from collections import deque
from typing import TypedDict

_WINDOW_SECONDS = 60
_turns: deque[tuple[float, float]] = deque(maxlen=1000)  # when each was played, and the seconds that it took


class Latency(TypedDict):
    """The columns of `Process` that hold it."""

    turns_timed: int
    turn_median_ms: int
    turn_p99_ms: int


def note(seconds: float) -> None:
    _turns.append((time.monotonic(), seconds))


def recent() -> Latency:
    long_ago = time.monotonic() - _WINDOW_SECONDS
    while _turns and _turns[0][0] < long_ago:
        _turns.popleft()
    taken = sorted([seconds for _, seconds in _turns]) or [0.0]
    median, p99 = (round(1000 * taken[len(taken) * percent // 100]) for percent in (50, 99))
    return Latency(turns_timed=len(_turns), turn_median_ms=median, turn_p99_ms=p99)
