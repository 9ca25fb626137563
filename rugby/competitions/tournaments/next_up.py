"""What the home page's Continue button offers a manager from their tournaments."""

from django.db.models import Q

from rugby.accounts.models import Manager
from rugby.competitions.models import NOT_OVER, Competition, Kind, Status
from rugby.competitions.presentation.overview import Overview
from rugby.competitions.tournaments.next_step import next_step
from rugby.lobby.next_up import NextUp, Urgency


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
