"""The page of a tournament or a league before its draw."""

from functools import cached_property

from rugby.competitions import hosted
from rugby.competitions.models import Competition
from rugby.competitions.pages.page import Page, Sections, pages


class GatheringPage(Page):
    template = "competitions/gathering.html"

    @cached_property
    def shared(self) -> Sections:
        return self.section("start", "parts/start") | self.section("entrants", "parts/entrants")

    @property
    def most_managers(self) -> int:
        return hosted.director_of(self.competition).most_managers

    def personal(self, manager_id: int | None) -> Sections:
        """The organiser's list has buttons."""
        return self.section("managers", "parts/managers") if self.is_organiser(manager_id) else {}


def page_of(competition: Competition) -> Page:
    return (pages[competition.kind] if competition.started_at else GatheringPage)(competition)
