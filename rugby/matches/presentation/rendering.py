"""Rendering for the parts of a page that are sent again and again."""

import re
from collections.abc import Hashable
from functools import cache
from typing import Any

from django.template import Context, Engine, Template
from django.utils.safestring import SafeString

from rugby.matches.presentation.desk.menu import Move, Reply
from rugby.matches.presentation.markup import fill, joined

_INDENT = re.compile(r"\n\s+")


def render_part(name: str, context: dict[str, Any]) -> SafeString:
    """Without a request or localised numbers, which cost time."""
    return _template(name).render(Context(context, use_l10n=False, use_tz=False))


def fill_part(name: str, shape: dict[str, Hashable], values: dict[str, str | int]) -> SafeString:
    """Quicker than `render_part`, for a template whose tags look only at `shape`, which has few values.

    It is rendered once for each shape, with gaps for the `values`.
    """
    return fill(_layout(name, tuple(shape.items()), tuple(values)), *values.values())


def call_buttons(offers: list[Move] | list[Reply]) -> SafeString:
    return joined(
        _move_button(offer) if isinstance(offer, Move) else _reply_button(offer) for offer in offers
    )


def comparison_rows(rows: list[tuple[str, str, str]]) -> SafeString:
    return joined(fill('<tr><td>{}<th scope="row">{}<td>{}', home, name, away) for name, home, away in rows)


def _move_button(move: Move) -> SafeString:
    return fill(
        '<button name="call" value="{}" data-chalk="{}" data-chances="{}" disabled>'
        "<b>{}{}</b> <span><strong>{}%</strong>{}</span> <small>{}</small></button>",
        move.code,
        move.chalk,
        ",".join(map(str, move.chances)),
        move.name,
        move.shirt and fill(" <i>{}</i>", move.shirt),
        move.chance,
        "" if move.risk is None else fill(" <em>risk {}%</em>", move.risk),
        move.aim,
    )


def _reply_button(reply: Reply) -> SafeString:
    stops = joined(
        fill(' <span class="{}">{} <strong>{}%</strong></span>', "usual" * usual, threat, percent)
        for threat, percent, usual in reply.stops
    )
    return fill(
        '<button name="call" value="{}" data-chalk="{}" disabled><b>{}</b>{}</button>',
        reply.code,
        reply.chalk,
        reply.name,
        stops and fill(" <small>stops</small>{}", stops),
    )


@cache
def _layout(name: str, shape: tuple[tuple[str, Hashable], ...], gaps: tuple[str, ...]) -> str:
    return render_part(name, dict(shape) | {gap: f"{{{place}}}" for place, gap in enumerate(gaps)})


@cache
def _template(name: str) -> Template:
    """With its indentation taken out, which would otherwise be sent with every turn."""
    engine = Engine.get_default()
    source = engine.get_template(f"matches/{name}.html").source
    return engine.from_string(_INDENT.sub("\n", source).strip())
