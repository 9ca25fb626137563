"""HTML for the many small values of a turn, where a template is too slow. Every value is escaped."""

from collections.abc import Iterable
from functools import lru_cache

from django.utils.html import conditional_escape
from django.utils.safestring import SafeString

# By type as well as value, so that text is never taken for the HTML that has the same characters.
_escaped = lru_cache(maxsize=16_384, typed=True)(conditional_escape)


def fill(layout: str, *values: str) -> SafeString:
    """`format_html` for short values that recur from turn to turn: each is escaped once, and remembered."""
    return SafeString(layout.format(*map(_escaped, values)))


def joined(parts: Iterable[str]) -> SafeString:
    """A part that isn't already HTML is escaped."""
    return SafeString("".join(map(conditional_escape, parts)))
