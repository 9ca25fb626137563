"""The calls on offer to a seat, each with its odds: about six in view, and the rest a tap away."""

from dataclasses import dataclass

from rugby.engine.calls import KICKS, LEAVE, PASSES, RUNS, Call, Kind
from rugby.engine.moves.pass_plan import receivers_of
from rugby.engine.odds import Odds
from rugby.engine.state import State
from rugby.engine.team import Side
from rugby.matches.presentation.words.calls import call_name, kind_name
from rugby.matches.presentation.words.contests import aim_words
from rugby.matches.presentation.words.numbers import percent_range
from rugby.matches.presentation.words.short_names import ShortNames

MAIN_CALLS = 6

OddsTable = dict[Call, dict[Call | None, Odds]]

# One range over every attack would say nothing, so a defence is measured against what it is meant to stop.
_THREATS: dict[Kind, tuple[str, tuple[Kind, ...]]] = {
    Kind.HOLD: ("stops a run", RUNS),
    Kind.BLITZ: ("spoils a pass", (Kind.PASS, Kind.MISS_PASS)),
    Kind.DRIFT: ("stops a run into space", (Kind.RUN_SPACE,)),
    Kind.DROP_BACK: ("wins a kick", (Kind.KICK_LONG, Kind.KICK_SHORT)),
}


@dataclass(frozen=True, slots=True)
class Offer:
    code: str
    name: str
    aim: str
    odds: str
    spot: str = ""  # "x,y" in the pitch's coordinates
    shirt: str = ""  # the receiver's number
    hands: str = ""  # the ids of those whom a pass goes to, in turn


@dataclass(frozen=True, slots=True)
class Menu:
    main: list[Offer]
    more: list[Offer]


def menu(state: State, side: Side, legal: list[Call], table: OddsTable, names: ShortNames) -> Menu:
    calls = [call for call in legal if call != LEAVE]
    if side is not state.attacking and state.half_time:
        return Menu([Offer(call.code, call_name(call, names), "", "") for call in calls], [])
    if side is not state.attacking:
        return Menu([_defence(call, table, names) for call in calls], [])
    main = calls if len(calls) <= MAIN_CALLS else _main_calls(state, calls)
    offers = {call: _attack(call, state, table, names) for call in calls}
    return Menu([offers.pop(call) for call in main], list(offers.values()))


def _main_calls(state: State, calls: list[Call]) -> list[Call]:
    """The three runs; then, from left to right, the next player each way and the far end of the line."""

    def across(call: Call) -> float:
        return state.athlete(call.target).y - state.y

    passes = sorted((call for call in calls if call.kind is Kind.PASS), key=across)
    left = [call for call in reversed(passes) if across(call) < 0]
    right = [call for call in passes if across(call) >= 0]
    chosen = sorted({*left[:1], *right[:1], *max(left, right, key=len)[-1:]}, key=across)
    kicks = [Call(kind) for kind in (Kind.KICK_SHORT, Kind.KICK_LONG) if Call(kind) in calls]
    return [*(call for call in calls if call.kind in RUNS), *chosen, *kicks][:MAIN_CALLS]


def _attack(call: Call, state: State, table: OddsTable, names: ShortNames) -> Offer:
    replies = list(table[call].values())
    odds = percent_range([float(reply.chance) for reply in replies])
    spot = "{},{}".format(*replies[0].spot)
    if call.kind not in PASSES:
        return Offer(call.code, call_name(call, names), aim_words(replies[0].aim), odds, spot)
    # A button has room for the receiver's number above the odds, and the surname below.
    hands = receivers_of(state, call)
    name = "Wide to" if len(hands) > 1 else f"{kind_name(call.kind)} to"
    aim = aim_words(replies[0].aim, names.players[call.target])
    via = ",".join(str(athlete.id) for athlete in hands)
    return Offer(call.code, name, aim, odds, spot, str(hands[-1].player.number), via)


def _defence(reply: Call, table: OddsTable, names: ShortNames) -> Offer:
    aim, threats = _THREATS.get(reply.kind, ("stops the run", RUNS))
    if not any(call.kind in threats for call in table):
        aim, threats = "stops the move", (*RUNS, *PASSES, *KICKS)
    chances = [1 - float(replies[reply].chance) for call, replies in table.items() if call.kind in threats]
    return Offer(reply.code, call_name(reply, names), aim, percent_range(chances))
