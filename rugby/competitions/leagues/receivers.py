"""How leagues join the rest of the site as the app loads."""

from typing import Any

from django.db.models import Exists, Q
from django.dispatch import receiver

from rugby.accounts.models import Manager
from rugby.competitions import hosted
from rugby.competitions.leagues.director import LeagueDirector
from rugby.competitions.leagues.next_step import Step, next_step
from rugby.competitions.leagues.page import LeaguePage
from rugby.competitions.models import Competition, Entrant, Kind, LeagueEntry, Status
from rugby.competitions.pages.page import pages
from rugby.competitions.running.director import directors
from rugby.lobby import next_up, offers
from rugby.lobby.next_up import NextUp, Urgency

directors[Kind.LEAGUE] = LeagueDirector()
pages[Kind.LEAGUE] = LeaguePage


@offers.also_expecting
def waiting_to_meet(manager_id: int) -> Exists:
    """So that any page that they have open says when their rival kicks off."""
    waits = LeagueEntry.objects.filter(entrant__manager=manager_id, waiting_since__isnull=False)
    return Exists(waits.filter(entrant__competition__status=Status.RUNNING))


@receiver(next_up.asked)
def what_is_due(manager: Manager, **_: Any) -> NextUp | None:
    own = {entrant.competition_id: entrant for entrant in _entries(manager)}
    leagues = Competition.objects.filter(
        Q(pk__in=own) | Q(organiser=manager, status=Status.OPEN), kind=Kind.LEAGUE
    ).select_related("league_season")
    return next_up.first_of(_due_in(league, own.get(league.pk)) for league in leagues)


def _entries(manager: Manager) -> list[Entrant]:
    entries = manager.entries.filter(competition__kind=Kind.LEAGUE, competition__status__in=hosted.NOT_OVER)
    return list(entries.defer("packed_squad"))


def _due_in(league: Competition, mine: Entrant | None) -> NextUp:
    name, url = league.name, league.get_absolute_url()
    if league.status == Status.OPEN or mine is None:
        words = "Starts" if league.starts_at else "Waiting to start"
        return NextUp(name, words, url, Urgency.WHENEVER, league.starts_at)
    if (due := next_step(league.league_season, league.format, mine)) is None:
        return NextUp(name, "See how the season ends", url, Urgency.WHENEVER)
    match due.step:
        case Step.AWAITED:
            return NextUp(name, f"{due.ways.rival.manager_name} is waiting to play you", url, Urgency.NOW)
        case Step.PLAYING if due.match:
            urgency = Urgency.NOW if due.rival_is_there else Urgency.SOON
            words = f"{due.headline}, to finish by"
            return NextUp(name, words, due.match.get_absolute_url(), urgency, due.deadline)
        case Step.WATCHING | Step.TOOK_OVER | Step.BY_PLANS:
            return NextUp(name, f"{due.headline}, being played", url, Urgency.WHENEVER)
        case _:
            urgency = Urgency.WHENEVER if due.step is Step.LATER else Urgency.SOON
            return NextUp(name, f"{due.headline}, due by", url, urgency, due.deadline)
