"""Requests to a server's API, sent again for as long as the server is away or busy."""

import json
import time
from collections.abc import Callable
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urljoin, urlsplit
from urllib.request import HTTPRedirectHandler, ProxyHandler, Request, build_opener

from rugby.guards.shareable_urls import is_loopback

# Longer than the server ever holds a request that waits.
_TIMEOUT_SECONDS = 40
_RETRY_SECONDS = 1
# The statuses that are worth another try: the game's own, and a proxy's while the game restarts.
_BUSY = (429, 502, 503, 504)


class RefusedError(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class UnreachableError(Exception):
    """There was no answer, so the request may or may not have been carried out."""

    def __init__(self, why: str, seconds: float = _RETRY_SECONDS) -> None:
        super().__init__(why)
        self.seconds = seconds


class BusyError(UnreachableError):
    """The game itself asked for a pause: it is full, or this bot has asked too much."""


class _NoRedirects(HTTPRedirectHandler):
    """A redirect would be followed without the token, and the refusal would then blame the token."""

    def redirect_request(self, *_: Any, **__: Any) -> None:
        return None


class Client:
    def __init__(self, site: str, token: str, say: Callable[[str], None]) -> None:
        self.site, self._token, self._say = site.rstrip("/"), token, say
        self._unreachable = self._busy = False
        # A proxy from the environment can't reach this machine's loopback, and would be shown the token.
        proxies = ProxyHandler({} if is_loopback(urlsplit(site).hostname or "") else None)
        self._opener = build_opener(proxies, _NoRedirects)

    def ask(self, path: str, body: object = None) -> Any:
        """Repeat the request until it is answered. It must be one that does no harm if carried out twice."""
        while True:
            try:
                return self.ask_once(path, body)
            except UnreachableError as error:
                self.wait_out(error)

    def ask_once(self, path: str, body: object = None, method: str | None = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        request = Request(
            f"{self.site}/api/v1/{path}", data, {"Content-Type": "application/json"}, method=method
        )
        request.add_unredirected_header("Authorization", f"Bearer {self._token}")
        try:
            with self._opener.open(request, timeout=_TIMEOUT_SECONDS) as response:
                answer = self._decoded(response.read())
        except HTTPError as error:
            raise self._failure(error) from None
        except (OSError, HTTPException) as error:
            raise UnreachableError(f"Can't reach {self.site}: {getattr(error, 'reason', error)}.") from None
        if data is not None:  # A full server still answers what only reads.
            self._busy = False
        if self._unreachable:
            self._unreachable = False
            self._say("The server is back.")
        return answer

    def wait_out(self, error: UnreachableError) -> None:
        if isinstance(error, BusyError):
            if not self._busy:
                self._busy = True
                self._say(f"{error} This bot will wait, and carry on by itself.")
        elif not self._unreachable:
            self._unreachable = True
            self._say(f"{error} Trying again until it answers.")
        time.sleep(error.seconds)

    def _failure(self, error: HTTPError) -> Exception:
        if 300 <= error.code < 400 and (location := error.headers.get("Location")):
            error.close()
            target = urljoin(self.site, location).partition("/api/v1/")[0]
            return RefusedError("moved", f"{self.site} redirects to {target}. Give that address instead.")
        try:
            with error:
                told = json.load(error)
            code, message = told["code"], told["message"]
        except (ValueError, LookupError, TypeError, OSError, HTTPException):
            code, message = (
                "unknown",
                f"{self.site} answered {error.code} {error.reason}, and not as the game's API.",
            )
        if error.code not in _BUSY:
            return RefusedError(code, message)
        seconds = error.headers.get("Retry-After", "")
        kind = BusyError if code == "full" or error.code == 429 else UnreachableError
        return kind(message, int(seconds) if seconds.isdecimal() else _RETRY_SECONDS)

    def _decoded(self, body: bytes) -> Any:
        try:
            return json.loads(body)
        except ValueError:
            raise RefusedError("unknown", f"{self.site} doesn't answer as the game's API.") from None
