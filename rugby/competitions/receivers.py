"""What tournaments and leagues do when a manager's account changes, and what they tell other pages."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.dispatch import receiver

from rugby.accounts import signals as accounts
from rugby.accounts.models import Manager
from rugby.competitions import entries, hosted
from rugby.competitions.models import Entrant, Fixture, Status
from rugby.competitions.pages import socket
from rugby.competitions.pages.gathering import page_of
from rugby.competitions.presentation.rounds import round_name
from rugby.competitions.running.held import HeldCompetition
from rugby.competitions.signals import competition_changed
from rugby.matches.live import bus
from rugby.matches.presentation import competition_link
from rugby.matches.refusal import RefusedError


@receiver(competition_changed)
def show_at_once(**_: Any) -> None:
    bus.on_loop(socket.wake)


@receiver(competition_link.asked)
def name_the_round(
    match_id: str, manager_id: int | None, **_: Any
) -> competition_link.CompetitionLink | None:
    fixtures = Fixture.objects.filter(match=match_id, competition__kind__in=hosted.KINDS)
    if (fixture := fixtures.select_related("competition").first()) is None:
        return None
    competition, page = fixture.competition, page_of(fixture.competition)
    tie = next(tie for tie in page.board.format.ties if tie.key == fixture.key)
    heading = competition.name, round_name(page.board.format, tie), competition.get_absolute_url()
    running = competition.status == Status.RUNNING
    if running and page.board.entrant_of(manager_id) and (sections := page.next_step(manager_id)):
        extra: dict[str, object] = {"competition": competition, "sections": sections}
        return competition_link.CompetitionLink(*heading, "competitions/parts/beside_a_match.html", extra)
    return competition_link.CompetitionLink(*heading)


@receiver(accounts.renamed)
def rename(manager: Manager, **_: Any) -> None:
    _afterwards(manager, partial(_show_name, manager=manager))


@receiver(accounts.guest_merged)
def hand_over_entries(guest: Manager, account: Manager, **_: Any) -> None:
    """What the account can't take goes when the guest does: a second club, or anything closed to a bot."""
    may_enter = hosted.competitions().exclude(entrants__manager=account)
    if account.is_bot:
        may_enter = may_enter.exclude(allows_bots=False, status__in=hosted.NOT_OVER)
    else:
        guest.organised.filter(kind__in=hosted.KINDS).update(organiser=account)
    guest.entries.filter(competition__in=may_enter).update(manager=account)
    not_asked = may_enter.exclude(latecomers__manager=account)
    guest.late_entries.filter(competition__in=not_asked).update(manager=account)
    guest.dismissals.filter(competition__in=not_asked.exclude(dismissals__manager=account)).update(
        manager=account
    )
    account.late_entries.filter(competition__entrants__manager=account).delete()
    rename(account)


@receiver(accounts.deleting)
def carry_on_without(manager: Manager, **_: Any) -> None:
    _afterwards(manager, partial(_fill_gaps, gone=set(manager.entries.values_list("pk", flat=True))))


def _afterwards(manager: Manager, change: Callable[[HeldCompetition], None]) -> None:
    """After the commit: the transaction may hold a match, and a competition must be locked before one."""
    involved = Q(organiser=manager) | Q(pk__in=manager.entries.values("competition"))
    involved |= Q(pk__in=manager.late_entries.values("competition"))

    def change_one(competition_id: str) -> None:
        with suppress(RefusedError), hosted.changing(competition_id) as held:
            change(held)

    for competition in hosted.competitions().filter(involved, status__in=hosted.NOT_OVER):
        transaction.on_commit(lambda pk=competition.pk: change_one(pk), robust=True)  # type: ignore[misc]


def _show_name(held: HeldCompetition, manager: Manager) -> None:
    if entrant := held.entrant_of(manager.pk):
        entrant.manager_name = str(manager)


def _fill_gaps(held: HeldCompetition, gone: set[int]) -> None:
    """The computer takes their club, and whoever joined first takes over as organiser."""
    for entrant in [each for each in held.entrants if each.pk in gone and each.is_computer]:
        entries.release(held, entrant)
    if held.competition.organiser_id is None:
        people = Entrant.objects.filter(
            competition=held.competition, manager__is_bot=False, manager__is_active=True
        )
        held.competition.organiser_id = people.order_by("joined_at").values_list("manager", flat=True).first()
