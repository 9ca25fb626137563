"""What happens to a manager's matches when the manager is merged, renamed or deleted."""

from django.db import transaction
from django.db.models import Q

from rugby.accounts.models import Manager
from rugby.matches.live import changes
from rugby.matches.models import Ending, Match, Occasion, SavedPlan, Seat
from rugby.matches.play.locked_match import LockedMatch, locked


def hand_over(guest: Manager, account: Manager) -> None:
    """The account takes the guest's seats, except in a match where it holds the other one."""
    guest.challenges.exclude(invited=account).update(challenger=account)
    guest.invitations.exclude(challenger=account).update(invited=account)
    for match_id in _live_matches(guest):
        with locked(match_id) as game:
            side, kept = game.side_of(guest.pk), game.side_of(account.pk)
            if kept is not None and not game.match.over:
                if game.occasion.is_competition:
                    game.finish(Ending.CONCEDED, kept)
                else:
                    game.finish(Ending.ABANDONED)
            elif side is not None and kept is None:
                game.seats[side].manager_id = account.pk
                _show_name(game, account)
        changes.announce(game)
    Seat.objects.filter(manager=guest).exclude(match__seats__manager=account).update(manager=account)
    guest.simulated_seats.update(simulated_for=account)
    if not SavedPlan.objects.filter(manager=account).exists():
        SavedPlan.objects.filter(manager=guest).update(manager=account)


def rename(manager: Manager) -> None:
    def rename_each() -> None:
        for match_id in _live_matches(manager):
            with locked(match_id) as game:
                _show_name(game, manager)
            changes.announce(game)

    # A match that is ending locks its managers' rows, so locking it before the rename commits could deadlock.
    transaction.on_commit(rename_each, robust=True)


def concede_all(manager: Manager) -> None:
    for match_id in _live_matches(manager):
        with locked(match_id) as game:
            if (side := game.side_of(manager.pk)) is not None and not game.match.over:
                game.finish(Ending.CONCEDED, side.other)
        changes.announce(game)


def _show_name(game: LockedMatch, manager: Manager) -> None:
    """Two on one device keep the names that they typed."""
    if game.match.over or game.occasion is Occasion.ONE_DEVICE:
        return
    for seat in game.seats:
        if manager.pk in (seat.manager_id, seat.simulated_for_id):
            seat.manager_name = str(manager)


def _live_matches(manager: Manager) -> list[str]:
    # Always in one order, so that two transactions can't each hold a match that the other wants.
    named = Match.objects.live().filter(Q(seats__manager=manager) | Q(seats__simulated_for=manager))
    return sorted(set(named.values_list("pk", flat=True)))
