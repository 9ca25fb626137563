"""How many requests an address may make. It is checked on the event loop, so a refusal costs no thread."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from rugby.api import limits
from rugby.api.errors import ApiError
from rugby.guards.rate_limits import BucketsByAddress, TokenBucket

_buckets = BucketsByAddress(limits.REQUEST_BURST, limits.REQUESTS_A_SECOND)
_open_requests = Counter[str]()


@contextmanager
def admitted(address: str) -> Iterator[TokenBucket]:
    """Count one request, which is open until the block ends, or raise `ApiError`."""
    bucket = _buckets[address]
    if _open_requests[address] >= limits.OPEN_REQUESTS:
        raise ApiError("too-fast", f"An address may have {limits.OPEN_REQUESTS:,} requests open at a time.")
    if _open_requests.total() >= limits.ALL_OPEN_REQUESTS:
        raise ApiError("full", "The server has all the requests that it can hold. Try again in a moment.")
    if seconds := bucket.seconds_to_wait():
        allowed = f"{limits.REQUEST_BURST:,} requests at once, and then {limits.REQUESTS_A_SECOND} a second"
        raise ApiError("too-fast", f"An address may make {allowed}.", seconds)
    bucket.charge(1)
    _open_requests[address] += 1
    try:
        yield bucket
    finally:
        _open_requests[address] -= 1
        if not _open_requests[address]:
            del _open_requests[address]
