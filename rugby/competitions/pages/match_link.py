"""What a match's page shows of the tournament or league that it belongs to."""

from rugby.competitions.models import Fixture, Status
from rugby.competitions.pages.join_page import page_of
from rugby.competitions.presentation.rounds import round_name
from rugby.matches.presentation.competition_link import CompetitionLink


def competition_link(fixture: Fixture, manager_id: int | None) -> CompetitionLink:
    competition, page = fixture.competition, page_of(fixture.competition)
    format = page.overview.format
    stage = round_name(format, format.ties_by_key[fixture.key])
    heading = competition.name, stage, competition.get_absolute_url(), competition.pk
    running = competition.status == Status.RUNNING
    if running and page.overview.entrant_of(manager_id) and (sections := page.next_step(manager_id)):
        extra: dict[str, object] = {"competition": competition, "sections": sections}
        return CompetitionLink(*heading, "competitions/parts/beside_a_match.html", extra)
    return CompetitionLink(*heading)
