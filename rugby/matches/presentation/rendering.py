"""Rendering the parts of a page that are sent again and again.

The parts that differ on every turn are Jinja templates, in `templates/matches/turn/`. Django's own engine
takes much longer over them, and rendering is a large share of the CPU that a turn costs.
"""

import re
from collections.abc import Hashable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import jinja2
from django.template import Context, Engine, Template
from django.utils.safestring import SafeString

from rugby.matches.presentation.call_panel.buttons import Move, Reply
from rugby.matches.presentation.markup import fill, joined, optional
from rugby.matches.presentation.words.numbers import keep_scores_whole

_JINJA = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined)
_JINJA.filters["keep_scores_whole"] = keep_scores_whole
_INDENT = re.compile(r"\n\s+")


def render_part(name: str, context: dict[str, Any]) -> SafeString:
    """Without a request or localised numbers, which cost time."""
    return _template(name).render(Context(context, use_l10n=False, use_tz=False))


def render_turn_part(name: str, context: dict[str, Any]) -> SafeString:
    return SafeString(_turn_template(name).render(context))


def fill_part(name: str, shape: dict[str, Hashable], values: dict[str, str | int]) -> SafeString:
    """Quicker than `render_part`, for a template whose tags look only at `shape`, which has few values.

    It is rendered once for each shape, with gaps for the `values`.
    """
    return fill(_layout(name, tuple(shape.items()), tuple(values)), *values.values())


def call_buttons(offers: list[Move] | list[Reply]) -> SafeString:
    return joined([_move_button(one) if isinstance(one, Move) else _reply_button(one) for one in offers])


def _move_button(move: Move) -> SafeString:
    return fill(
        _move_layout(bool(move.shirt), move.risk is not None, len(move.chances)),
        move.code,
        move.drawing,
        move.name,
        move.shirt,
        move.chance,
        move.risk or 0,
        move.aim,
        *move.chances,
    )


@cache
def _move_layout(has_shirt: bool, has_risk: bool, replies: int) -> str:
    chances = ",".join(f"{{{7 + place}}}" for place in range(replies))
    return (
        '<button name="call" value="{0}" data-drawing="{1}" data-chances="' + chances + '" disabled>'
        "<b>{2}" + " <i>{3}</i>" * has_shirt + "</b> "
        "<span><strong>{4}%</strong>" + " <em>risk {5}%</em>" * has_risk + "</span> "
        "<small>{6}</small></button>"
    )


def _reply_button(reply: Reply) -> SafeString:
    stops = joined(map(_stop, reply.stops))
    return fill(
        '<button name="call" value="{}" data-drawing="{}" disabled><b>{}</b>{}</button>',
        reply.code,
        reply.drawing,
        reply.name,
        optional(" <small>stops</small>{}", stops),
    )


@lru_cache(maxsize=1024)
def _stop(stop: tuple[str, int, bool]) -> SafeString:
    threat, percent, usual = stop
    return fill(' <span class="{}">{} <strong>{}%</strong></span>', "usual" * usual, threat, percent)


@cache
def _layout(name: str, shape: tuple[tuple[str, Hashable], ...], gaps: tuple[str, ...]) -> str:
    return render_part(name, dict(shape) | {gap: f"{{{place}}}" for place, gap in enumerate(gaps)})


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
