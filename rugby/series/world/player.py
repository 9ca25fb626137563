"""A player in a series: who they are on the team sheet, and all that lasts from one match to the next."""

from enum import IntEnum
from functools import lru_cache
from operator import add

from msgspec import Struct, field
from msgspec.structs import astuple, replace

from rugby.clubs import prices
from rugby.engine.rules.editions import LATEST
from rugby.engine.squad import ATTRIBUTE_NAMES, MAX_ATTRIBUTE, MIN_ATTRIBUTE, Player
from rugby.series.world import numbers

# Aggression is temperament: it is no better for being higher, and neither training nor age moves it.
ABILITIES = tuple(name for name in ATTRIBUTE_NAMES if name != "aggression")


@lru_cache(maxsize=4096)
def _worth(player: Player) -> int:
    ratings = player.attributes
    extra = sum(_specialists_worth(name, getattr(ratings, name)) for name in prices.SPECIALIST_POINT_PRICES)
    return prices.price(player) + extra


def point_worth(attribute: str, value: int) -> int:
    """What the point after `value` adds to a player's worth."""
    below, above = (
        prices.attribute_price(attribute, each) + _specialists_worth(attribute, each)
        for each in (value, value + 1)
    )
    return max(above - below, 1)


def _specialists_worth(attribute: str, value: int) -> int:
    """The points cap charges extra for a squad's best kicker and jumper, so a wage does too."""
    a_point = numbers.SPECIALISTS_SHARE * prices.SPECIALIST_POINT_PRICES.get(attribute, 0)
    return round(a_point * max(value - numbers.SPECIALIST_ABOVE, 0))


class Figures(Struct, frozen=True, array_like=True):
    matches: int = 0
    tries: int = 0
    points: int = 0
    line_breaks: int = 0
    metres: int = 0
    tackles: int = 0
    yellow_cards: int = 0
    red_cards: int = 0

    def __add__(self, other: "Figures") -> "Figures":
        return Figures(*map(add, astuple(self), astuple(other)))


class Mood(IntEnum):
    """How a player feels about the club, until their next contract."""

    UNHAPPY = -1
    CONTENT = 0
    LOYAL = 1


class Bid(Struct, frozen=True):
    """The best offer that a player without a contract holds."""

    club: int
    wage: int
    seasons: int
    appeal: float  # see `contracts.appeal`


class SeriesPlayer(Struct, frozen=True, omit_defaults=True):
    id: int  # unique in the series
    profile: Player = field(name="player")  # what the engine knows of them
    age: int
    promise: int = 2  # 1 to 3: how quickly they grow while young. Clubs know only what `scouting` says
    wage: int = 0
    seasons_left: int = 0  # with this one; 0 when out of contract
    experience: int = 0  # unspent
    tiredness: int = 0
    knocks: int = 0
    injured_for: int = 0  # matches
    banned_for: int = 0  # matches
    yellow_cards: int = 0  # in this tournament, towards a ban
    season: Figures = Figures()
    career: Figures = Figures()
    tournament: Figures = Figures()  # the latest
    marks: tuple[int, ...] = ()  # out of ten, for the last few matches, the latest last
    scouts_error: float = 0  # in the first opinion of their promise
    hype: int = 0  # how far their reputation is above their worth, or below it
    mood: Mood = Mood.CONTENT
    left_out_for: int = 0  # matches, by the manager's answer to a dilemma
    strapped: bool = False  # will play the next match hurt
    bid: Bid | None = None

    @property
    def name(self) -> str:
        return self.profile.name

    @property
    def out_for(self) -> int:
        return max(self.injured_for, self.banned_for, self.left_out_for)

    @property
    def available(self) -> bool:
        return not self.out_for

    @property
    def is_academy_offer(self) -> bool:
        """For a player in a club's list: a youngster who has yet to be given a first contract."""
        return not self.wage

    @property
    def points_lost(self) -> int:
        """What tiredness and knocks take off each ability at the next kick-off."""
        return self.tiredness // LATEST.fatigue_per_point + self.knocks * LATEST.knock_points

    @property
    def worth(self) -> int:
        return _worth(self.profile)

    @property
    def reputation(self) -> int:
        """The worth that the market believes in. Wages follow it, and so do the assistant's signings."""
        return self.worth + self.hype

    def rating(self, attribute: str) -> int:
        value: int = getattr(self.profile.attributes, attribute)
        return value

    def moved(self, attribute: str, by: int) -> "SeriesPlayer":
        attributes = replace(
            self.profile.attributes, **{attribute: clamp_attribute(self.rating(attribute) + by)}
        )
        return replace(self, profile=replace(self.profile, attributes=attributes))

    def refreshed(self) -> "SeriesPlayer":
        fit = replace(self, tiredness=0, knocks=0, injured_for=0, strapped=False)
        return replace(fit, banned_for=0, yellow_cards=0, left_out_for=0)


def clamp_attribute(value: float) -> int:
    return min(max(round(value), MIN_ATTRIBUTE), MAX_ATTRIBUTE)
