"""The commentary's entry for each turn: its time, its two calls, its odds and its lines."""

from django.utils.text import capfirst
from msgspec import Struct

from rugby.engine.events import Revealed
from rugby.engine.rules.edition import Edition
from rugby.matches.models.packing import PlayedTurn, ShownOdds
from rugby.matches.play.match_view import MatchView
from rugby.matches.presentation.commentary.lines import Line, commentary
from rugby.matches.presentation.commentary.reveal import Reveal, chance_met, reveal
from rugby.matches.presentation.pitch.animation import encode_animations
from rugby.matches.presentation.words.calls import kind_name
from rugby.matches.presentation.words.contests import aim_words, figure_words
from rugby.matches.presentation.words.numbers import match_time, percent
from rugby.matches.presentation.words.short_names import ShortNames


class Entry(Struct, frozen=True):
    number: int
    time: str
    reveal: Reveal | None
    odds: str  # the figures on the call's button, and what the reply made of them
    lines: list[Line]
    animation: str  # empty where the turn will not be played out


def entries(
    view: MatchView,
    turns: list[PlayedTurn],
    names: ShortNames,
    *,
    animated: bool = False,
) -> list[Entry]:
    """The newest first. The turns must run up to the view's latest."""
    animations = encode_animations(turns, view.tally) if animated else [""] * len(turns)
    told = zip(turns, commentary(view, turns, names), animations, strict=True)
    return [_entry(view.state.rules, turn, lines, names, animation) for turn, lines, animation in told][::-1]


def _entry(rules: Edition, turn: PlayedTurn, lines: list[Line], names: ShortNames, animation: str) -> Entry:
    first = turn.events[0]
    revealed = first if isinstance(first, Revealed) else None
    figures = turn.odds.figures if turn.odds else None
    return Entry(
        turn.number,
        match_time(rules, first.period, first.clock),
        reveal(turn.events, figures, names),
        _odds(revealed, turn.odds, names) if revealed and turn.odds else "",
        lines,
        animation,
    )


def _odds(event: Revealed, odds: ShownOdds, names: ShortNames) -> str:
    """Such as "Break by Okafor: 41%, but 22% against Drift"."""
    figures, receiver = odds.figures, names.players.get(event.call.target, "")
    if event.matchup and event.reply:
        aim, reply = capfirst(figure_words(odds.aim, event.call, names)), kind_name(event.reply.kind)
        return f"{aim}: {percent(odds.chance)}% against {reply}"
    if figures is None:
        return (
            f"{capfirst(aim_words(odds.aim, receiver))}: {percent(odds.chance)}%" if odds.chance < 1 else ""
        )
    if figures.chance == 100:
        return ""
    line = f"{capfirst(figure_words(figures.aim, event.call, names))}: {figures.chance}%"
    met = chance_met(event, figures)
    if event.reply and met != figures.chance:
        line += f", but {met}% against {kind_name(event.reply.kind)}"
    return line
