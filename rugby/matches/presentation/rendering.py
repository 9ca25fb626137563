"""Rendering for the parts of a page that are sent again and again."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import starmap
from typing import Any

from django.template import Context, Engine, Template
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString

from rugby.matches.presentation.desk.menu import Offer

_INDENT = re.compile(r"\n\s+")


def render_part(name: str, context: dict[str, Any]) -> SafeString:
    """Without a request or localised numbers, which cost time."""
    return _template(name).render(Context(context, use_l10n=False, use_tz=False))


def joined(parts: Iterable[SafeString]) -> SafeString:
    """A part that isn't already HTML is escaped."""
    return SafeString("".join(map(conditional_escape, parts)))


# Buttons and statistics hold two thirds of a turn's values, and `format_html` is quicker than a template.
# A button's label and a row are kept, because most have been seen before.


def call_buttons(offers: list[Offer]) -> SafeString:
    return joined(map(_call_button, offers))


def comparison_rows(rows: list[tuple[str, str, str]]) -> SafeString:
    return joined(starmap(_comparison_row, rows))


def _call_button(offer: Offer) -> SafeString:
    return format_html(
        '<button name="call" value="{}" data-spot="{}" data-hands="{}" disabled>{}</button>',
        offer.code,
        offer.spot,
        offer.hands,
        _call_label(offer.name, offer.shirt, offer.odds, offer.aim),
    )


@lru_cache(maxsize=4096)
def _call_label(name: str, shirt: str, odds: str, aim: str) -> SafeString:
    number = shirt and format_html(" <i>{}</i>", shirt)
    return format_html("<b>{}{}</b> <strong>{}</strong> <small>{}</small>", name, number, odds, aim)


@lru_cache(maxsize=4096)
def _comparison_row(name: str, home: str, away: str) -> SafeString:
    return format_html('<tr><td>{}<th scope="row">{}<td>{}', home, name, away)


@cache
def _template(name: str) -> Template:
    """With its indentation taken out, which would otherwise be sent with every turn."""
    engine = Engine.get_default()
    source = engine.get_template(f"matches/{name}.html").source
    return engine.from_string(_INDENT.sub("\n", source).strip())
