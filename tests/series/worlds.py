"""Worlds, clubs and players for the tests of the World Series' rules."""

from functools import cache

from msgspec.structs import replace

from rugby.engine.squad import Pronoun
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.series.world.creation import MANAGERS_CLUB, create_world


@cache
def a_world():
    return create_world("tests", Pronoun.HE, STARTER_CLUBS[:1])


def a_club():
    """Saltmarsh Herons' twelve, in team-sheet order, and four youngsters who stay at home."""
    club = a_world().clubs[MANAGERS_CLUB]
    return replace(club, travelling=ids(club)[:12])


def ids(club):
    return tuple(player.id for player in club.players)


def edited(club, *indexes, **fields):
    return club.with_players(replace(club.players[index], **fields) for index in indexes)


def always(value):
    """Dice for the steps that draw only `random` and `choice`: below a chance, the thing happens."""

    class Loaded:
        def random(self):
            return value

        def choice(self, options):
            return options[-1]

    return Loaded()


EVERYTHING_HAPPENS, NOTHING_HAPPENS = always(0.0), always(0.999)
