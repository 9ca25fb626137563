"""A player during a match: where he is, and what the match has taken out of him."""

from enum import StrEnum

from msgspec import Struct

from rugby.engine.rules import tuning
from rugby.engine.squad import MIN_ATTRIBUTE, Player

SPENT = 100


class Status(StrEnum):
    PLAYING = "playing"
    BENCH = "bench"
    SIN_BIN = "sin-bin"
    SENT_OFF = "sent-off"
    REPLACED = "replaced"
    INJURED = "injured"


class Athlete(Struct):
    # Unique in the match: his index in the squad, plus `MAX_SQUAD` on the away side.
    id: int
    player: Player
    status: Status
    # His attributes as they are now, after fatigue and knocks.
    pace: int
    footwork: int
    strength: int
    passing: int
    kicking: int
    handling: int
    jumping: int
    aggression: int
    x: float = 0.0
    y: float = 0.0
    fatigue: int = 0  # 0 to SPENT
    knocks: int = 0
    must_go_off: bool = False  # injured, and leaves at the next stoppage
    tied_in: bool = False  # on the ground, or in a ruck, scrum or line-out: out of the line for a move
    yellow_cards: int = 0
    back_at: int = 0  # in the sin bin until `State.elapsed` reaches this

    @property
    def points_lost(self) -> int:
        """What fatigue and knocks take off each attribute but aggression."""
        return self.fatigue // tuning.FATIGUE_PER_POINT + self.knocks * tuning.KNOCK_POINTS

    def tire(self, effort: int) -> None:
        """Add fatigue or, with a negative effort, recover."""
        before = self.fatigue
        self.fatigue = after = min(max(before + effort, 0), SPENT)
        if after // tuning.FATIGUE_PER_POINT != before // tuning.FATIGUE_PER_POINT:
            self._wear()

    def take_knock(self) -> None:
        self.knocks += 1
        self._wear()

    def _wear(self) -> None:
        fresh, lost = self.player.attributes, self.points_lost
        for name in ("pace", "footwork", "strength", "passing", "kicking", "handling", "jumping"):
            setattr(self, name, max(getattr(fresh, name) - lost, MIN_ATTRIBUTE))
