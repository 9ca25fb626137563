"""The kinds of competition, and what the lobby and a match's page ask about them."""

from collections.abc import Callable
from typing import NamedTuple

from django.http import HttpRequest

from rugby.accounts.models import Manager
from rugby.api.serving import long_polling
from rugby.clubhouses import competitions as in_clubhouses
from rugby.competitions import waiting_notices
from rugby.competitions.leagues import next_up as leagues
from rugby.competitions.leagues.page import LeaguePage
from rugby.competitions.leagues.scheduler import LeagueScheduler
from rugby.competitions.models import Competition, Fixture, Kind
from rugby.competitions.pages import match_link, socket
from rugby.competitions.pages.page import Page
from rugby.competitions.running.scheduler import Scheduler
from rugby.competitions.tournaments import next_up as tournaments
from rugby.competitions.tournaments.page import TournamentPage
from rugby.competitions.tournaments.scheduler import TournamentScheduler
from rugby.lobby import notices_socket
from rugby.lobby.next_up import NextUp, most_urgent
from rugby.matches.live import bus
from rugby.matches.presentation.competition_link import CompetitionLink
from rugby.notices.models import Notice
from rugby.series import links as series
from rugby.series.play.scheduler import SeriesScheduler
from rugby.visibility.rules import may_link_to


class KindOfCompetition(NamedTuple):
    scheduler: Scheduler
    page: type[Page] | None  # shown after the draw; a series has pages of its own
    next_up: Callable[[Manager], NextUp | None]
    competition_link: Callable[[Fixture, int | None], CompetitionLink | None]


KINDS: dict[str, KindOfCompetition] = {
    Kind.SERIES: KindOfCompetition(SeriesScheduler(), None, series.next_up, series.competition_link),
    Kind.TOURNAMENT: KindOfCompetition(
        TournamentScheduler(), TournamentPage, tournaments.next_up, match_link.competition_link
    ),
    Kind.LEAGUE: KindOfCompetition(
        LeagueScheduler(), LeaguePage, leagues.next_up, match_link.competition_link
    ),
}


def changed(competition_id: str) -> None:
    """This process has committed a change to the competition."""
    bus.on_loop(socket.FEED.wake)
    bus.on_loop(notices_socket.FEED.wake)
    bus.on_loop(long_polling.topic_changed, competition_id)


def check_may_enter(competition: Competition, manager: Manager) -> None:
    in_clubhouses.check_is_member(competition, manager)


def season_created(last_season: Competition, next_season: Competition) -> None:
    """The next season has no entrants yet."""
    in_clubhouses.add_next_season(last_season, next_season)


def next_up(manager: Manager) -> NextUp | None:
    """Where the home page's Continue button leads."""
    return most_urgent(kind.next_up(manager) for kind in KINDS.values())


def competition_link(match_id: str, request: HttpRequest) -> CompetitionLink | None:
    """The competition that a match belongs to, if this visitor may be led to it."""
    fixture = Fixture.objects.filter(match=match_id).select_related("competition").first()
    if fixture is None:
        return None
    link = KINDS[fixture.competition.kind].competition_link(fixture, request.user.pk)
    competition = Competition.objects.filter(pk=fixture.competition_id)
    return link if link and may_link_to(competition, link.link_id, request) else None


def prompts() -> list[Notice]:
    """What competitions are asking of any manager at this moment."""
    return waiting_notices.current()
