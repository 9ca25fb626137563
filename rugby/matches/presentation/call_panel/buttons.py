"""The calls on offer to a seat, each with its figures: about six in view, and the rest a tap away."""

from msgspec import Struct

from rugby.engine.calls import LEAVE, PASSES, RUNS, Call, Kind
from rugby.engine.odds import Aim
from rugby.engine.prospects import Prospect, Prospects, whole_percent
from rugby.engine.state import State
from rugby.engine.team import Side
from rugby.matches.presentation.call_panel import drawing, threats
from rugby.matches.presentation.words.calls import call_name, kind_name
from rugby.matches.presentation.words.contests import figure_words
from rugby.matches.presentation.words.short_names import ShortNames

MAIN_CALLS = 6
_KICK_OFF = Aim.WINS_THE_BALL


class Move(Struct, frozen=True):
    """A call of the attack. Its figures are whole percents."""

    code: str
    name: str
    shirt: str  # a receiver's number
    aim: str
    chance: int
    risk: int | None  # a kick-off has no ball to lose
    chances: list[int]  # against each reply
    drawing: str


class Reply(Struct, frozen=True):
    """A call of the other side."""

    code: str
    name: str
    stops: list[tuple[str, int, bool]]  # a threat, the percent of it stopped, and whether it is their habit
    drawing: str


class Buttons(Struct, frozen=True):
    main: list[Move] | list[Reply]
    more: list[Move]


def buttons_for(state: State, side: Side, legal: list[Call], shown: Prospects, names: ShortNames) -> Buttons:
    if side is not state.attacking:
        return Buttons(_replies(state, [call for call in legal if call != LEAVE], shown, names), [])
    moves = {call: _move(state, call, prospect, names) for call, prospect in shown.items()}
    main = list(moves) if len(moves) <= MAIN_CALLS else _main_calls(state, moves)
    return Buttons([moves.pop(call) for call in main], list(moves.values()))


def _main_calls(state: State, moves: dict[Call, Move]) -> list[Call]:
    """The three runs, the best pass each way and the best of the rest, by chance less risk.

    Passes go from left to right, as on the pitch, so that a button's place is no advice.
    """

    def across(call: Call) -> float:
        return state.athlete(call.target).y - state.y if call.kind in PASSES else float("inf")

    runs = [call for call in moves if call.kind in RUNS]
    ranked = [call for call in moves if call.kind not in RUNS]
    ranked.sort(key=lambda call: (moves[call].risk or 0) - moves[call].chance)
    each_way: dict[bool, Call] = {}
    for call in ranked:
        if call.kind is Kind.PASS:
            each_way.setdefault(across(call) < 0, call)
    chosen = list(dict.fromkeys([*each_way.values(), *ranked]))[: MAIN_CALLS - len(runs)]
    return runs + sorted(chosen, key=across)


def _move(state: State, call: Call, prospect: Prospect, names: ShortNames) -> Move:
    if prospect.hands:
        # A button has room for the receiver's number above the figures, and the surname below.
        name = "Wide to" if len(prospect.hands) > 1 else f"{kind_name(call.kind)} to"
        shirt = str(state.athlete(call.target).player.number)
        marks = drawing.for_pass(state, prospect)
    else:
        name, shirt = call_name(call, names), ""
        marks = drawing.for_spot(state, call)
    aim = figure_words(prospect.aim, call, names)
    chance, risk, *chances = map(whole_percent, (prospect.chance, prospect.risk, *prospect.chances))
    return Move(
        call.code, name, shirt, aim, chance, None if prospect.aim is _KICK_OFF else risk, chances, marks
    )


def _replies(state: State, calls: list[Call], shown: Prospects, names: ShortNames) -> list[Reply]:
    stopped, usual = threats.stopping(state, shown), threats.habitual(state)
    return [
        Reply(
            call.code,
            call_name(call, names),
            [(name, whole_percent(chance), name in usual) for name, chance in stopped.get(call, {}).items()],
            drawing.for_defence(state, call.kind, shown),
        )
        for call in calls
    ]
