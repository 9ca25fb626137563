"""What a side has called so far at moments like this one, from which its rival can guess the next call."""

from collections import Counter

from msgspec import Struct

from rugby.engine.calls import DEFENCES
from rugby.engine.legal import replies
from rugby.engine.state import Moment, State
from rugby.engine.team import Side
from rugby.matches.play.match_view import MatchView
from rugby.matches.presentation.call_panel.scouting import scouting_line
from rugby.matches.presentation.words.calls import Group, group_name, group_of
from rugby.matches.presentation.words.short_names import ShortNames

RECENT = 6
# By whether the side is attacking, and whether it is a line break.
_NOUNS = {
    (True, False): "moves",
    (False, False): "defences",
    (True, True): "breaks",
    (False, True): "guesses",
}


class History(Struct, frozen=True):
    whose: str  # a club's name, for a spectator
    noun: str  # what its calls are
    calls: list[Group]  # oldest first
    scouting: str  # shown until there are calls to go on

    @property
    def recent(self) -> list[tuple[Group, str]]:
        return [(group, group_name(group)) for group in self.calls[-RECENT:]]

    @property
    def counts(self) -> list[tuple[Group, str, int]]:
        """The commonest first."""
        return [(group, group_name(group), times) for group, times in Counter(self.calls).most_common()]


def histories(view: MatchView, names: ShortNames) -> list[History]:
    """The rival's for a manager, and both sides' for a spectator.

    At a restart or a penalty nobody has a call to read, so there is only the scouting before the first move.
    """
    state, found = view.state, []
    reading, line_break = bool(replies(state)), state.moment is Moment.LINE_BREAK
    for seat in view.seats:
        if seat.side is view.side:
            continue
        attacking, club = seat.side is state.attacking, names.clubs[seat.side]
        calls = calls_made(state, seat.side, attacking=attacking, line_break=line_break) if reading else []
        wants_scouting = not calls and not line_break if reading else not state.exchanges
        scouting = scouting_line(seat, club) if wants_scouting and state.rules.whole_moves else ""
        if reading or scouting:
            found.append(
                History(club if view.side is None else "", _NOUNS[attacking, line_break], calls, scouting)
            )
    return found


def calls_made(state: State, side: Side, *, attacking: bool, line_break: bool = False) -> list[Group]:
    """The side's calls in attack or in defence, either with the line in front or on line breaks."""
    return [
        group_of(exchange.call, line_break=line_break) if attacking else exchange.reply
        for exchange in state.exchanges
        if (exchange.attacking is side) == attacking and (exchange.reply not in DEFENCES) == line_break
    ]
