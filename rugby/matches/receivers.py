"""What matches do when a signal is sent, and who hears each topic of the bus."""

from typing import Any

from django.db import transaction
from django.dispatch import receiver

from rugby.accounts import signals as accounts
from rugby.accounts.models import Manager
from rugby.matches import signals, tasks
from rugby.matches.live import bus, challenge_socket, changes, rooms, sign_ins, upkeep
from rugby.matches.models import Challenge, Ending, Match, Seat
from rugby.matches.play.locked_match import LockedMatch, locked
from rugby.matches.reviews.tasks import request_review

bus.subscribe("match", rooms.changed_elsewhere)
bus.subscribe("said", rooms.said)
bus.subscribe("challenge", challenge_socket.challenge_closed)
bus.subscribe("signed-out", upkeep.signed_out)


@receiver(signals.match_finished)
def archive_later(match: Match, **_: Any) -> None:
    tasks.archive.enqueue(match.pk)


@receiver(signals.match_finished)
def review_later(match: Match, **_: Any) -> None:
    if match.has_result:
        request_review(match.pk)


@receiver(signals.challenge_changed)
def send_on_those_waiting(challenge: Challenge, **_: Any) -> None:
    if not challenge.is_open:
        bus.publish("challenge", challenge=challenge.pk, match=challenge.match_id)


@receiver(signals.lobby_changed)
def tell_every_lobby(**_: Any) -> None:
    bus.publish("lobby")


@receiver([accounts.signed_out, accounts.suspended])
def close_sockets(manager: Manager, session_key: str | None = None, **_: Any) -> None:
    bus.publish("signed-out", manager=manager.pk, session=session_key and sign_ins.digest(session_key))


@receiver(accounts.guest_merged)
def hand_over_matches(guest: Manager, account: Manager, **_: Any) -> None:
    """The account takes the guest's seats, except in a match where it holds the other one."""
    guest.challenges.update(challenger=account)
    for match_id in _live_matches(guest):
        with locked(match_id) as held:
            side = held.side_of(guest.pk)
            if (kept := held.side_of(account.pk)) is not None and not held.match.over:
                if held.occasion.is_competition:
                    held.finish(Ending.CONCEDED, kept)
                else:
                    held.finish(Ending.ABANDONED)
            elif side is not None and held.side_of(account.pk) is None:
                held.seats[side].manager_id = account.pk
                _show_name(held, account)
        changes.announce(held)
    Seat.objects.filter(manager=guest).exclude(match__seats__manager=account).update(manager=account)


@receiver(accounts.renamed)
def rename_in_live_matches(manager: Manager, **_: Any) -> None:
    def rename() -> None:
        for match_id in _live_matches(manager):
            with locked(match_id) as held:
                _show_name(held, manager)
            changes.announce(held)

    # A match that is ending locks its managers' rows, so this mustn't wait for a match while it holds one.
    transaction.on_commit(rename, robust=True)


@receiver(accounts.deleting)
def concede_live_matches(manager: Manager, **_: Any) -> None:
    for match_id in _live_matches(manager):
        with locked(match_id) as held:
            if (side := held.side_of(manager.pk)) is not None and not held.match.over:
                held.finish(Ending.CONCEDED, side.other)
        changes.announce(held)
    close_sockets(manager)


def _show_name(held: LockedMatch, manager: Manager) -> None:
    if (side := held.side_of(manager.pk)) is not None and not held.match.over:
        held.seats[side].manager_name = str(manager)


def _live_matches(manager: Manager) -> list[str]:
    # Always in one order, so that two transactions can't each hold a match that the other wants.
    return list(
        Match.objects.live().filter(seats__manager=manager).order_by("pk").values_list("pk", flat=True)
    )
