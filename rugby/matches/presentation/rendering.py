"""Rendering the parts of a page that are sent again and again.

The parts that differ on every turn are Jinja templates, in `templates/matches/turn/`. Django's own engine
takes much longer over them, and rendering is a large share of the CPU that a turn costs.
"""

import re
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from django.template import Context, Engine, Template
from django.utils.safestring import SafeString

from rugby.matches.presentation.words.numbers import keep_scores_whole

_JINJA = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined)
_JINJA.filters["keep_scores_whole"] = keep_scores_whole
_INDENT = re.compile(r"\n\s+")


def render_part(name: str, context: dict[str, Any]) -> SafeString:
    """Without a request or localised numbers, which cost time."""
    return _template(name).render(Context(context, use_l10n=False, use_tz=False))


def render_turn_part(name: str, context: dict[str, Any]) -> SafeString:
    return SafeString(_turn_template(name).render(context))


@cache
def _template(name: str) -> Template:
    return Engine.get_default().from_string(_source(name))


@cache
def _turn_template(name: str) -> jinja2.Template:
    return _JINJA.from_string(_source(f"turn/{name}"))


def _source(name: str) -> str:
    """A template's text without its indentation, which would otherwise be sent with every turn."""
    path = Path(Engine.get_default().dirs[0], "matches", f"{name}.html")
    return _INDENT.sub("\n", path.read_text("utf-8")).strip()
