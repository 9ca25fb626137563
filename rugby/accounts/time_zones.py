"""The reader's time zone, for the admin, forms and the daily challenge.

Other pages send UTC, which `dates.js` converts.
"""

import re
from datetime import tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest
from django.utils import timezone

_COOKIE = re.compile(r"(?P<name>[^:]*):(?P<minutes_ahead>-?[0-9]{1,3})")
_known_zones = cache(available_timezones)


def from_cookie(request: HttpRequest) -> tzinfo:
    return parse_zone(request.COOKIES.get("time_zone", ""))


def parse_zone(text: str) -> tzinfo:
    """Read what a page's script sends: a zone's name and its minutes ahead of UTC, as "Europe/London:60"."""
    parsed = _COOKIE.fullmatch(text)
    if parsed is None:
        return timezone.get_default_timezone()
    if parsed["name"] in _known_zones():
        return ZoneInfo(parsed["name"])
    # Browsers use some old names, such as Asia/Calcutta, that not every system has.
    return timezone.get_fixed_timezone(int(parsed["minutes_ahead"]))
