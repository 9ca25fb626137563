"""An offer of another match between the same two, which lapses if it isn't taken up."""

from dataclasses import replace

from django.db.models import QuerySet
from django.utils import timezone

from rugby.engine.rules.edition import Length
from rugby.engine.team import Side
from rugby.matches import limits
from rugby.matches.models import Match, Occasion
from rugby.matches.play import starting
from rugby.matches.play.locked_match import LockedMatch
from rugby.matches.refusal import RefusedError, Why


def offer(game: LockedMatch, side: Side, length: Length | None) -> None:
    """It starts if the rival is the computer or has offered that length. Otherwise it replaces any offer."""
    match, seat, rival = game.match, game.seats[side], game.seats[side.other]
    if not match.over:
        raise RefusedError("This match isn't over yet.")
    if game.occasion.is_competition:
        raise RefusedError("A competition’s match has no rematch: its result stands.")
    if game.exercise or game.occasion in (Occasion.GAME_PLAN, Occasion.ONE_DEVICE):
        raise RefusedError("This kind of match has no rematch. Start a new one instead.")
    if seat.wants_rematch:
        raise RefusedError("You have already asked for a rematch.", Why.REPEATED)
    length = length or game.rematch_length
    terms = replace(match.terms, length=length)
    entrants = starting.rematch_entrants(game.seats, terms)
    rival.wants_rematch &= length is game.rematch_length
    match.rematch_length = length
    seat.wants_rematch, match.deadline = True, timezone.now() + limits.REMATCH_STANDS
    if rival.computer or rival.wants_rematch:
        game.rematch_id, match.deadline = starting.start(*entrants, terms, rematch_of=match).pk, None


def withdraw(game: LockedMatch, side: Side) -> None:
    if game.rematch_id:
        raise RefusedError("Too late to withdraw: the rematch has begun.")
    if not game.seats[side].wants_rematch:
        raise RefusedError("You have no offer of a rematch to withdraw.", Why.REPEATED)
    lapse(game)


def lapse(game: LockedMatch) -> None:
    game.match.deadline, game.match.rematch_length = None, ""
    for seat in game.seats:
        seat.wants_rematch = False


def offered_by(manager_id: int) -> QuerySet[Match]:
    """The finished matches in which this manager is waiting for an answer."""
    return Match.objects.filter(deadline__isnull=False, seats__manager=manager_id, seats__wants_rematch=True)
