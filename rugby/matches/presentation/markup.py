"""Rendering for the parts of a page that are sent again and again."""

import re
from functools import cache
from typing import Any

from django.template import Context, Engine, Template
from django.utils.safestring import SafeString

_INDENT = re.compile(r"\n\s+")


def render_part(name: str, context: dict[str, Any]) -> SafeString:
    """Without a request, indentation or localised numbers, which cost a third of the time and the bytes."""
    html = _template(name).render(Context(context, use_l10n=False, use_tz=False))
    return SafeString(_INDENT.sub("\n", html).strip())


@cache
def _template(name: str) -> Template:
    return Engine.get_default().get_template(f"matches/{name}.html")
