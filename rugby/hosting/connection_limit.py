"""Turns visitors away politely just before the process would run out of connections."""

import logging
import sys
from typing import Any

from twisted.internet import reactor
from twisted.internet.protocol import Protocol
from twisted.protocols.policies import TimeoutMixin

from rugby.guards.rate_limits import TokenBucket
from rugby.hosting import error_pages

# The event loop on Windows uses select(), which fails for good if it is given more sockets than this.
_MOST_ON_WINDOWS = 512
# Half of these are for the database and other files, and half for the connections that are being refused.
_RESERVE = 64
_REQUEST_SECONDS = 2

logger = logging.getLogger(__name__)


class _Refusal(Protocol, TimeoutMixin):
    """It waits for the request, because a browser shows an error of its own if the answer comes first."""

    transport: Any

    def connectionMade(self) -> None:  # noqa: N802
        self.setTimeout(_REQUEST_SECONDS)  # type: ignore[no-untyped-call]

    def dataReceived(self, data: bytes) -> None:  # noqa: N802
        self.transport.write(error_pages.too_many_connections(to_the_api=b" /api/" in data[:16]))
        self.transport.loseConnection()


def limit_connections(factory: Any) -> None:
    """Have Twisted's `factory` answer 503 once the process has nearly all that it can hold."""
    most, accept, log_lines = _raise_limit() - _RESERVE, factory.buildProtocol, TokenBucket(1, seconds=60)

    def accept_or_refuse(address: Any) -> Any:
        if (connections := len(reactor.getReaders())) < most:  # type: ignore[misc]
            return accept(address)
        if log_lines.spend():
            logger.warning("Visitors are being turned away: this process can hold only %d connections", most)
        return _Refusal() if connections < most + _RESERVE // 2 else None

    factory.buildProtocol = accept_or_refuse


def _raise_limit() -> int:
    """Many systems let a process open only 1,024 files, sockets included, until it asks for more."""
    if sys.platform == "win32":
        return _MOST_ON_WINDOWS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    limit = max(soft, 10_240 if hard == resource.RLIM_INFINITY else hard)
    resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
    return limit
