"""The two calls side by side, and who outguessed whom."""

from msgspec import Struct

from rugby.engine.calls import DEFENCES, GUESSES
from rugby.engine.events import Revealed
from rugby.engine.odds import Aim
from rugby.engine.team import Side
from rugby.matches.models.packing import Figures
from rugby.matches.presentation.words.calls import call_name
from rugby.matches.presentation.words.short_names import ShortNames

# In points of percent: how far from its average over all the replies a call's chance must be for a verdict,
# and how near a defence must come to the best one to have read the call.
_CLEAR, _NEAR = 4, 2


class ShownCall(Struct, frozen=True):
    side: int
    name: str
    left_to_player: bool
    won: bool


class Reveal(Struct, frozen=True):
    calls: list[ShownCall]  # the attack's first
    verdict: str  # empty where only one side had a call, or the turn was stored without its figures


def chance_met(event: Revealed, figures: Figures) -> int:
    """The call's chance against the reply that it met."""
    if event.reply is None:
        return figures.chance
    return figures.chances[(DEFENCES if event.reply.kind in DEFENCES else GUESSES).index(event.reply.kind)]


def better_guess(event: Revealed, figures: Figures) -> Side | None:
    met = chance_met(event, figures)
    gain = met - sum(figures.chances) / len(figures.chances)
    if gain >= _CLEAR:
        return event.side
    # A line that is still likelier than not to be broken has read nothing.
    overrun = met > 50 and figures.aim == Aim.BREAKS_THE_LINE
    read_it = gain <= -_CLEAR and met <= min(figures.chances) + _NEAR and not overrun
    return event.side.other if read_it else None


def reveal(event: Revealed, figures: Figures | None, names: ShortNames) -> Reveal:
    winner, defence = better_guess(event, figures) if figures else None, event.side.other
    call = ShownCall(
        int(event.side), call_name(event.call, names), event.call_left_to_player, winner is event.side
    )
    if event.reply is None:
        return Reveal([call], "")
    reply = ShownCall(
        int(defence), call_name(event.reply, names), event.reply_left_to_player, winner is defence
    )
    if winner is None:
        verdict = "Honours even" if figures else ""
    elif winner is defence:
        verdict = f"{names.clubs[winner]} read it"
    else:
        verdict = f"{names.clubs[winner]} outguess them"
    return Reveal([call, reply], verdict)
