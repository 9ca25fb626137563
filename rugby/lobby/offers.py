"""A manager's offers of a match: challenges, a place in the quick-match queue, and rematches."""

from contextlib import suppress

from django.utils import timezone

from rugby.accounts.models import Manager
from rugby.lobby import quick_match
from rugby.matches.live import changes
from rugby.matches.models import Challenge
from rugby.matches.play import challenges, commands, rematches
from rugby.matches.refusal import RefusedError


def keep_listed(manager_id: int) -> None:
    Challenge.objects.open().filter(challenger=manager_id, public=True).update(seen_at=timezone.now())


def withdraw_all(manager: Manager) -> None:
    """Withdraw every offer but a direct challenge. One that has just been accepted becomes a match."""
    quick_match.leave(manager)
    for challenge in Challenge.objects.open().filter(challenger=manager, invited=None):
        with suppress(RefusedError):
            challenges.cancel(challenge.pk, manager)
    for match in rematches.offered_by(manager.pk):
        with suppress(RefusedError):
            changes.announce(commands.perform(match.pk, manager.pk, commands.WithdrawRematch()))
