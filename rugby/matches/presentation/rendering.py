"""Rendering for the parts of a page that are sent again and again."""

import re
from functools import cache
from typing import Any

from django.template import Context, Engine, Template
from django.utils.safestring import SafeString

from rugby.matches.presentation.desk.menu import Offer
from rugby.matches.presentation.markup import fill, joined

_INDENT = re.compile(r"\n\s+")


def render_part(name: str, context: dict[str, Any]) -> SafeString:
    """Without a request or localised numbers, which cost time."""
    return _template(name).render(Context(context, use_l10n=False, use_tz=False))


def call_buttons(offers: list[Offer]) -> SafeString:
    return joined(map(_call_button, offers))


def comparison_rows(rows: list[tuple[str, str, str]]) -> SafeString:
    return joined(fill('<tr><td>{}<th scope="row">{}<td>{}', home, name, away) for name, home, away in rows)


def _call_button(offer: Offer) -> SafeString:
    return fill(
        '<button name="call" value="{}" data-spot="{}" data-hands="{}" disabled>'
        "<b>{}{}</b> <strong>{}</strong> <small>{}</small></button>",
        offer.code,
        offer.spot,
        offer.hands,
        offer.name,
        offer.shirt and fill(" <i>{}</i>", offer.shirt),
        offer.odds,
        offer.aim,
    )


@cache
def _template(name: str) -> Template:
    """With its indentation taken out, which would otherwise be sent with every turn."""
    engine = Engine.get_default()
    source = engine.get_template(f"matches/{name}.html").source
    return engine.from_string(_INDENT.sub("\n", source).strip())
