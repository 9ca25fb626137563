"""Pairing managers who will play anyone. They wait in the database, so any process can pair them."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from rugby.accounts import blocks
from rugby.accounts.models import Manager
from rugby.clubs.models import Club
from rugby.engine.rules.edition import Length
from rugby.lobby.models import Seeker
from rugby.matches.models import Match, Terms
from rugby.matches.play import capacity, starting
from rugby.matches.play.starting import Entrant
from rugby.matches.refusal import RefusedError
from rugby.notices.sending import notify

# A waiting page asks every second. One that has stopped asking has been closed, and must not be paired.
GONE_AFTER = timedelta(seconds=5)
OFFER_COMPUTER_AFTER = timedelta(seconds=15)


def queue() -> QuerySet[Seeker]:
    return Seeker.objects.filter(match=None, seen_at__gt=timezone.now() - GONE_AFTER)


def join(manager: Manager, club: Club, length: Length = Length.FULL) -> None:
    if manager.is_bot:
        raise RefusedError("Quick match is for people. A bot can post a challenge, or accept one.")
    capacity.check_for_room()
    starting.check_entrant(Entrant(manager, club), Terms())
    with transaction.atomic():
        seeker, _ = Seeker.objects.select_for_update().get_or_create(manager=manager, defaults={"club": club})
        # The second half of a double click must not walk away from the match that the first half found.
        if not just_paired(seeker):
            Seeker(manager=manager, club=club, length=length).save()


def leave(manager: Manager) -> Seeker | None:
    """Stop waiting. If a rival came first, the seeker that is returned has the match."""
    with transaction.atomic():
        seeker = Seeker.objects.select_for_update().filter(manager=manager).first()
        Seeker.objects.filter(manager=manager).delete()
    return seeker


def pause(manager: Manager) -> None:
    """Stop pairing the manager, but keep their place: a page that was only reloading will `poll` again."""
    Seeker.objects.filter(manager=manager, match=None).update(seen_at=timezone.now() - GONE_AFTER)


def poll(manager: Manager) -> Seeker | None:
    """Say that the manager is still there, and pair them with whoever has waited longest for that length."""
    if Seeker.objects.filter(manager=manager, match=None).update(seen_at=timezone.now()):
        with transaction.atomic():
            # Everybody takes the rows in the same order, so two who find each other start one match.
            waiting = {seeker.pk: seeker for seeker in queue().order_by("pk").select_for_update()}
            if (own := waiting.pop(manager.pk, None)) and waiting:
                _pair(own, sorted(waiting.values(), key=lambda seeker: seeker.since))
    return Seeker.objects.filter(manager=manager).first()


def just_paired(seeker: Seeker) -> bool:
    return bool(seeker.match and not seeker.match.over and seeker.seen_at > timezone.now() - GONE_AFTER)


def may_play_rated(seeker: Seeker) -> bool:
    return _may_play(seeker, Terms(rated=True))


def _pair(own: Seeker, others: list[Seeker]) -> None:
    kept_apart = blocks.kept_from(own.pk)
    allowed = (other for other in others if other.pk not in kept_apart)
    suitable = (other for other in allowed if other.length == own.length and _may_play(other, Terms()))
    if rival := next(suitable, None):
        rated = may_play_rated(own) and may_play_rated(rival)
        terms = Terms(rated=rated, length=Length(own.length), from_lobby=True)
        match = starting.start(_entrant(rival), _entrant(own), terms)
        Seeker.objects.filter(pk__in=(own.pk, rival.pk)).update(match=match)
        if not terms.rated:
            _explain_friendly(match, (own, rival))


def _explain_friendly(match: Match, seekers: tuple[Seeker, Seeker]) -> None:
    """Tell two accounts why their match isn't rated: one of their clubs is over the points cap."""
    if not any(seeker.manager.is_guest for seeker in seekers):
        for seeker in seekers:
            code = "friendly-rival-over-cap" if may_play_rated(seeker) else "friendly-own-over-cap"
            notify([seeker.pk], code, url=match.get_absolute_url(), topic="quick-match")


def _may_play(seeker: Seeker, terms: Terms) -> bool:
    try:
        starting.check_entrant(_entrant(seeker), terms)
    except RefusedError:
        return False
    return True


def _entrant(seeker: Seeker) -> Entrant:
    return Entrant(seeker.manager, seeker.club)
