"""A year in a player's life: growth while young, then decline, pace first, and retirement."""

from random import Random

from msgspec.structs import replace

from rugby.series.world import numbers
from rugby.series.world.changes import Cause, Change, attribute_moves, condition_moves
from rugby.series.world.pro import ABILITIES, Pro

GROWS_UNTIL = numbers.GROWTH_BY_AGE[-1][0]


def drift(attribute: str, age: int, promise: int) -> float:
    """What an attribute gains, on average, on reaching this age."""
    if (years := age - numbers.DECLINES_FROM[attribute]) >= 0:
        return -numbers.DECLINE - numbers.DECLINE_QUICKENS * years
    growth = next((chance for oldest, chance in numbers.GROWTH_BY_AGE if age <= oldest), 0)
    return growth * numbers.GROWTH_BY_PROMISE[promise]


def retires(pro: Pro, rng: Random) -> bool:
    return pro.age >= numbers.OLDEST or rng.random() < numbers.RETIREMENT_CHANCE.get(pro.age, 0)


def a_year_older(before: Pro, rng: Random) -> tuple[Pro, list[Change]]:
    pro = replace(before.refreshed(), age=before.age + 1)
    changes = condition_moves(before, pro, Cause.REST)
    for attribute in ABILITIES:
        mean = drift(attribute, pro.age, pro.promise)
        whole, part = divmod(mean, 1)
        pro = pro.moved(attribute, int(whole) + (rng.random() < part))
        changes += attribute_moves(before, pro, Cause.GROWTH if mean > 0 else Cause.AGE, attribute)
    return pro, changes
