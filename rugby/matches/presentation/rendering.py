"""Rendering for the parts of a page that are sent again and again."""

import re
from functools import cache
from html import escape
from typing import Any

from django.template import Context, Engine, Template
from django.utils.safestring import SafeString

from rugby.matches.presentation.desk.menu import Offer

_INDENT = re.compile(r"\n\s+")


def render_part(name: str, context: dict[str, Any]) -> SafeString:
    """Without a request, indentation or localised numbers, which cost time and bytes."""
    html = _template(name).render(Context(context, use_l10n=False, use_tz=False))
    return SafeString(_INDENT.sub("\n", html).strip())


# Buttons and statistics are two thirds of a turn's variables, and f-strings fill them in five times faster.


def call_buttons(offers: list[Offer]) -> SafeString:
    return SafeString("".join(map(_call_button, offers)))


def comparison_rows(rows: list[tuple[str, str, str]]) -> SafeString:
    """Only figures and fixed words go in here, so there is nothing to escape."""
    return SafeString("".join(f'<tr><td>{home}<th scope="row">{name}<td>{away}' for name, home, away in rows))


def _call_button(offer: Offer) -> str:
    shirt = offer.shirt and f" <i>{offer.shirt}</i>"
    return (
        f'<button name="call" value="{offer.code}" data-spot="{offer.spot}" '
        f'data-hands="{offer.hands}" disabled>'
        f"<b>{escape(offer.name)}{shirt}</b> <strong>{offer.odds}</strong> <small>{escape(offer.aim)}</small>"
        "</button>"
    )


@cache
def _template(name: str) -> Template:
    return Engine.get_default().get_template(f"matches/{name}.html")
