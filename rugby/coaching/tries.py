"""A match's tries, each with the run that scored it."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from rugby.engine import events as ev
from rugby.engine.squad import MAX_SQUAD
from rugby.engine.state import NOBODY, State
from rugby.engine.team import Side

# After one of these the ball has changed hands or stopped, so whoever runs next starts a new run.
_ENDS_A_RUN = (ev.Passed, ev.Kicked, ev.Rucked, ev.Gathered, ev.LinedUp)


class Try(Struct, frozen=True):
    side: Side
    player: int  # the scorer's place in the squad
    scorer: str
    turn: int  # in which the run began, and so where a replay of it starts
    metres: int  # that the scorer ran
    shirt: int  # tells team-mates of one name apart, even where the squad changes between matches


def tries_in(turns: Iterable[list[ev.Event]], state: State) -> Iterator[Try]:
    """From each turn's events, the toss first. Any state of the match will do for the names."""
    runner, began, metres = NOBODY, 0, 0
    for number, events in enumerate(turns):
        for event in events:
            if isinstance(event, _ENDS_A_RUN):
                runner = NOBODY
            elif isinstance(event, ev.Ran | ev.Chased):
                if event.runner != runner:
                    runner, began, metres = event.runner, number, 0
                metres += max(event.metres, 0)
            elif isinstance(event, ev.TryScored):
                if event.player != runner:
                    began, metres = number, 0
                scorer = state.athlete(event.player).player
                yield Try(event.side, event.player % MAX_SQUAD, scorer.name, began, metres, scorer.number)
                runner = NOBODY


def tries_without_a_ruck(events: Iterable[ev.Event]) -> int:
    """A possession lasts until the other side has the ball, through any penalties and set pieces."""
    tries, possession, rucked = 0, None, False
    for event in events:
        if isinstance(event, ev.Rucked):
            rucked = True
        elif isinstance(event, ev.TryScored):
            tries += not rucked or event.side is not possession
        elif isinstance(event, ev.KickedOff):
            possession = None
        elif isinstance(event, ev.LinedUp) and event.side is not possession:
            possession, rucked = event.side, False
    return tries
