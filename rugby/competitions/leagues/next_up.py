"""What the home page's Continue button offers a manager from their leagues."""

from django.db.models import Q

from rugby.accounts.models import Manager
from rugby.competitions.leagues.next_step import Step, next_step
from rugby.competitions.models import NOT_OVER, Competition, Entrant, Kind, Status
from rugby.lobby.next_up import NextUp, Urgency, most_urgent


def next_up(manager: Manager) -> NextUp | None:
    entries = manager.entries.filter(competition__kind=Kind.LEAGUE, competition__status__in=NOT_OVER)
    own = {entrant.competition_id: entrant for entrant in entries.defer("packed_squad")}
    leagues = Competition.objects.filter(
        Q(pk__in=own) | Q(organiser=manager, status=Status.OPEN), kind=Kind.LEAGUE
    ).select_related("league_season")
    return most_urgent(_due_in(league, own.get(league.pk)) for league in leagues)


def _due_in(league: Competition, mine: Entrant | None) -> NextUp:
    name, url = league.name, league.get_absolute_url()
    if league.status == Status.OPEN or mine is None:
        words = "Starts" if league.starts_at else "Waiting to start"
        return NextUp(name, words, url, Urgency.WHENEVER, league.starts_at)
    if (due := next_step(league.league_season, league.format, mine)) is None:
        return NextUp(name, "See how the season ends", url, Urgency.WHENEVER)
    match due.step:
        case Step.AWAITED:
            return NextUp(name, f"{due.options.rival.manager_name} is waiting to play you", url, Urgency.NOW)
        case Step.PLAYING if due.match:
            urgency = Urgency.NOW if due.rival_is_there else Urgency.SOON
            words = f"{due.headline}, to finish by"
            return NextUp(name, words, due.match.get_absolute_url(), urgency, due.deadline)
        case Step.WATCHING | Step.TOOK_OVER | Step.BY_PLANS:
            return NextUp(name, f"{due.headline}, being played", url, Urgency.WHENEVER)
        case _:
            urgency = Urgency.WHENEVER if due.step is Step.LATER else Urgency.SOON
            return NextUp(name, f"{due.headline}, due by", url, urgency, due.deadline)
