"""A match as one seat, or a spectator, may see it. Pages and frames are rendered from nothing else."""

from datetime import datetime

from django.utils import timezone
from msgspec import Struct

from rugby.coaching.game_plan import GamePlan
from rugby.coaching.style import Style
from rugby.coaching.tally import Tally
from rugby.engine.button_figures import FiguresByCall
from rugby.engine.calls import Call, Orders
from rugby.engine.legal import replies
from rugby.engine.rules.edition import Length
from rugby.engine.state import State
from rugby.engine.team import Side
from rugby.matches.models import Ending, Occasion
from rugby.matches.models.match import counted_score
from rugby.matches.play.exercise import Exercise

PRESET_MESSAGES = {
    "good-luck": "Good luck",
    "well-played": "Well played",
    "what-a-try": "What a try!",
    "unlucky": "Unlucky",
    "ouch": "Ouch!",
    "thanks": "Thanks for the game",
}


class SeatView(Struct, frozen=True):
    """What everyone knows of a side."""

    side: Side
    club_name: str
    manager_name: str
    manager_id: int | None
    club_id: int | None
    colour: str
    trim: str
    computer: str  # its level, or empty in a manager's seat
    stand_in: bool  # the computer has the side until its manager returns
    due: bool  # has a call to make this turn
    ready: bool  # has made it
    misses: int  # in a row
    wants_rematch: bool
    no_show: bool = False  # its manager has yet to make a call
    was_removed: bool = False  # by the competition's organiser, which ended the match
    reserve: float | None = None  # seconds; None with no countdown
    assistant: str = ""  # an `Assistance`, while its manager has left the calls to one
    style: Style | None = None  # a computer's habits; None for a person, and for a manager's secret game plan


class OwnView(Struct, frozen=True):
    """What only the seat's manager knows."""

    calls: list[Call]  # the legal ones; empty with no call to make
    pending: Call | None
    orders: Orders
    may_claim: bool
    may_hand_over: bool
    calls_in_view: list[Call] = []  # in attack, those that are not under More
    may_come_back: bool = False  # saying so would hold off the rival's claim
    key_moment: str = ""  # the `KeyMoment` at which the assistant has just stopped
    may_take_back: bool = False  # from a stand-in
    plan: GamePlan | None = None
    covered: bool = False  # Two share a device, and it must be passed on. The rest is then empty.
    choices_seed: str = ""  # only for the computer's seat in an exercise


class MatchView(Struct, frozen=True):
    id: str
    side: Side | None  # None for a spectator
    own: OwnView | None
    revision: int
    seats: tuple[SeatView, SeatView]
    state: State  # `state.turn` is the turn to be played
    button_figures: FiguresByCall  # empty once the match is over
    tally: Tally
    win_probability: float  # the home side's
    pace: int | None
    rated: bool
    countdown_from: datetime | None
    deadline: datetime | None  # None with no countdown
    started_at: datetime
    # Not `state.over` and `state.winner`: a match can end before the engine says so.
    ending: Ending | None
    winner: Side | None
    rematch_id: str | None
    seed_hash: str
    seed: str | None  # None until the match is over and not sealed
    occasion: Occasion = Occasion.FRIENDLY
    simulated: bool = False
    rematch_length: Length = Length.FULL  # the one on offer, or else this match's
    exercise: Exercise | None = None
    retry_of: str | None = None
    first_turn: int = 0
    waiting_to_start: bool = False  # it stays set if the match is called off meanwhile
    device_with: int | None = None  # the side that has it, for two on one device

    @property
    def names(self) -> tuple[str, ...]:
        """For a cache's key: deleting a manager or hiding a club changes these, even after the end."""
        home, away = self.seats
        return home.club_name, home.manager_name, away.club_name, away.manager_name

    @property
    def over(self) -> bool:
        return self.ending is not None

    @property
    def counted_score(self) -> tuple[int, int]:
        return counted_score(self.state.score, self.occasion, self.ending, self.winner)

    @property
    def only_watches(self) -> bool:
        """A spectator, or a manager whose stand-in has the side to the end."""
        if self.side is None or self.own is None:
            return True
        return self.seats[self.side].stand_in and not self.own.may_take_back

    @property
    def has_assistant(self) -> bool:
        """Only a match against the computer has one. A stand-in for an absent rival doesn't count."""
        if self.side is None or not self.occasion.has_assistants:
            return False
        return bool(self.seats[self.side.other].computer)

    @property
    def may_ask_the_coach(self) -> bool:
        if self.over or not self.has_assistant:
            return False
        return self.side is self.state.attacking or bool(replies(self.state))

    @property
    def seconds_left(self) -> float | None:
        """Until the deadline, counting what remains of the animation."""
        if self.deadline is None:
            return None
        return max((self.deadline - timezone.now()).total_seconds(), 0.0)


class Presence(Struct, frozen=True):
    connected: tuple[bool, bool] = (False, False)
    watching: int = 0
