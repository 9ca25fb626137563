"""Ratings, by openskill's Plackett-Luce model on the scale that chess players know."""

from datetime import timedelta

from django.db.models import Count, F, Q
from django.utils import timezone
from openskill.models import PlackettLuce

from rugby.accounts.models import Manager
from rugby.lobby.models import Rating, RatingChange
from rugby.matches.models import Match, Seat

STARTING_RATING = 1500

# The dice decide a good share of matches, so `beta` is wide: a first result moves a rating by 50.
MODEL = PlackettLuce(mu=STARTING_RATING, sigma=200, beta=200, tau=10)

# Each repeated win over a rival counts this much less, so that nobody can farm points from a second account.
REPEATED_WIN = 0.5
REPEATS_WITHIN = timedelta(days=30)


def apply(match: Match) -> None:
    """Move both ratings by a rated match's result. The caller holds a transaction, and calls once."""
    seats = (match.home, match.away)
    if any(seat.is_no_show for seat in seats):
        return  # A competition may give a walkover, but it says nothing of skill.
    ratings = _locked([seat.manager_id for seat in seats])
    if len(ratings) < len(seats):
        return
    ranks = [float(match.winner not in (None, seat.side)) for seat in seats]
    rated = MODEL.rate([[MODEL.rating(rating.mu, rating.sigma)] for rating in ratings], ranks=ranks)
    weight = (
        1.0 if match.winner is None else REPEATED_WIN ** _lead(seats[match.winner], seats[1 - match.winner])
    )
    for seat, rating, (new,) in zip(seats, ratings, rated, strict=True):
        before = rating.points
        rating.mu += weight * (new.mu - rating.mu)
        rating.sigma += weight * (new.sigma - rating.sigma)
        RatingChange.objects.create(seat=seat, before=before, after=rating.points)
        rating.add_result(match.winner, seat.side)
        rating.save()


def _lead(winner: Seat, loser: Seat) -> int:
    """How many more of their recent rated matches the winner had already won than lost, if any."""
    meetings = Seat.objects.filter(
        manager=winner.manager_id,
        match__seats__manager=loser.manager_id,
        match__finished_at__gt=timezone.now() - REPEATS_WITHIN,
        rating_change__isnull=False,
    )
    won, lost = Q(match__winner=F("side")), Q(match__winner=1 - F("side"))
    lead: int = meetings.aggregate(lead=Count("pk", filter=won) - Count("pk", filter=lost))["lead"]
    return max(lead, 0)


def _locked(manager_ids: list[int | None]) -> list[Rating]:
    """The ratings of those who still have an account, locked in case another of their matches is ending."""
    accounts = Manager.objects.filter(pk__in=manager_ids, is_guest=False).order_by("pk")
    found = set(accounts.select_for_update(no_key=True).values_list("pk", flat=True))
    known = Rating.objects.in_bulk(found)
    return [
        known.get(pk) or Rating(manager_id=pk, mu=MODEL.mu, sigma=MODEL.sigma)
        for pk in manager_ids
        if pk in found
    ]
