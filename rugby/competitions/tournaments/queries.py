"""What the rest of the site asks about a manager's tournaments."""

from django.db.models import Exists, OuterRef, Q

from rugby.accounts.models import Manager
from rugby.competitions.models import NOT_OVER, Competition, Entrant, Fixture, Kind, Status
from rugby.competitions.presentation.overview import Overview
from rugby.competitions.tournaments.next_step import next_step
from rugby.lobby.next_up import NextUp, Urgency
from rugby.lobby.offers import ReadyPrompt


def is_entered(manager_id: int) -> Exists:
    """A tournament that is still open counts, because a page that is opened now may outlast the draw."""
    entries = Entrant.objects.filter(manager=manager_id, competition__kind=Kind.TOURNAMENT)
    return Exists(entries.filter(competition__status__in=NOT_OVER))


def ready_prompts(manager_id: int) -> list[ReadyPrompt]:
    unready = Q(home__manager=manager_id, home__is_ready=False) | Q(
        away__manager=manager_id, away__is_ready=False
    )
    waiting = Fixture.objects.filter(unready, stage=Fixture.Stage.TO_COME, due_at__isnull=False)
    running = Competition.objects.filter(
        kind=Kind.TOURNAMENT, status=Status.RUNNING, entrants__manager=manager_id
    )
    asking = running.filter(Exists(waiting.filter(competition=OuterRef("pk")))).order_by("started_at")
    return [ReadyPrompt(each.name, each.get_absolute_url()) for each in asking]


def next_up(manager: Manager) -> NextUp | None:
    involved = Q(organiser=manager) | Q(pk__in=manager.entries.values("competition"))
    tournaments = Competition.objects.filter(involved, kind=Kind.TOURNAMENT, status__in=NOT_OVER)
    # One that is under way comes before any that is open.
    tournament = tournaments.order_by("-status", "-changed_at").first()
    if tournament is None:
        return None
    name, url = tournament.name, tournament.get_absolute_url()
    if tournament.status == Status.OPEN:
        words = "Starts" if tournament.starts_at else "Waiting to start"
        return NextUp(name, words, url, Urgency.SOON, tournament.starts_at)
    overview = Overview(tournament)
    if (mine := overview.entrant_of(manager.pk)) is None:
        return NextUp(name, "You are the organiser", url, Urgency.SOON)
    step = next_step(overview, mine)
    return NextUp(
        name, step.headline, step.play.url if step.play else url, Urgency.SOON if step.done else Urgency.NOW
    )
