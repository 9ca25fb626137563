"""Players and squads as they stand on the team sheet. A match never changes them."""

from enum import StrEnum

from msgspec import UNSET, Struct, UnsetType

STARTERS = 7
MAX_REPLACEMENTS = 5
MAX_SQUAD = STARTERS + MAX_REPLACEMENTS
MIN_ATTRIBUTE = 1
MAX_ATTRIBUTE = 20
MAX_FATIGUE = 100
FEWEST_PLAYERS = 4  # a side with fewer on the field forfeits


class Position(StrEnum):
    PROP = "prop"
    HOOKER = "hooker"
    SCRUM_HALF = "scrum half"
    FLY_HALF = "fly half"
    CENTRE = "centre"
    WING = "wing"


# The places of the seven starters, in team-sheet order.
LINE_UP = (
    Position.PROP,
    Position.HOOKER,
    Position.PROP,
    Position.SCRUM_HALF,
    Position.FLY_HALF,
    Position.CENTRE,
    Position.WING,
)


class Skill(StrEnum):
    PASS = "pass"
    ACCURATE = "accurate"
    STRONG_ARM = "strong-arm"
    HAIL_MARY_PASS = "hail-mary-pass"
    NERVES_OF_STEEL = "nerves-of-steel"
    DUMP_OFF = "dump-off"
    SAFE_THROW = "safe-throw"
    STUNTY = "stunty"
    CATCH = "catch"
    DIVING_CATCH = "diving-catch"


class Attributes(Struct, frozen=True):
    pace: int
    footwork: int
    strength: int
    passing: int
    kicking: int
    handling: int
    jumping: int
    aggression: int


ATTRIBUTE_NAMES: tuple[str, ...] = Attributes.__struct_fields__

TYPICAL_ATTRIBUTES = {
    Position.PROP: Attributes(11, 9, 16, 11, 5, 12, 14, 12),
    Position.HOOKER: Attributes(12, 11, 14, 12, 7, 13, 15, 11),
    Position.SCRUM_HALF: Attributes(14, 14, 9, 16, 12, 14, 8, 9),
    Position.FLY_HALF: Attributes(13, 14, 10, 15, 15, 14, 9, 8),
    Position.CENTRE: Attributes(15, 13, 13, 12, 10, 13, 11, 10),
    Position.WING: Attributes(17, 15, 10, 11, 8, 12, 11, 7),
}
BASIC_SKILLS = (Skill.PASS, Skill.CATCH)


class Pronoun(StrEnum):
    """How a player is spoken of. It changes nothing on the pitch."""

    SHE = "she"
    HE = "he"
    THEY = "they"


class Player(Struct, frozen=True):
    number: int
    name: str
    position: Position
    attributes: Attributes
    skills: tuple[Skill, ...] = ()
    pronoun: Pronoun = Pronoun.HE  # the first release stored none, and spoke of everyone so
    face: int | UnsetType = UNSET  # the seed of their portrait, if it isn't the one that their name gives


class Condition(Struct, frozen=True):
    """How a player comes into a match."""

    fatigue: int = 0
    knocks: int = 0
    absent: bool = False  # injured or banned: the best fit on the bench starts instead

    def __post_init__(self) -> None:
        if not 0 <= self.fatigue <= MAX_FATIGUE:
            raise ValueError(f"Fatigue is 0 to {MAX_FATIGUE}, not {self.fatigue}.")
        if self.knocks < 0:
            raise ValueError("A number of knocks can't be negative.")


class Squad(Struct, frozen=True):
    """Seven starters in `LINE_UP` order, then the bench. The three jobs are indexes of starters."""

    name: str
    players: tuple[Player, ...]
    kicker: int
    chaser: int
    sweeper: int
    short_name: str = ""  # for the commentary, which makes one from `name` if this is empty
    conditions: tuple[Condition, ...] = ()  # in the players' order; empty when all are fit and fresh

    def __post_init__(self) -> None:
        if not STARTERS <= len(self.players) <= MAX_SQUAD:
            raise ValueError(f"A squad has {STARTERS} to {MAX_SQUAD} players, not {len(self.players)}.")
        if not all(0 <= job < STARTERS for job in (self.kicker, self.chaser, self.sweeper)):
            raise ValueError("The Kicker, the Chaser and the Sweeper must be starters.")
        if len(self.conditions) not in (0, len(self.players)):
            raise ValueError("A squad has no conditions, or one for each player.")
        if len(self.players) - sum(condition.absent for condition in self.conditions) < FEWEST_PLAYERS:
            raise ValueError(f"A side needs at least {FEWEST_PLAYERS} players who can take the field.")
        for player in self.players:
            for name in ATTRIBUTE_NAMES:
                if not MIN_ATTRIBUTE <= getattr(player.attributes, name) <= MAX_ATTRIBUTE:
                    raise ValueError(f"{player.name}'s {name} must be {MIN_ATTRIBUTE} to {MAX_ATTRIBUTE}.")
