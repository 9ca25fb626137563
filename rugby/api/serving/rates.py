"""How many requests an address may make. It is checked on the event loop, so a refusal costs no thread."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from rugby.api import limits
from rugby.api.errors import ApiError


@dataclass
class Usage:
    """A leaky bucket. A heavy answer may overfill it, which is why it is no `Allowance`."""

    open_requests: int = 0
    _level: float = 0
    _counted_at: float = field(default_factory=time.monotonic)

    def add(self, requests: int) -> float:
        """Returns the level afterwards."""
        now = time.monotonic()
        drained = max(self._level - (now - self._counted_at) * limits.REQUESTS_A_SECOND, 0)
        self._level, self._counted_at = max(drained + requests, 0), now
        return self._level


_addresses: dict[str, Usage] = {}
_everyone = Usage()


@contextmanager
def admitted(address: str) -> Iterator[Usage]:
    """Count one request, which is open until the block ends, or raise `ApiError`."""
    usage = _addresses.setdefault(address, Usage())
    if (excess := usage.add(0) + 1 - limits.REQUEST_BURST) > 0:
        allowed = f"{limits.REQUEST_BURST:,} requests at once, and then {limits.REQUESTS_A_SECOND} a second"
        raise ApiError("too-fast", f"An address may make {allowed}.", excess / limits.REQUESTS_A_SECOND)
    if usage.open_requests >= limits.OPEN_REQUESTS:
        raise ApiError("too-fast", f"An address may have {limits.OPEN_REQUESTS:,} requests open at a time.")
    if _everyone.open_requests >= limits.ALL_OPEN_REQUESTS:
        raise ApiError("full", "The server has all the requests that it can hold. Try again in a moment.")
    usage.add(1)
    usage.open_requests += 1
    _everyone.open_requests += 1
    try:
        yield usage
    finally:
        usage.open_requests -= 1
        _everyone.open_requests -= 1


def forget_idle() -> None:
    for address in [
        address for address, usage in _addresses.items() if not usage.open_requests + usage.add(0)
    ]:
        del _addresses[address]
