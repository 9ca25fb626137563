"""The match between two of the computer's clubs that gives an empty server something to watch.

There is one at a time, for everybody. `matches.play.deadlines` holds it up while nobody is watching.
"""

import secrets
from itertools import permutations

from django.db import IntegrityError

from rugby.coaching.computer import Level
from rugby.engine.rules.edition import Length
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.engine.womens_clubs import WOMENS_CLUBS
from rugby.matches.models import Match, Occasion, Terms
from rugby.matches.play import starting
from rugby.matches.play.starting import Entrant, ScratchSide

# So that the report of the one that has just ended can still be read.
KEPT = 3

_TERMS = Terms(pace=None, knock_out=True, length=Length.SHORT, occasion=Occasion.EXHIBITION)


def current() -> Match:
    """Return the live exhibition, and start one if there is none."""
    if match := _live():
        return match
    past = Match.objects.filter(occasion=Occasion.EXHIBITION).finished().values_list("pk", flat=True)
    Match.objects.filter(pk__in=list(past[KEPT:])).delete()
    try:
        return starting.start(*_entrants(), _TERMS)
    except IntegrityError:  # Another viewer has just started one.
        return _live() or starting.start(*_entrants(), _TERMS)


def _live() -> Match | None:
    return Match.objects.live().filter(occasion=Occasion.EXHIBITION).first()


def _entrants() -> tuple[Entrant, Entrant]:
    """Copies of the starter clubs as they were made, so that no career counts the match."""
    pairings = [*permutations(STARTER_CLUBS, 2), *permutations(WOMENS_CLUBS, 2)]
    home, away = (
        Entrant(None, ScratchSide(club.squad, club.colour, club.trim), Level.HARD)
        for club in secrets.choice(pairings)
    )
    return home, away
