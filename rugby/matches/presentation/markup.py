"""HTML for the many small values of a turn, where a template is too slow. Every value is escaped."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape

from django.utils.safestring import SafeString

_NEED_NO_ESCAPING = frozenset({SafeString, int})
_NOTHING = SafeString("")


@lru_cache(maxsize=1024, typed=True)
def _escaped(value: object) -> str:
    return escape(str(value))


def fill(layout: str, *values: str | int) -> SafeString:
    """A quicker `format_html`: most values recur from turn to turn, and are escaped only once."""
    return SafeString(layout.format(*[v if type(v) in _NEED_NO_ESCAPING else _escaped(v) for v in values]))


def optional(layout: str, value: str) -> SafeString:
    """Nothing at all for an empty value."""
    return fill(layout, value) if value else _NOTHING


def joined(parts: Iterable[str]) -> SafeString:
    """A part that isn't already HTML is escaped."""
    return SafeString("".join([part if type(part) is SafeString else escape(part) for part in parts]))
