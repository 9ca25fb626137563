"""A finished match played again, to find each turn's situation and who made its calls."""

from collections.abc import Sequence

from rugby.coaching.review.choices import CalledTurn, Decider
from rugby.engine.events import Event, Revealed
from rugby.engine.state import State
from rugby.engine.team import SIDES, Side
from rugby.matches.models import Match, stored_turns
from rugby.matches.records.record import record_of
from rugby.matches.records.verification import replayed_states


def called_turns(match: Match) -> tuple[list[CalledTurn], State]:
    """The match's own turns, and the state after them. Raises `DiffersError` if it doesn't replay."""
    record = record_of(match)
    states = list(replayed_states(record))
    computers = [bool(seat.computer) for seat in match.seats.all()]
    advised = set(match.advice.values_list("side", "turn"))

    def decider(side: Side, state: State, shown: Revealed, by_computer: bool) -> Decider:
        # Advice comes first, because the page promises that the review will mention it, whatever follows.
        if (side, state.turn) in advised:
            return Decider.ADVISED
        if shown.call_left_to_player if side is shown.side else shown.reply_left_to_player:
            return Decider.PLAYER
        return Decider.COMPUTER if by_computer and not computers[side] else Decider.MANAGER

    turns = []
    for turn in stored_turns(match.pk, since=max(match.first_turn, 1)):
        state, shown = states[turn.number - 1], revealed_in(record.turns[turn.number].events)
        home, away = (decider(side, state, shown, turn.inputs.by_computer[side]) for side in SIDES)
        turns.append(CalledTurn(state, shown.call, shown.reply, (home, away)))
    return turns, states[-1]


def revealed_in(events: Sequence[Event]) -> Revealed:
    """Every turn after the toss opens with its calls."""
    assert isinstance(events[0], Revealed)
    return events[0]
