"""What a club is known for. A style shapes its youngsters, its training, its signings and its play."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from statistics import fmean

from msgspec import Struct

from rugby.coaching.game_plan import Bench, Defence, GamePlan, Kicking, Offloading, Width
from rugby.engine.squad import ATTRIBUTE_NAMES, Player, Skill
from rugby.engine.starter_clubs import STARTER_CLUBS


class Style(StrEnum):
    """In the order of the starter clubs, each of which is the model of one."""

    BALANCED = "balanced"
    POWER = "power"
    PACE = "pace"
    HANDS = "hands"
    BOOT = "boot"
    FOOTWORK = "footwork"
    AIR = "air"
    FURY = "fury"
    DISCIPLINE = "discipline"
    OFFLOADS = "offloads"
    BIG_RUNNERS = "big-runners"
    WIDTH = "width"


class Focus(StrEnum):
    PACE = "pace"
    FOOTWORK = "footwork"
    STRENGTH = "strength"
    HANDS = "hands"
    RESTARTS = "restarts"

    @property
    def attributes(self) -> tuple[str, ...]:
        return _TRAINS.get(self, (self.value,))


_TRAINS = {Focus.HANDS: ("passing", "handling"), Focus.RESTARTS: ("kicking", "jumping")}


class Signing(StrEnum):
    """Whom the assistant prefers."""

    VALUE = "value"  # the most for the wage, over the contract
    YOUTH = "youth"
    PROVEN = "proven"  # the best today, whatever their age
    STARS = "stars"  # a great seven, and a cheap bench


class Policy(Struct, frozen=True):
    """The assistant's standing instructions."""

    focus: Focus | None = None  # None: whichever the squad has most to gain from at the time
    signing: Signing = Signing.VALUE


class StyleTraits(Struct, frozen=True):
    focus: Focus
    skill: Skill
    plan: GamePlan


TRAITS = {
    Style.BALANCED: StyleTraits(Focus.FOOTWORK, Skill.ACCURATE, GamePlan(Width.SWITCH, defence=Defence.HOLD)),
    Style.POWER: StyleTraits(Focus.STRENGTH, Skill.DUMP_OFF, GamePlan(Width.NARROW, defence=Defence.BLITZ)),
    Style.PACE: StyleTraits(
        Focus.PACE, Skill.DIVING_CATCH, GamePlan(Width.WIDE, defence=Defence.DRIFT, bench=Bench.EARLY)
    ),
    Style.HANDS: StyleTraits(
        Focus.HANDS, Skill.ACCURATE, GamePlan(Width.WIDE, Kicking.RARELY, defence=Defence.DRIFT)
    ),
    Style.BOOT: StyleTraits(
        Focus.RESTARTS, Skill.STRONG_ARM, GamePlan(Width.NARROW, Kicking.OFTEN, defence=Defence.BLITZ)
    ),
    Style.FOOTWORK: StyleTraits(
        Focus.FOOTWORK, Skill.NERVES_OF_STEEL, GamePlan(Width.SWITCH, Kicking.RARELY, defence=Defence.HOLD)
    ),
    Style.AIR: StyleTraits(
        Focus.RESTARTS, Skill.DIVING_CATCH, GamePlan(Width.WIDE, Kicking.OFTEN, defence=Defence.BLITZ)
    ),
    Style.FURY: StyleTraits(
        Focus.STRENGTH, Skill.NERVES_OF_STEEL, GamePlan(Width.NARROW, defence=Defence.BLITZ)
    ),
    Style.DISCIPLINE: StyleTraits(
        Focus.HANDS,
        Skill.SAFE_THROW,
        GamePlan(Width.SWITCH, offloading=Offloading.NEVER, defence=Defence.HOLD),
    ),
    Style.OFFLOADS: StyleTraits(
        Focus.HANDS,
        Skill.DUMP_OFF,
        GamePlan(Width.SWITCH, offloading=Offloading.ALWAYS, defence=Defence.DRIFT),
    ),
    Style.BIG_RUNNERS: StyleTraits(
        Focus.PACE, Skill.NERVES_OF_STEEL, GamePlan(Width.NARROW, defence=Defence.HOLD)
    ),
    Style.WIDTH: StyleTraits(Focus.PACE, Skill.STRONG_ARM, GamePlan(Width.WIDE, defence=Defence.DRIFT)),
}


def game_plan(style: Style) -> GamePlan:
    return TRAITS[style].plan


@cache
def leanings(style: Style) -> dict[str, float]:
    """How far the model club's attributes are from those of all the starter clubs."""
    return _leanings(STARTER_CLUBS[list(Style).index(style)].squad.players)


def style_of(players: Sequence[Player]) -> Style:
    """The style whose model club is most like these players."""
    own = _leanings(players)
    return min(Style, key=lambda style: sum((own[name] - leanings(style)[name]) ** 2 for name in own))


def _leanings(players: Sequence[Player]) -> dict[str, float]:
    everyone = [player for starter in STARTER_CLUBS for player in starter.squad.players]
    return {name: _mean(players, name) - _mean(everyone, name) for name in ATTRIBUTE_NAMES}


def _mean(players: Sequence[Player], attribute: str) -> float:
    return fmean(getattr(player.attributes, attribute) for player in players)
