"""How tournaments join the rest of the site as the app loads."""

from typing import Any

from django.db.models import Exists, OuterRef, Q
from django.dispatch import receiver

from rugby.accounts.models import Manager
from rugby.competitions import hosted
from rugby.competitions.models import Competition, Entrant, Fixture, Kind, Status
from rugby.competitions.pages.page import pages
from rugby.competitions.presentation.board import Board
from rugby.competitions.running.director import directors
from rugby.competitions.tournaments.director import TournamentDirector
from rugby.competitions.tournaments.next_step import next_step
from rugby.competitions.tournaments.page import TournamentPage
from rugby.lobby import next_up, offers
from rugby.lobby.next_up import NextUp, Urgency

directors[Kind.TOURNAMENT] = TournamentDirector()
pages[Kind.TOURNAMENT] = TournamentPage


@offers.also_expecting
def in_a_tournament(manager_id: int) -> Exists:
    """So any page that they have open says when their match begins, even one opened before the start."""
    entries = Entrant.objects.filter(manager=manager_id, competition__kind=Kind.TOURNAMENT)
    return Exists(entries.filter(competition__status__in=hosted.NOT_OVER))


@offers.calling
def not_yet_ready(manager_id: int) -> list[offers.ReadyCall]:
    unready = Q(home__manager=manager_id, home__is_ready=False) | Q(
        away__manager=manager_id, away__is_ready=False
    )
    waiting = Fixture.objects.filter(unready, stage=Fixture.Stage.TO_COME, due_at__isnull=False)
    running = Competition.objects.filter(
        kind=Kind.TOURNAMENT, status=Status.RUNNING, entrants__manager=manager_id
    )
    calling = running.filter(Exists(waiting.filter(competition=OuterRef("pk")))).order_by("started_at")
    return [offers.ReadyCall(each.name, each.get_absolute_url()) for each in calling]


@receiver(next_up.asked)
def what_is_next(manager: Manager, **_: Any) -> NextUp | None:
    involved = Q(organiser=manager) | Q(pk__in=manager.entries.values("competition"))
    tournaments = Competition.objects.filter(involved, kind=Kind.TOURNAMENT, status__in=hosted.NOT_OVER)
    # One that is under way comes before any that is open.
    tournament = tournaments.order_by("-status", "-changed_at").first()
    if tournament is None:
        return None
    name, url = tournament.name, tournament.get_absolute_url()
    if tournament.status == Status.OPEN:
        words = "Starts" if tournament.starts_at else "Waiting to start"
        return NextUp(name, words, url, Urgency.SOON, tournament.starts_at)
    board = Board(tournament)
    if (mine := board.entrant_of(manager.pk)) is None:
        return NextUp(name, "You are the organiser", url, Urgency.SOON)
    step = next_step(board, mine)
    return NextUp(
        name, step.headline, step.play.url if step.play else url, Urgency.SOON if step.done else Urgency.NOW
    )
