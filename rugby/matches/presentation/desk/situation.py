"""The state of play as everyone sees it: the scoreboard, what is being asked, and each side's habits."""

import json
from collections import Counter
from dataclasses import dataclass
from typing import Any

from django.utils.safestring import SafeString

from rugby.engine.athlete import Status
from rugby.engine.calls import DEFENCES, GUESSES, Kind
from rugby.engine.pitch.picture import picture_of
from rugby.engine.rules import laws
from rugby.engine.state import AFTER_A_PASS, NOBODY, Moment, State
from rugby.engine.team import Side, Team
from rugby.matches.play.match_view import MatchView
from rugby.matches.presentation.desk.threats import habitual, threat_name
from rugby.matches.presentation.markup import fill, joined
from rugby.matches.presentation.pitch.animation import picture
from rugby.matches.presentation.words.calls import kind_name
from rugby.matches.presentation.words.numbers import match_time, minutes, percent, period_name
from rugby.matches.presentation.words.short_names import ShortNames

# `static/matches/team_sheets.js` reads a player's status as an index of these.
_STATUSES = {status: index for index, status in enumerate(Status)}
_REPLIES = frozenset(DEFENCES + GUESSES)
# Habits are counted apart for each `State.situation`, and unless it is named the counts seem to come and go.
_OCCASIONS = {
    AFTER_A_PASS: "after a pass",
    Moment.LINE_BREAK.value: "on a break",
    Moment.KICK_OFF.value: "at kick-offs",
    Moment.DROP_OUT.value: "at drop-outs",
    Moment.PENALTY.value: "at penalties",
}


def scoreboard(view: MatchView) -> dict[str, Any]:
    state = view.state
    return {
        "score": state.score,
        "clock": match_time(state.rules, state.period, state.clock),
        "period": "Final" if view.over else "Half-time" if state.half_time else period_name(state.period),
        "time_is_up": state.seconds_left <= 0 and not view.over,
        "cards": [_cards(team, state) for team in state.teams],
        "home_chance": percent(view.win_probability),
        "away_chance": 100 - percent(view.win_probability),
    }


def _cards(team: Team, state: State) -> list[tuple[int, str]]:
    """The number of each player who is off for foul play, with the time left for one in the sin bin."""
    return [
        (a.player.number, minutes(max(a.back_at - state.elapsed, 0)) if a.status is Status.SIN_BIN else "")
        for a in team.athletes
        if a.status in (Status.SIN_BIN, Status.SENT_OFF)
    ]


def positions(state: State) -> dict[str, Any]:
    """What the scripts need to draw the pitch and the team sheets."""
    fitness = [[(_STATUSES[a.status], a.fatigue, a.knocks) for a in team.athletes] for team in state.teams]
    return {
        "picture": picture(picture_of(state)),
        "fitness": json.dumps(fitness, separators=(",", ":")),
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


@dataclass(frozen=True, slots=True)
class Habits:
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
    attacking = side is state.attacking
    counts: Counter[str] = Counter()
    for code, times in state.teams[side].habits.get(state.situation, {}).items():
        if (code in _REPLIES) != attacking:
            kind = Kind(code)
            counts[threat_name(state, kind) or kind_name(kind)] += times
    usual = habitual(state) if attacking else []
    return Habits(names.clubs[side], _OCCASIONS.get(state.situation, ""), counts.most_common(), usual)
