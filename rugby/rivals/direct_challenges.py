"""Challenging one manager by name. The challenge is an ordinary one, which only that manager can accept."""

from contextlib import suppress

from django.db import transaction
from django.db.models import Q, QuerySet

from rugby.accounts import blocks
from rugby.accounts.models import Challengers, Manager
from rugby.clubs.models import Club
from rugby.matches.models import Challenge, Seat, Terms
from rugby.matches.play import challenges
from rugby.matches.refusal import RefusedError, Why
from rugby.notices import sending
from rugby.notices.models import Notice
from rugby.rivals import limits


@transaction.atomic
def send(manager: Manager, rival: Manager, club: Club, terms: Terms) -> Challenge:
    lock_pair(manager, rival)
    check_may_challenge(manager, rival)
    if between(manager, rival).exists():
        raise RefusedError(f"A challenge between you and {rival} is waiting for an answer.", Why.REPEATED)
    if terms.rated and not may_be_rated(manager, rival):
        raise RefusedError(f"You can play only a friendly with {rival}.")
    _count_unanswered(manager, rival)
    challenge = challenges.create(manager, club, terms, invited=rival)
    url = challenge.get_absolute_url()
    sending.notify([rival.pk], "challenged", url=url, topic=_topic(challenge.pk), about=manager.pk)
    return challenge


def check_may_challenge(manager: Manager | None, rival: Manager) -> None:
    """`manager` is None for a new visitor. All the rival's reasons share one sentence, to hide a block."""
    if manager == rival:
        raise RefusedError("You can’t challenge yourself.")
    if manager and blocks.has_blocked(manager.pk, rival.pk):
        raise RefusedError(f"You have blocked {rival}.")
    if not _allows(rival, manager):
        raise RefusedError(f"{rival} isn’t taking challenges just now.")


def may_be_rated(manager: Manager | None, rival: Manager) -> bool:
    """A rated match needs two accounts, and a bot can't accept a person's rated challenge."""
    if manager is None or manager.is_guest or rival.is_guest:
        return False
    return manager.is_bot or not rival.is_bot


def between(one: Manager, other: Manager) -> QuerySet[Challenge]:
    """The open challenges between two managers, whichever of them is the sender."""
    return Challenge.objects.open().filter(
        Q(challenger=one, invited=other) | Q(challenger=other, invited=one)
    )


def closed(challenge: Challenge) -> None:
    """Update the notices about a challenge that has been accepted, declined or cancelled."""
    sending.withdraw(_topic(challenge.pk))
    if challenge.declined:
        topic = f"declined-by-{challenge.invited_id}"
        sending.notify(
            [challenge.challenger_id], "challenge-declined", topic=topic, about=challenge.invited_id
        )


def _call_off(direct: QuerySet[Challenge]) -> None:
    """Cancel them, and tell nobody. One that has just been accepted is left to become a match."""
    for challenge in direct:
        with suppress(RefusedError):
            challenges.cancel(challenge.pk, challenge.challenger)


def call_off_all(manager: Manager) -> None:
    """Cancel the direct challenges that the manager has sent or has yet to answer."""
    direct = Challenge.objects.open().exclude(invited=None)
    _call_off(direct.filter(Q(challenger=manager) | Q(invited=manager)))


def call_off_blocked(manager: Manager) -> None:
    """Cancel the challenges between the manager and anyone who has blocked them or whom they have blocked."""
    others = blocks.kept_from(manager.pk)
    pairs = Q(challenger=manager, invited__in=others) | Q(challenger__in=others, invited=manager)
    _call_off(Challenge.objects.open().filter(pairs))


def withdraw_stale_notices() -> None:
    """A challenge that expires, or is deleted with its club, leaves its notice behind."""
    notices = Notice.objects.filter(code="challenged")
    # Read first, so that a notice that is sent meanwhile isn't taken for a stale one.
    sent = set(notices.values_list("topic", flat=True))
    still_open = Challenge.objects.open().exclude(invited=None).values_list("pk", flat=True)
    for topic in sent - set(map(_topic, still_open)):
        sending.withdraw(topic)


def lock_pair(one: Manager, other: Manager) -> None:
    """Lock both managers' rows, so that challenges and blocks between them happen one after another."""
    list(Manager.objects.filter(pk__in=(one.pk, other.pk)).order_by("pk").select_for_update(no_key=True))


def _allows(rival: Manager, manager: Manager | None) -> bool:
    if not rival.is_active or rival.challengers == Challengers.NOBODY:
        return False
    if manager and (
        blocks.between(manager.pk, rival.pk) or (manager.is_bot and not rival.allows_bot_challenges)
    ):
        return False
    # A guest has no public profile, and never chose to be found by strangers.
    if rival.challengers == Challengers.ANYONE and not rival.is_guest:
        return True
    return manager is not None and _know_each_other(manager, rival)


def _know_each_other(one: Manager, other: Manager) -> bool:
    in_a_clubhouse = Manager.objects.filter(pk=one.pk, memberships__clubhouse__memberships__manager=other)
    met = _seats_of(one).filter(match__in=_seats_of(other).values("match"))
    return in_a_clubhouse.exists() or met.exists()


def _seats_of(manager: Manager) -> QuerySet[Seat]:
    """The manager's seats, including those in which their game plan played for them."""
    return Seat.objects.filter(Q(manager=manager) | Q(simulated_for=manager))


def _count_unanswered(manager: Manager, rival: Manager) -> None:
    """The count starts again whenever the rival accepts, so two keen players never meet the limit."""
    accepted = (
        manager.challenges.filter(invited=rival).exclude(match=None).values_list("pk", flat=True).first()
    )
    if not limits.CHALLENGES_TO_A_RIVAL.allows((manager.pk, rival.pk, accepted)):
        raise RefusedError(f"You have challenged {rival} enough for one day. Let them challenge you.")


def _topic(challenge_id: str) -> str:
    return f"challenge-{challenge_id}"
