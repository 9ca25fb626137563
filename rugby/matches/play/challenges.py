"""Offering a match, and taking the offer up."""

from contextlib import suppress

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from rugby import hooks
from rugby.accounts.models import Manager
from rugby.clubs.line_up import CannotFieldError, team_sheet
from rugby.clubs.models import Club
from rugby.matches import limits
from rugby.matches.models import Challenge, Match, Pace, Terms
from rugby.matches.models.challenge import DIRECT_LIFETIME, LIFETIME
from rugby.matches.play import capacity, starting, waiting_start
from rugby.matches.play.starting import Entrant
from rugby.matches.refusal import RefusedError


@transaction.atomic
def create(
    manager: Manager, club: Club, terms: Terms, public: bool = False, invited: Manager | None = None
) -> Challenge:
    """To invite a manager, call `rivals.direct_challenges.send`, which first checks that they allow it."""
    capacity.check_for_room()
    starting.check_entrant(Entrant(manager, club), terms)
    if Challenge.objects.open().filter(challenger=manager).count() >= limits.OPEN_CHALLENGES:
        raise RefusedError(f"You have {limits.OPEN_CHALLENGES} challenges open. Cancel one first.")
    challenge = Challenge.objects.create(
        challenger=manager,
        club=club,
        pace=terms.pace or Pace.STANDARD,
        rated=terms.rated,
        knock_out=terms.knock_out,
        length=terms.length,
        public=public,
        invited=invited,
        expires_at=timezone.now() + (DIRECT_LIFETIME if invited else LIFETIME),
    )
    hooks.matches.challenge_changed(challenge)
    return challenge


@transaction.atomic
def accept(challenge_id: str, manager: Manager, club: Club) -> Match:
    """The challenge's match. If somebody was quicker, it is theirs, and this manager has no seat in it."""
    challenge = _lock(challenge_id)
    if challenge.invited_id not in (None, manager.pk):
        raise RefusedError("This challenge is for another manager.")
    if challenge.match:
        return challenge.match
    if not challenge.is_open:
        raise RefusedError(f"This challenge {'was cancelled' if challenge.cancelled else 'has expired'}.")
    if challenge.rated and manager.is_bot and not challenge.challenger.is_bot:
        raise RefusedError("A bot can't accept a person's rated challenge. It can post one of its own.")
    challenger = Entrant(challenge.challenger, challenge.club)
    waits = not (challenge.challenger.is_bot and manager.is_bot)
    challenge.match = match = starting.start(challenger, Entrant(manager, club), challenge.terms, waits=waits)
    challenge.save(update_fields=["match"])
    if waits:
        waiting_start.begin_wait(match, challenge.challenger, manager)
    hooks.matches.challenge_changed(challenge)
    return match


@transaction.atomic
def cancel(challenge_id: str, manager: Manager | None) -> None:
    challenge = _lock(challenge_id)
    if challenge.challenger != manager:
        raise RefusedError("Only the manager who made a challenge can cancel it.")
    if challenge.match_id:
        raise RefusedError("Too late to cancel: your challenge has been accepted.")
    challenge.cancelled = True
    challenge.save(update_fields=["cancelled"])
    hooks.matches.challenge_changed(challenge)


@transaction.atomic
def decline(challenge_id: str, manager: Manager | None) -> None:
    challenge = _lock(challenge_id)
    if manager is None or challenge.invited != manager:
        raise RefusedError("Only the manager who was challenged can decline.")
    if challenge.match_id:
        raise RefusedError("Too late to decline: you have accepted this challenge.")
    if challenge.is_open:
        challenge.cancelled = challenge.declined = True
        challenge.save(update_fields=["cancelled", "declined"])
        hooks.matches.challenge_changed(challenge)


def obstacle(challenge: Challenge) -> str:
    """Why its maker could not play it now, whoever accepted. Empty if nothing is in the way."""
    try:
        starting.check_entrant(Entrant(challenge.challenger, challenge.club), challenge.terms)
    except RefusedError as refusal:
        return str(refusal)
    return ""


def playable(challenges: QuerySet[Challenge]) -> QuerySet[Challenge]:
    """Without those whose club has since been hidden, lost its seven or, in a rated one, passed the cap."""
    within_cap = {}
    for club in (
        Club.objects.not_hidden().filter(pk__in=challenges.values("club")).prefetch_related("players")
    ):
        with suppress(CannotFieldError):
            within_cap[club.pk] = team_sheet(club).within_cap
    over_cap = [pk for pk, within in within_cap.items() if not within]
    return challenges.filter(club__in=within_cap).exclude(rated=True, club__in=over_cap)


def _lock(challenge_id: str) -> Challenge:
    if challenge := Challenge.objects.select_for_update().filter(pk=challenge_id).first():
        return challenge
    raise RefusedError("This challenge no longer exists.")
