"""A rate limit for one socket, which needs no database."""

import time


class Allowance:
    """A token bucket: `burst` at once, and then `a_second`."""

    __slots__ = ("_a_second", "_burst", "_counted_at", "_left")

    def __init__(self, burst: int, a_second: float) -> None:
        self._burst, self._a_second = burst, a_second
        self._left, self._counted_at = float(burst), time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        self._left = min(self._left + (now - self._counted_at) * self._a_second, self._burst)
        self._counted_at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True

    def refund(self, messages: int = 1) -> None:
        self._left += messages
