"""Worlds, clubs and players for the tests of the World Series' rules."""

from functools import cache

from msgspec.structs import replace

from rugby.engine.squad import Pronoun
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.series.world import table
from rugby.series.world.club import Division
from rugby.series.world.creation import FIRST_CLUB, create_world
from rugby.series.world.dilemmas.kinds import Dilemma, Topic


@cache
def a_world():
    return create_world("tests", Pronoun.HE, STARTER_CLUBS[:1])


def a_club():
    """Saltmarsh Herons' twelve, in team-sheet order, and four youngsters who stay at home."""
    club = a_world().clubs[FIRST_CLUB]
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


def placed(world, rng=None):
    """After a tournament in which the clubs finished in the order of their ids, or by lot."""
    for division in Division:
        clubs = world.division(division)
        for place, club in enumerate(rng.sample(clubs, 12) if rng else clubs, start=1):
            world = world.with_club(table.after_tournament(club, place))
    return world


def a_dilemma(club, topic):
    """The club, facing it. It is about the first player or, if a youngster is wanted, the last."""
    states = {Topic.KNOCK: {"knocks": 1}, Topic.INJURY: {"injured_for": 5}}
    club = replace(edited(club, 0, **states.get(topic, {})), budget=club.wages + 100)
    player = club.players[-1 if topic is Topic.YOUNGSTER else 0]
    if topic in (Topic.TOUR, Topic.CAMP, Topic.ASSURANCE):
        return replace(club, dilemma=Dilemma(topic, place=4))
    return replace(club, dilemma=Dilemma(topic, player.id, player.wage + 20, suitor=0))
