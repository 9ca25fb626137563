"""A passage of play: one turn being worked out, from the calls until someone must decide again."""

from bisect import bisect_right
from enum import Enum, auto
from itertools import accumulate

from rugby.engine.athlete import Athlete
from rugby.engine.calls import Orders
from rugby.engine.chance.contest import Code, Contest, Roll
from rugby.engine.dice import Dice
from rugby.engine.events import Event, Revealed
from rugby.engine.pitch.picture import picture_of
from rugby.engine.state import State


class Play(Enum):
    """Where a play goes next. One that returns None has left the next move to the managers."""

    KICK_OFF = auto()
    DROP_OUT = auto()
    SCRUM = auto()
    LINE_OUT = auto()
    PENALTY = auto()
    CONVERSION = auto()
    LOOSE_BALL = auto()


class Passage:
    __slots__ = ("_dice", "_rolls", "_unsettled", "events", "orders", "rules", "state")

    def __init__(self, state: State, orders: tuple[Orders, Orders], dice: Dice) -> None:
        self.state = state
        self.rules = state.rules
        self.orders = orders
        self.events: list[Event] = []
        self._dice = dice
        self._rolls: list[Roll] = []
        self._unsettled: Revealed | None = None

    def roll(self, contest: Contest[Code]) -> Code:
        draw = self._dice.draw(contest)
        outcome = contest.outcome_of(draw)
        self._rolls.append(Roll(contest, draw, outcome))
        return outcome

    def roll_index(self, contest: Contest[str]) -> int:
        """Roll, and say which outcome came up by its place: two of them may have one name."""
        self.roll(contest)
        return bisect_right(list(accumulate(contest.weights)), self._rolls[-1].draw)

    def wins(self, contest: Contest[str]) -> bool:
        """Roll, and say whether the first outcome came up."""
        return self.roll(contest) == contest.outcomes[0]

    def record(self, event: Event, moved: bool = True) -> None:
        """Record an event with the rolls that led to it and, if anyone moved, a picture of the pitch."""
        state = self.state
        event.period, event.clock = state.period, state.clock
        if self._rolls:
            event.rolls, self._rolls = self._rolls, []
        if moved:
            event.frame = picture_of(state)
        self.events.append(event)

    def attach_rolls(self) -> None:
        """Rolls that came to nothing go with the event before them."""
        self.events[-1].rolls += self._rolls
        self._rolls = []

    def reveal(self, event: Revealed) -> None:
        self._unsettled = event
        self.record(event, moved=False)

    def settle(self, came_off: bool) -> None:
        """Record whether the call came off. Only the first result counts: it is the one the odds were for."""
        if self._unsettled is not None:
            self._unsettled.came_off, self._unsettled = came_off, None

    def spend(self, seconds: int) -> None:
        self.state.clock += seconds
        self.state.elapsed += seconds

    def exert(self, effort: int, *athletes: Athlete) -> None:
        for athlete in athletes:
            athlete.tire(self.rules, effort)
