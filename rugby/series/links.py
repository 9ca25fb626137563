"""What the home page and a match's page say about a series."""

from rugby.accounts.models import Manager
from rugby.competitions.models import Fixture
from rugby.competitions.presentation.rounds import round_name
from rugby.lobby.next_up import NextUp, Urgency
from rugby.matches.presentation.competition_link import CompetitionLink
from rugby.series.models import Tournament
from rugby.series.presentation.next_step import NextStep


def next_up(manager: Manager) -> NextUp | None:
    if (series := manager.series.defer("packed_world").order_by("-played_at").first()) is None:
        return None
    words = f"World Series · {NextStep(series).summary}"
    return NextUp(series.club_name, words, series.get_absolute_url(), Urgency.WHENEVER)


def competition_link(fixture: Fixture, manager_id: int | None) -> CompetitionLink | None:
    competition = fixture.competition
    kept = Tournament.objects.filter(series__manager__isnull=False).select_related("series")
    if (tournament := kept.filter(competition=competition).first()) is None:
        return None
    series, format = tournament.series, competition.format
    stage = round_name(format, format.ties_by_key[fixture.key])
    is_latest = (tournament.season, tournament.number) == (series.season, series.tournament)
    page = series if is_latest and series.manager_id == manager_id else tournament
    return CompetitionLink(competition.name, stage, page.get_absolute_url(), series.pk)
