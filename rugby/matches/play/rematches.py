"""An offer of another match between the same two, which lapses if it isn't taken up."""

from dataclasses import replace

from django.db.models import QuerySet
from django.utils import timezone

from rugby.engine.team import Side
from rugby.matches import limits
from rugby.matches.models import Match
from rugby.matches.play import starting
from rugby.matches.play.locked_match import LockedMatch
from rugby.matches.refusal import RefusedError, Why


def offer(held: LockedMatch, side: Side) -> None:
    """If the rival has offered too, or is the computer, it starts."""
    match, seat, rival = held.match, held.seats[side], held.seats[side.other]
    if not match.over:
        raise RefusedError("This match isn't over yet.")
    if seat.wants_rematch:
        raise RefusedError("You have already asked for a rematch.", Why.REPEATED)
    terms = replace(match.terms, no_show_loses=False)  # A rematch is no part of any competition.
    entrants = starting.entrants_again(held.seats, terms)
    seat.wants_rematch, match.deadline = True, timezone.now() + limits.REMATCH_STANDS
    if rival.computer or rival.wants_rematch:
        held.rematch_id, match.deadline = starting.start(*entrants, terms, rematch_of=match).pk, None


def withdraw(held: LockedMatch, side: Side) -> None:
    if held.rematch_id:
        raise RefusedError("Too late to withdraw: the rematch has begun.")
    if not held.seats[side].wants_rematch:
        raise RefusedError("You have no offer of a rematch to withdraw.", Why.REPEATED)
    lapse(held)


def lapse(held: LockedMatch) -> None:
    held.match.deadline = None
    for seat in held.seats:
        seat.wants_rematch = False


def offered_by(manager_id: int) -> QuerySet[Match]:
    """The finished matches in which this manager is waiting for an answer."""
    return Match.objects.filter(deadline__isnull=False, seats__manager=manager_id, seats__wants_rematch=True)
