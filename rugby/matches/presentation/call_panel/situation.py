"""The state of play as everyone sees it: what is being asked, and each side's habits."""

from operator import itemgetter

from django.utils.safestring import SafeString
from msgspec import Struct

from rugby.engine.calls import DEFENCES, GUESSES, Kind
from rugby.engine.rules import laws
from rugby.engine.state import AFTER_A_PASS, NOBODY, Moment, State
from rugby.engine.team import Side
from rugby.matches.play.match_view import MatchView
from rugby.matches.presentation.call_panel.threats import habitual, threat_names
from rugby.matches.presentation.markup import fill, joined
from rugby.matches.presentation.words.calls import kind_name
from rugby.matches.presentation.words.short_names import ShortNames

_KINDS = {kind.value: kind for kind in Kind}
_REPLIES = frozenset(DEFENCES + GUESSES)
# Habits are counted apart for each `State.situation`, and unless it is named the counts seem to come and go.
_OCCASIONS = {
    AFTER_A_PASS: "after a pass",
    Moment.LINE_BREAK.value: "on a break",
    Moment.KICK_OFF.value: "at kick-offs",
    Moment.DROP_OUT.value: "at drop-outs",
    Moment.PENALTY.value: "at penalties",
}


def describe(state: State, names: ShortNames) -> str:
    club = names.clubs[state.attacking]
    holder = club if state.carrier == NOBODY else names.players[state.carrier]
    match state.moment:
        case Moment.KICK_OFF:
            return f"{club} to kick off{' the second half' * state.half_time}"
        case Moment.DROP_OUT:
            return f"{club} to drop out"
        case Moment.PENALTY:
            return f"Penalty to {club}, {_where(state.x)}"
        case Moment.LINE_BREAK:
            return f"{holder} is through, with {names.players.get(state.sweeper, 'the Sweeper')} to beat"
    return f"{holder} has it for {club}, {_where(state.x)}"


def _where(x: float) -> str:
    metres = f"{max(laws.LENGTH - x, 1):.0f} m out".replace(" ", "\N{NO-BREAK SPACE}")
    return "in their own in-goal" if x < 0 else metres


class Habits(Struct, frozen=True):
    club: str
    occasion: str  # empty for the first call of a move
    counts: list[tuple[str, int]]  # the commonest first
    usual: list[str]  # those that the defence's buttons mark

    def line(self, *, to_a_spectator: bool) -> SafeString:
        if to_a_spectator:
            label = f"{self.club} {self.occasion or 'so far'}"
        else:
            label = f"Habits {self.occasion}" if self.occasion else "Their habits"
        counted = joined(
            fill('<span class="{}">{} ×{}</span> ', "usual" * (name in self.usual), name, count)
            for name, count in self.counts
        )
        return fill('<p class="habits"><b>{}:</b> {}</p>', label, counted or "nothing to go on yet")


def habit_lines(view: MatchView, names: ShortNames) -> SafeString:
    return joined(side.line(to_a_spectator=view.side is None) for side in habits(view, names))


def habits(view: MatchView, names: ShortNames) -> list[Habits]:
    """For each side that has a call, other than the viewer's: what it has called at such moments before."""
    return [
        _habits(view.state, seat.side, names)
        for seat in view.seats
        if seat.due and seat.side is not view.side
    ]


def _habits(state: State, side: Side, names: ShortNames) -> Habits:
    """The attack's are counted in the terms of the defence's figures."""
    attacking, threats = side is state.attacking, threat_names(state)
    counts: dict[str, int] = {}
    for code, times in state.teams[side].habits.get(state.situation, {}).items():
        if (code in _REPLIES) != attacking:
            name = threats.get(code) or kind_name(_KINDS[code])
            counts[name] = counts.get(name, 0) + times
    commonest_first = sorted(counts.items(), key=itemgetter(1), reverse=True)
    usual = habitual(state) if attacking else []
    return Habits(names.clubs[side], _OCCASIONS.get(state.situation, ""), commonest_first, usual)
