"""A tournament's page, from the draw to the winners."""

from functools import cached_property

from rugby.competitions.pages.page import Page, Sections
from rugby.competitions.tournaments.next_step import next_step


class TournamentPage(Page):
    template = "competitions/tournaments/page.html"

    @cached_property
    def shared(self) -> Sections:
        live = self.section("live", "tournaments/live")
        scorers = self.section("scorers", "tournaments/scorers")
        return live | self.pools | self.brackets | scorers

    @cached_property
    def pools(self) -> Sections:
        """Each pool is its own section, so that a result resends only the pool that it changed."""
        sections: Sections = {}
        for number, table in enumerate(self.overview.tables):
            sections |= self.section(f"pool-{number}", "tournaments/pool", table=table, number=number)
        return sections

    @cached_property
    def brackets(self) -> Sections:
        sections: Sections = {}
        for number, bracket in enumerate(self.overview.brackets):
            sections |= self.section(
                f"bracket-{number}", "tournaments/bracket", bracket=bracket, number=number
            )
        return sections

    def personal(self, manager_id: int | None) -> Sections:
        pause = self.section("pause", "tournaments/pause") if self.is_organiser(manager_id) else {}
        return super().personal(manager_id) | pause | self.next_step(manager_id)

    def next_step(self, manager_id: int | None) -> Sections:
        mine = self.overview.entrant_of(manager_id)
        return self.section("next", "tournaments/next_step", step=mine and next_step(self.overview, mine))

    def layout(self, manager_id: int | None) -> str:
        """The brackets move above the pools once those are over."""
        return f"{super().layout(manager_id)} {self.overview.pools_over}"
