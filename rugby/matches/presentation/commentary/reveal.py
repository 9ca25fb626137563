"""The two calls side by side, who read whom, and whether that mattered."""

from msgspec import Struct

from rugby.engine import events as e
from rugby.engine.calls import DEFENCES, GUESSES, Call
from rugby.engine.matchups import Matchup, Move
from rugby.engine.odds import Aim
from rugby.engine.outcomes import PassOutcome
from rugby.engine.team import Side
from rugby.matches.models.packing import Figures
from rugby.matches.presentation.words.calls import call_name, group_name, group_of
from rugby.matches.presentation.words.short_names import ShortNames

# The first two editions have no table of which call beats which, so their figures decide. These are in points
# of percent: how far a call's chance must be from its average, and how near a defence must come to the best.
_CLEAR, _NEAR = 4, 2
_HANDLING_ERRORS = {
    PassOutcome.DROPPED: "The right call, but the ball was dropped",
    PassOutcome.FUMBLED: "The right call, but the pass was fumbled",
    PassOutcome.INACCURATE: "The right call, but the pass went astray",
}


class ShownCall(Struct, frozen=True):
    side: int
    icon: str
    name: str
    detail: str
    won: bool


class Reveal(Struct, frozen=True):
    calls: list[ShownCall]  # the attack's first
    read: str = ""  # such as "Wide beats Hold". It is shown before the play, so it gives no outcome away
    verdict: str = ""  # shown after the play, if the read made a difference to it


def reveal(events: list[e.Event], figures: Figures | None, names: ShortNames) -> Reveal | None:
    """The toss has no calls to reveal."""
    event = events[0]
    if not isinstance(event, e.Revealed):
        return None
    reader = who_read_whom(event, figures)
    call = _shown(event, event.side, event.call, event.call_left_to_player, reader, names)
    if event.reply is None:
        return Reveal([call])
    reply = _shown(event, event.side.other, event.reply, event.reply_left_to_player, reader, names)
    if reader is None:
        return Reveal([call, reply])
    winner, loser = (call, reply) if reader is event.side else (reply, call)
    read = f"{winner.name} beats {loser.name}"
    if event.reply.kind not in DEFENCES:
        read = "The Sweeper is fooled" if reader is event.side else "The Sweeper has read it"
    return Reveal([call, reply], read, _verdict(event, events, reader, names.clubs[reader]))


def _shown(
    event: e.Revealed, side: Side, call: Call, left_to_player: bool, reader: Side | None, names: ShortNames
) -> ShownCall:
    """From the third edition a move goes by its own name, as on its button, with the exact call beneath."""
    group = group_of(call.kind, line_break=event.reply is not None and event.reply.kind not in DEFENCES)
    name, details = call_name(call, names), ["player’s choice"] * left_to_player
    if isinstance(group, Move) and event.matchup:
        move = group_name(group)
        name, details = move, [name.removeprefix(f"{move} "), *details]
    return ShownCall(int(side), group, name, ", ".join(details), reader is side)


def _verdict(event: e.Revealed, events: list[e.Event], reader: Side, club: str) -> str:
    """What happened to the move itself counts. A pass that fails after the run is another matter."""
    error = None
    for later in events:
        if isinstance(later, e.Ran):
            break
        if isinstance(later, e.Passed) and not event.came_off:
            error = error or _HANDLING_ERRORS.get(later.outcome)
    if reader is event.side:
        if not event.came_off:
            return error or ""
        at_the_line = event.reply is not None and event.reply.kind in DEFENCES
        return f"{club} read the defence" if at_the_line else f"{club} fooled the Sweeper"
    scored = any(isinstance(later, e.TryScored) and later.side is event.side for later in events)
    return "" if event.came_off or error or scored else f"{club} read it"


def who_read_whom(event: e.Revealed, figures: Figures | None) -> Side | None:
    if event.matchup:
        return {Matchup.THROUGH: event.side, Matchup.SMOTHERED: event.side.other}.get(event.matchup)
    if figures is None:
        return None
    met = chance_met(event, figures)
    gain = met - sum(figures.chances) / len(figures.chances)
    if gain >= _CLEAR:
        return event.side
    # A line that is still likelier than not to be broken has read nothing.
    overrun = met > 50 and figures.aim == Aim.BREAKS_THE_LINE
    read_it = gain <= -_CLEAR and met <= min(figures.chances) + _NEAR and not overrun
    return event.side.other if read_it else None


def chance_met(event: e.Revealed, figures: Figures) -> int:
    """In the first two editions, the call's chance against the reply that it met."""
    if event.reply is None:
        return figures.chance
    return figures.chances[(DEFENCES if event.reply.kind in DEFENCES else GUESSES).index(event.reply.kind)]
