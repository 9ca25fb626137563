"""A year in a player's life: growth while young, then decline, pace first, and retirement."""

from math import sqrt
from random import Random

from msgspec.structs import replace

from rugby.series.world import numbers
from rugby.series.world.changes import Cause, Change, attribute_changes, condition_changes
from rugby.series.world.player import ABILITIES, SeriesPlayer

GROWS_UNTIL = numbers.GROWTH_BY_AGE[-1][0]


def drift(attribute: str, age: int, promise: int) -> float:
    """What an attribute gains, on average, on reaching this age."""
    if (years := age - numbers.DECLINES_FROM[attribute]) >= 0:
        return -numbers.DECLINE - numbers.DECLINE_QUICKENS * years
    growth = next((chance for oldest, chance in numbers.GROWTH_BY_AGE if age <= oldest), 0)
    return growth * numbers.GROWTH_BY_PROMISE[promise]


def retires(player: SeriesPlayer, rng: Random) -> bool:
    return player.age >= numbers.OLDEST or rng.random() < numbers.RETIREMENT_CHANCE.get(player.age, 0)


def age_one_year(before: SeriesPlayer, rng: Random) -> tuple[SeriesPlayer, list[Change]]:
    rumour = rng.gauss(0, numbers.HYPE_SPREAD * sqrt(1 - numbers.HYPE_KEPT**2))  # keeps the spread as it is
    hype = round(numbers.HYPE_KEPT * before.hype + rumour)
    player = replace(before.refreshed(), age=before.age + 1, hype=hype)
    changes = condition_changes(before, player, Cause.REST)
    for attribute in ABILITIES:
        mean = drift(attribute, player.age, player.promise)
        whole, part = divmod(mean, 1)
        player = player.moved(attribute, int(whole) + (rng.random() < part))
        changes += attribute_changes(before, player, Cause.GROWTH if mean > 0 else Cause.AGE, attribute)
    return player, changes
