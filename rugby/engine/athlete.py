"""A player during a match: where he is, and what the match has taken out of him."""

from enum import StrEnum

from msgspec import Struct

from rugby.engine.rules.edition import Edition
from rugby.engine.squad import MAX_FATIGUE, MIN_ATTRIBUTE, Condition, Player


class Status(StrEnum):
    PLAYING = "playing"
    BENCH = "bench"
    SIN_BIN = "sin-bin"
    SENT_OFF = "sent-off"
    REPLACED = "replaced"
    INJURED = "injured"
    ABSENT = "absent"  # from the start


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
    fatigue: int = 0  # 0 to MAX_FATIGUE
    knocks: int = 0
    must_go_off: bool = False  # injured, and leaves at the next stoppage
    tied_in: bool = False  # on the ground, or in a ruck, scrum or line-out: out of the line for a move
    yellow_cards: int = 0
    back_at: int = 0  # in the sin bin until `State.elapsed` reaches this

    @property
    def took_the_field(self) -> bool:
        return self.status not in (Status.BENCH, Status.ABSENT)

    def arrive(self, rules: Edition, condition: Condition) -> None:
        self.fatigue, self.knocks = condition.fatigue, condition.knocks
        self._wear(rules)
        if condition.absent:
            self.status = Status.ABSENT

    def points_lost(self, rules: Edition) -> int:
        """What fatigue and knocks take off each attribute but aggression."""
        return self.fatigue // rules.fatigue_per_point + self.knocks * rules.knock_points

    def tire(self, rules: Edition, effort: int) -> None:
        """Add fatigue or, with a negative effort, recover."""
        before, step = self.fatigue, rules.fatigue_per_point
        after = before + effort
        self.fatigue = after = 0 if after < 0 else MAX_FATIGUE if after > MAX_FATIGUE else after
        if after // step != before // step:
            self._wear(rules)

    def take_knock(self, rules: Edition) -> None:
        self.knocks += 1
        self._wear(rules)

    def _wear(self, rules: Edition) -> None:
        fresh, lost = self.player.attributes, self.points_lost(rules)
        for name in ("pace", "footwork", "strength", "passing", "kicking", "handling", "jumping"):
            setattr(self, name, max(getattr(fresh, name) - lost, MIN_ATTRIBUTE))
