"""Joining and leaving a tournament or a league. A refusal is a `RefusedError`, and changes nothing."""

from random import Random

from rugby import hooks
from rugby.accounts import blocks
from rugby.accounts.models import Manager
from rugby.clubs import prices
from rugby.clubs.line_up import CannotFieldError, TeamSheet, team_sheet
from rugby.clubs.models import Club
from rugby.coaching.computer import Level
from rugby.competitions import announcements, limits
from rugby.competitions.announcements import Topic
from rugby.competitions.models import NOT_OVER, ClubRule, Competition, Entrant, Fixture, Latecomer, Status
from rugby.competitions.running.change_under_lock import lock_or_refuse
from rugby.competitions.running.draw import spare_entrants
from rugby.competitions.running.scheduler import organised_scheduler_of
from rugby.competitions.running.working_copy import LockedCompetition
from rugby.engine.team import Side
from rugby.matches.models import Seat
from rugby.matches.play import rulings
from rugby.matches.refusal import RefusedError, Why


def join(competition_id: str, manager: Manager, club: Club | None = None) -> Entrant:
    """Enter the manager. With no `club`, they are given one that nobody else has."""
    with lock_or_refuse(competition_id) as locked:
        competition = locked.competition
        check_may_enter(locked, manager)
        _check_not_blocked(competition, manager)
        if competition.status != Status.OPEN:
            raise RefusedError(f"This {competition.kind} has started. You can ask the organiser for a place.")
        if len(locked.entrants) >= (most := organised_scheduler_of(competition).most_managers):
            raise RefusedError(f"This {competition.kind} is full: it has {most} managers.")
        if club is None:
            entrant = next(spare_entrants(locked.entrants, Random()))
        else:
            entrant = Entrant()
            entrant.copy_club(club, admitted_sheet(competition, manager, club))
        entrant.manager, entrant.manager_name = manager, str(manager)
        locked.add_entrants([entrant])
        announcements.withdraw(competition, Topic.PLACE, Topic.STATUS, manager_id=manager.pk)
    return entrant


def ask_for_a_place(competition_id: str, manager: Manager) -> None:
    with lock_or_refuse(competition_id) as locked:
        competition = locked.competition
        check_may_enter(locked, manager)
        _check_not_blocked(competition, manager)
        if competition.status == Status.OPEN:
            raise RefusedError(f"This {competition.kind} hasn’t started, so you can join it.")
        if competition.latecomers.filter(manager=manager).exists():
            raise RefusedError("You have asked for a place already.", Why.REPEATED)
        if competition.latecomers.count() >= limits.LATECOMERS:
            raise RefusedError(f"{limits.LATECOMERS} managers are waiting for a place already.")
        Latecomer.objects.create(competition=competition, manager=manager)
        announcements.withdraw(competition, Topic.PLACE, manager_id=manager.pk)
        announcements.latecomers_changed(competition)


def leave(competition_id: str, manager: Manager) -> None:
    """Give up the manager's place, or withdraw their request for one."""
    with lock_or_refuse(competition_id) as locked:
        if entrant := locked.entrant_of(manager.pk):
            release(locked, entrant)
        elif not drop_latecomer(locked.competition, manager.pk):
            raise RefusedError(f"You aren’t in this {locked.competition.kind}.")
        announcements.withdraw(locked.competition, Topic.PLACE, Topic.STATUS, manager_id=manager.pk)


def drop_latecomer(competition: Competition, manager_id: int) -> bool:
    """Delete the manager's request for a place, and return whether there was one."""
    deleted, _ = competition.latecomers.filter(manager=manager_id).delete()
    if deleted:
        announcements.latecomers_changed(competition)
    return bool(deleted)


def release(locked: LockedCompetition, entrant: Entrant, *, removed: bool = False) -> None:
    """Remove a manager. After the draw the computer takes the club, and their live match is conceded."""
    if locked.competition.status == Status.OPEN:
        locked.delete_entrant(entrant)
        return
    for fixture in locked.fixtures.values():
        if fixture.stage == Fixture.Stage.LIVE and fixture.match_id and entrant in fixture.sides:
            side = Side(fixture.sides.index(entrant))
            if _plays_in(fixture.match_id, side, entrant):
                rulings.concede(fixture.match_id, side, removed=removed)
    entrant.manager, entrant.manager_name, entrant.level = None, "", Level.EASY.value
    organised_scheduler_of(locked.competition).manager_changed(locked, entrant)


def _plays_in(match_id: str, side: Side, entrant: Entrant) -> bool:
    """False if the match was begun by the club's previous manager or by the computer, who finish it."""
    seat = Seat.objects.filter(match=match_id, side=side, computer="")
    if entrant.manager_id is None:  # The manager has just been deleted.
        return seat.filter(match__started_at__gte=entrant.joined_at).exists()
    return seat.filter(manager=entrant.manager_id).exists()


def check_may_enter(locked: LockedCompetition, manager: Manager) -> None:
    kind = locked.competition.kind
    if locked.entrant_of(manager.pk):
        raise RefusedError(f"{manager} is in this {kind} already.", Why.REPEATED)
    if not manager.is_active:
        raise RefusedError(f"{manager} is suspended.")
    if manager.is_bot and not locked.competition.allows_bots:
        raise RefusedError(f"This {kind} doesn’t allow bots.")
    hooks.competitions.check_may_enter(locked.competition, manager)
    entered = Competition.objects.organised().filter(status__in=NOT_OVER, entrants__manager=manager)
    if entered.count() >= limits.ENTERED:
        raise RefusedError(f"{manager} is in {limits.ENTERED} tournaments and leagues. Leave one first.")


def _check_not_blocked(competition: Competition, manager: Manager) -> None:
    if blocks.has_blocked(competition.organiser_id, manager.pk):
        raise RefusedError(f"You can’t join this {competition.kind} just now.")


def admitted_sheet(competition: Competition, manager: Manager, club: Club) -> TeamSheet:
    if not club.is_open_to(manager.pk):
        raise RefusedError("That club is not one that you can pick.")
    try:
        sheet = team_sheet(club)
    except CannotFieldError as error:
        raise RefusedError(str(error)) from None
    if competition.admits(club, sheet):
        return sheet
    if competition.club_rule == ClubRule.STARTERS:
        raise RefusedError(f"This {competition.kind} is for starter clubs, and {club} isn’t one.")
    raise RefusedError(
        f"{club} is over the points cap: its side costs {sheet.cost:,}, and the cap is {prices.CAP:,}."
    )
