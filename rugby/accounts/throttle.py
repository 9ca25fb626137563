"""Limits on new managers, on password guesses and on mail. django-axes counts wrong passwords."""

from datetime import timedelta
from typing import Any

from axes.utils import reset
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from rugby.accounts.names import fold
from rugby.guards.address import client_address
from rugby.guards.rate_limits import RateLimit

# Each is counted per client address, and is high enough for a whole club behind one router.
NEW_MANAGERS = RateLimit("new managers", 1000, timedelta(hours=1))
SIGN_INS = RateLimit("sign-in attempts", 300, timedelta(minutes=10))
RESET_MAILS = RateLimit("password resets", 20, timedelta(hours=1))

_LONGEST_USERNAME = 150


class ThrottledError(Exception):
    """The visitor is past a limit. The middleware shows the message on a 429 page."""


def count(limit: RateLimit, request: HttpRequest) -> None:
    if not limit.allows(client_address(request)):
        raise ThrottledError(
            f"There have been too many {limit.name} from your network. {_wait(limit.period)}"
        )


def too_many(request: HttpRequest, reason: str) -> HttpResponse:
    return render(request, "accounts/too_many.html", {"reason": reason}, status=429)


def attempted_username(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Every spelling of a username shares one count of wrong passwords."""
    return fold((credentials or request.POST).get("username") or "")[:_LONGEST_USERNAME]


def forget_wrong_passwords(username: str) -> None:
    reset(username=fold(username)[:_LONGEST_USERNAME])


def locked_out(request: HttpRequest, *_: Any) -> HttpResponse:
    return too_many(request, f"That was too many wrong passwords. {_wait(settings.AXES_COOLOFF_TIME)}")


def _wait(period: timedelta) -> str:
    return f"Try again in {period // timedelta(minutes=1)} minutes."
