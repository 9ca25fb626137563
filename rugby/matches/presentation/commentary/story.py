"""Turns as the commentary lists them."""

from dataclasses import dataclass

from django.utils.text import capfirst

from rugby.engine.events import Revealed
from rugby.engine.rules.edition import Edition
from rugby.matches.models.packing import PlayedTurn
from rugby.matches.play.match_view import MatchView
from rugby.matches.presentation.commentary.lines import Line, commentary
from rugby.matches.presentation.commentary.reveal import Reveal, reveal
from rugby.matches.presentation.pitch.animation import reel
from rugby.matches.presentation.words.contests import aim_words
from rugby.matches.presentation.words.numbers import match_time, percent, period_name
from rugby.matches.presentation.words.short_names import ShortNames


@dataclass(frozen=True, slots=True)
class Chapter:
    number: int
    time: str
    reveal: Reveal | None
    odds: str  # what the call needed, and whether it came off
    lines: list[Line]
    reel: str  # empty where the turn will not be played out
    aftermath: str  # for a replay's scoreboard: "home|away|clock|period|home's chance"


def chapters(
    view: MatchView,
    turns: list[PlayedTurn],
    names: ShortNames,
    *,
    animated: bool = False,
    replayed: bool = False,
) -> list[Chapter]:
    """The newest first. The turns must run up to the view's latest."""
    told = zip(turns, commentary(view, turns, names), strict=True)
    return [_chapter(view.state.rules, turn, lines, names, animated, replayed) for turn, lines in told][::-1]


def _chapter(
    rules: Edition, turn: PlayedTurn, lines: list[Line], names: ShortNames, animated: bool, replayed: bool
) -> Chapter:
    first, last = turn.events[0], turn.events[-1]
    revealed = first if isinstance(first, Revealed) else None
    odds = aftermath = ""
    if revealed and turn.odds and turn.odds.chance < 1:
        aim = aim_words(turn.odds.aim, names.players.get(revealed.call.target, ""))
        odds = f"{capfirst(aim)}: {percent(turn.odds.chance)}%"
    if replayed:
        clock = match_time(rules, last.period, last.clock)
        parts = (*turn.score, clock, period_name(last.period), percent(turn.win_probability))
        aftermath = "|".join(map(str, parts))
    return Chapter(
        turn.number,
        match_time(rules, first.period, first.clock),
        reveal(revealed, names) if revealed else None,
        odds,
        lines,
        reel(turn.events) if animated or replayed else "",
        aftermath,
    )
