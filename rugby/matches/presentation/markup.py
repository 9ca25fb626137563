"""HTML for the many small values of a turn, where a template is too slow. Every value is escaped."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape

from django.utils.html import conditional_escape
from django.utils.safestring import SafeString


@lru_cache(maxsize=16_384, typed=True)
def _escaped(value: str | int) -> str:
    return escape(str(value))


def fill(layout: str, *values: str | int) -> SafeString:
    """`format_html` for short values that recur from turn to turn: each is escaped once, and remembered."""
    # HTML seldom recurs, and hashing it would cost more than it saves.
    return SafeString(layout.format(*[v if type(v) is SafeString else _escaped(v) for v in values]))


def joined(parts: Iterable[str]) -> SafeString:
    """A part that isn't already HTML is escaped."""
    return SafeString("".join(map(conditional_escape, parts)))
