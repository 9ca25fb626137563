"""The reader's time zone, for the admin. Readers share other pages, whose dates `dates.js` rewrites."""

import re
from datetime import tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest
from django.utils import timezone

_COOKIE = re.compile(r"(?P<name>[^:]*):(?P<minutes_ahead>-?[0-9]{1,3})")
_known_zones = cache(available_timezones)


def of_reader(request: HttpRequest) -> tzinfo:
    return named_zone(request.COOKIES.get("time_zone", ""))


def named_zone(text: str) -> tzinfo:
    """From what a script has told us: "Europe/London:60"."""
    told = _COOKIE.fullmatch(text)
    if told is None:
        return timezone.get_default_timezone()
    if told["name"] in _known_zones():
        return ZoneInfo(told["name"])
    # Browsers use some old names, such as Asia/Calcutta, that not every system has.
    return timezone.get_fixed_timezone(int(told["minutes_ahead"]))
