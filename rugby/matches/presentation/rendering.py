"""Rendering the parts of a page that are sent again and again.

The parts that differ on every turn are Jinja templates, in `templates/matches/turn/`. Django's own engine
takes much longer over them, and rendering is a large share of the CPU that a turn costs.
"""

import re
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from django.template import Context, Engine
from django.utils.safestring import SafeString

from rugby.matches.presentation.words.numbers import keep_scores_whole

_INDENT = re.compile(r"\n\s+")


def render_part(name: str, context: dict[str, Any]) -> SafeString:
    """A Django template, rendered without a request or localised numbers, which cost time."""
    template = Engine.get_default().get_template(f"matches/{name}.html")
    return _unindented(template.render(Context(context, use_l10n=False, use_tz=False)))


def render_turn_part(name: str, context: dict[str, Any]) -> SafeString:
    return _unindented(_jinja().get_template(f"{name}.html").render(context))


def _unindented(html: str) -> SafeString:
    """Indentation and blank lines would otherwise be sent with every turn."""
    return SafeString(_INDENT.sub("\n", html).strip())


@cache
def _jinja() -> jinja2.Environment:
    folder = Path(Engine.get_default().dirs[0], "matches", "turn")
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(folder),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        auto_reload=False,
    )
    environment.filters["keep_scores_whole"] = keep_scores_whole
    return environment
