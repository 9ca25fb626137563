"""An event as a commentator sees it: with the rest of its turn, the score, the clock and the match so far."""

from collections.abc import Iterator
from typing import TypeVar

from msgspec import Struct

from rugby.coaching.tally import Tally
from rugby.engine import events as e
from rugby.engine.outcomes import Offence
from rugby.engine.rules import laws
from rugby.engine.team import Side

E = TypeVar("E", bound=e.BaseEvent)

# Injuries and replacements can be recorded between two events of one move, and are no part of it.
ASIDES = (e.Injured, e.Replaced, e.Returned)


class EventContext(Struct, frozen=True):
    events: list[e.Event]  # the whole turn's
    index: int
    so_far: Tally  # everything before this event
    half_seconds: int

    @property
    def event(self) -> e.Event:
        return self.events[self.index]

    @property
    def next(self) -> e.Event | None:
        return next(self._rest_of_the_move(), None)

    def coming(self, kind: type[E]) -> E | None:
        """The first such event before the sides next line up."""
        return next((event for event in self._rest_of_the_move() if isinstance(event, kind)), None)

    def earlier(self, kind: type[E]) -> E | None:
        """The latest such event in this turn."""
        return next((event for event in reversed(self.events[: self.index]) if isinstance(event, kind)), None)

    def penalised(self, *offences: Offence) -> bool:
        """Whether the whistle is about to go for one of these, and so undo what has just happened."""
        penalty = self.coming(e.Penalised)
        return penalty is not None and penalty.offence in offences

    def lead(self, side: Side) -> int:
        """The side's lead before this event. It is negative for a side that is behind."""
        return self.so_far.teams[side].points - self.so_far.teams[side.other].points

    @property
    def seconds_left(self) -> int:
        """The time left in this half, which is negative after the hooter."""
        return self.half_seconds - self.event.clock

    @property
    def in_second_half(self) -> bool:
        return self.event.period == laws.HALVES

    @property
    def in_sudden_death(self) -> bool:
        return self.event.period > laws.HALVES

    @property
    def last_play(self) -> bool:
        """Whether time runs out on this period before the ball is in play again."""
        return any(
            isinstance(event, e.PeriodEnded) or (isinstance(event, e.FullTime) and event.forfeited_by is None)
            for event in self.events[self.index :]
        )

    @property
    def metres_run(self) -> int:
        """The metres run in this turn, which has only one runner."""
        return sum(event.metres for event in self.events if isinstance(event, e.Ran | e.Chased))

    def _rest_of_the_move(self) -> Iterator[e.Event]:
        for event in self.events[self.index + 1 :]:
            if isinstance(event, e.LinedUp):
                return
            if not isinstance(event, ASIDES):
                yield event
