"""The kinds of number that an edition holds, each with the least and the most that it may be set to."""

from typing import Annotated, NamedTuple

from msgspec import Meta

from rugby.engine.squad import MAX_ATTRIBUTE, MAX_FATIGUE, MIN_ATTRIBUTE

Percent = Annotated[float, Meta(ge=0, le=100)]
WholePercent = Annotated[int, Meta(ge=0, le=100)]
Share = Annotated[float, Meta(ge=0, le=1)]
Weight = Annotated[int, Meta(ge=0, le=1000)]  # how often one choice is made, against the others' weights
PositiveWeight = Annotated[int, Meta(ge=1, le=1000)]

Points = Annotated[int, Meta(ge=-100, le=100)]
PointsEach = Annotated[float, Meta(ge=0, le=20)]  # for each metre, or each point of an attribute
WholePointsEach = Annotated[int, Meta(ge=0, le=20)]
# How much of something makes one point. These are divided by.
PerPoint = Annotated[float, Meta(ge=0.5, le=100)]
WholePerPoint = Annotated[int, Meta(ge=1, le=100)]

Attribute = Annotated[int, Meta(ge=MIN_ATTRIBUTE, le=MAX_ATTRIBUTE)]
AttributePoints = Annotated[int, Meta(ge=0, le=MAX_ATTRIBUTE)]
Fatigue = Annotated[int, Meta(ge=0, le=MAX_FATIGUE)]

Metres = Annotated[float, Meta(ge=0, le=50)]
PositiveMetres = Annotated[float, Meta(ge=1, le=70)]
WholeMetres = Annotated[int, Meta(ge=0, le=30)]
MetresEitherWay = Annotated[int, Meta(ge=-20, le=20)]
ShortMetres = Annotated[float, Meta(ge=0, le=10)]
KickSpread = Annotated[int, Meta(ge=0, le=5)]  # A good kick must still reach touch from the middle.

# In metres a second.
SLOWEST_PASS = 1.0
Speed = Annotated[float, Meta(ge=0, le=30)]
BallSpeed = Annotated[float, Meta(ge=SLOWEST_PASS, le=30)]

HalfSeconds = Annotated[int, Meta(ge=30, le=40 * 60)]
ClockSeconds = Annotated[int, Meta(ge=0, le=40 * 60)]
PlaySeconds = Annotated[int, Meta(ge=1, le=120)]  # never none, or the clock could stand still
SplitSeconds = Annotated[float, Meta(ge=0, le=5)]


class Against(NamedTuple):
    """The chance of a penalty against each side."""

    attack: Percent
    defence: Percent


class Spills(NamedTuple):
    """The chances that a failed pass is whistled. Otherwise it is loose."""

    forward: WholePercent
    knock_on: WholePercent


class ByJumper(NamedTuple):
    standing: Share
    chasing: Share
