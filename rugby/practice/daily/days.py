"""Which day it is. A player's day is that of their own time zone, so a date lasts 50 hours in all."""

from datetime import UTC, date, datetime, time, timedelta

from django.http import HttpRequest
from django.utils import timezone

from rugby.accounts import time_zones

DAY = timedelta(days=1)
# The first and the last time zones to reach a date.
_EARLIEST, _LATEST = timedelta(hours=14), timedelta(hours=-12)


def today_for(request: HttpRequest) -> date:
    """The browser names its own zone, so one that is beyond any real zone is taken as the nearest."""
    now = timezone.now()
    own = now.astimezone(time_zones.from_cookie(request)).date()
    return min(max(own, (now + _LATEST).date()), latest_begun())


def latest_begun() -> date:
    """The latest day that has begun anywhere."""
    return (timezone.now() + _EARLIEST).date()


def over_everywhere_at(day: date) -> datetime:
    return datetime.combine(day + DAY, time(), UTC) - _LATEST


class DayConverter:
    """For `<day:…>` in a route."""

    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, text: str) -> date:
        return date.fromisoformat(text)

    def to_url(self, day: date | str) -> str:
        return str(day)
