"""A league's page, from the draw to the champions."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import groupby

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from rugby.competitions.leagues.forms import DeadlineForm
from rugby.competitions.leagues.next_step import next_step
from rugby.competitions.leagues.table_text import table_as_text
from rugby.competitions.models import Entrant, LeagueEntry, LeagueSeason, Status
from rugby.competitions.pages.page import Page, Sections
from rugby.competitions.presentation.fixtures import ShownFixture
from rugby.guards.shareable_urls import shareable_url
from rugby.matches.game_plans import labels as plan_labels


@dataclass(frozen=True)
class Round:
    number: int
    name: str
    fixtures: list[ShownFixture]
    deadline: datetime | None  # unless it is over
    bye: Entrant | None


class LeaguePage(Page):
    """The page shows only two rounds, because a large league's 380 fixtures are too many to update."""

    template = "competitions/leagues/page.html"

    @property
    def season(self) -> LeagueSeason:
        return self.competition.league_season

    @property
    def running(self) -> bool:
        return self.competition.status == Status.RUNNING

    @cached_property
    def rounds(self) -> list[Round]:
        by_round = groupby(self.overview.fixtures, lambda shown: shown.tie.round)
        return [self._round(number, list(fixtures)) for number, fixtures in by_round]

    @cached_property
    def shared(self) -> Sections:
        latest = self.rounds[max(self.season.round - 2, 0) : self.season.round][::-1]
        return (
            self.section("rounds", "leagues/rounds", rounds=latest)
            | self.section("table", "leagues/table", table=self.overview.tables[0])
            | self.section("scorers", "leagues/scorers")
        )

    @property
    def table_as_text(self) -> str:
        return table_as_text(self.competition, self.overview)

    def personal(self, manager_id: int | None) -> Sections:
        sections = super().personal(manager_id)
        if self.is_organiser(manager_id):
            sections |= self.section("replace", "leagues/replace")
        if self.running and (mine := self.overview.entrant_of(manager_id)):
            step, plan = next_step(self.season, self.overview.format, mine), LeagueEntry.of(mine).plan
            resting = self.rounds[self.season.round - 1].bye == mine
            out = mine.number not in self.overview.format.still_in(self.overview.progress)
            sections |= self.section("next", "leagues/next_step", next=step, resting=resting, out=out)
            sections |= self.section(
                "plan",
                "leagues/plan_summary",
                plan=plan_labels.summary(plan),
                sends_mail=settings.EMAIL_ENABLED,
            )
        return sections

    def context(self, request: HttpRequest) -> dict[str, object]:
        mine, calendar = self.overview.entrant_of(request.user.pk), ""
        if mine and self.running:
            calendar = shareable_url(
                request, reverse("leagues:calendar", args=[self.competition.pk, mine.number])
            )
        return {
            "calendar": calendar,
            "calendar_app": "webcal://" + calendar.partition("://")[2],
            "season": self.season,
            "following": LeagueSeason.objects.filter(previous=self.season).first(),
            "deadline_form": DeadlineForm(initial={"seen": self.season.deadlines_set}),
        }

    def layout(self, manager_id: int | None) -> str:
        """The organiser's page reloads when the deadline changes, because its form refers to that one."""
        deadline = (self.season.deadlines_set, self.season.is_closed) if self.is_organiser(manager_id) else ""
        return f"{super().layout(manager_id)} {deadline}"

    def _round(self, number: int, fixtures: list[ShownFixture]) -> Round:
        tie, to_come = fixtures[0].tie, self.running and number >= self.season.round
        deadline = self.season.deadline_of(number) if to_come else None
        if tie.knock_out:
            name = "Play-off finals" if tie.places_open == 2 else "Play-off semi-finals"
            return Round(number, name, fixtures, deadline, bye=None)
        playing = {side.entrant for shown in fixtures for side in shown.sides}
        bye = next((entrant for entrant in self.overview.entrants if entrant not in playing), None)
        return Round(number, f"Round {number} of {self.overview.format.pool_rounds}", fixtures, deadline, bye)
