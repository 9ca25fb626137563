"""The two calls side by side, and who outguessed whom."""

from dataclasses import dataclass

from rugby.engine.calls import GUESSES, KICKS, RUNS, Kind
from rugby.engine.events import Revealed
from rugby.engine.team import Side
from rugby.matches.presentation.words.calls import call_name
from rugby.matches.presentation.words.short_names import ShortNames

_THROWS = (Kind.PASS, Kind.MISS_PASS)
# For each defence, the calls that it is made for and those that it pays for.
_MATCH_UPS: dict[Kind, tuple[tuple[Kind, ...], tuple[Kind, ...]]] = {
    Kind.HOLD: (RUNS, _THROWS),
    Kind.BLITZ: ((*_THROWS, Kind.POP), (*RUNS, Kind.KICK_LONG, Kind.KICK_SHORT)),
    Kind.DRIFT: ((*_THROWS, Kind.RUN_SPACE), (Kind.RUN_AROUND, Kind.RUN_THROUGH)),
    Kind.DROP_BACK: (KICKS[:2], (*RUNS, *_THROWS)),
    **{guess: ((run,), RUNS) for guess, run in zip(GUESSES, RUNS, strict=True)},
}


@dataclass(frozen=True, slots=True)
class ShownCall:
    side: int
    name: str
    left_to_player: bool
    won: bool


@dataclass(frozen=True, slots=True)
class Reveal:
    calls: list[ShownCall]  # the attack's first
    verdict: str  # empty where only one side had a call


def better_guess(event: Revealed) -> Side | None:
    if event.reply is None:
        return None
    stops, pays_for = _MATCH_UPS[event.reply.kind]
    if event.call.kind in stops:
        return event.side.other
    return event.side if event.call.kind in pays_for else None


def reveal(event: Revealed, names: ShortNames) -> Reveal:
    winner, defence = better_guess(event), event.side.other
    call = ShownCall(
        event.side, call_name(event.call, names), event.call_left_to_player, winner is event.side
    )
    if event.reply is None:
        return Reveal([call], "")
    reply = ShownCall(defence, call_name(event.reply, names), event.reply_left_to_player, winner is defence)
    if winner is None:
        verdict = "Honours even"
    elif winner is defence:
        verdict = f"{names.clubs[winner]} read it"
    else:
        verdict = f"{names.clubs[winner]} outguess them"
    return Reveal([call, reply], verdict)
