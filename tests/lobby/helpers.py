import re

from rugby.clubs.models import Club
from rugby.engine.team import Side
from rugby.matches.models import Ending, Terms
from rugby.matches.play import challenges
from rugby.matches.play.locked_match import locked
from tests.matches.helpers import make_match

RATED = Terms(rated=True)


def words(response):
    return " ".join(re.sub(r"<[^>]*>", " ", response.text).split())


def end(match, winner=Side.HOME, ending=Ending.FULL_TIME):
    match.seats.update(has_called=True)
    with locked(match.pk) as table:
        table.finish(ending, winner)
    match.refresh_from_db()
    return match


def result(home, away, winner=Side.HOME, terms=RATED):
    return end(make_match(home, away, terms), winner)


def post_challenge(manager, terms=None, public=True):
    return challenges.create(manager, Club.objects.starters()[0], terms or Terms(), public)
