"""The page of a tournament or a league before its draw."""

from functools import cached_property

from rugby import hooks
from rugby.competitions.models import Competition
from rugby.competitions.pages.page import Page, Sections
from rugby.competitions.running.scheduler import organised_scheduler_of


class JoinPage(Page):
    template = "competitions/join.html"

    @cached_property
    def shared(self) -> Sections:
        return self.section("start", "parts/start") | self.section("entrants", "parts/entrants")

    @property
    def most_managers(self) -> int:
        return organised_scheduler_of(self.competition).most_managers

    def personal(self, manager_id: int | None) -> Sections:
        """Only the organiser gets the list of managers that has buttons."""
        return self.section("managers", "parts/managers") if self.is_organiser(manager_id) else {}


def page_of(competition: Competition) -> Page:
    after_draw = hooks.competitions.KINDS[competition.kind].page
    assert after_draw is not None
    return after_draw(competition) if competition.started_at else JoinPage(competition)
