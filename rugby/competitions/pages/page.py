"""A competition's page at one revision. One instance serves every viewer in a process."""

from functools import cached_property

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString

from rugby.competitions.models import Competition, Entrant, Latecomer, Status
from rugby.competitions.presentation.overview import Overview

Sections = dict[str, SafeString]  # by name


class Page:
    """Its template extends `competitions/page.html`, and finds `shared` and `personal` in `sections`.

    A section is rendered with no request, so its buttons belong to a form outside it: `form="act"`.
    """

    template: str

    def __init__(self, competition: Competition) -> None:
        self.competition, self.overview = competition, Overview(competition)

    @cached_property
    def shared(self) -> Sections:
        """The sections that are the same for everyone."""
        return {}

    def personal(self, manager_id: int | None) -> Sections:
        if not self.is_organiser(manager_id):
            return {}
        return self.section("managers", "parts/managers") | self.section("latecomers", "parts/latecomers")

    def next_step(self, manager_id: int | None) -> Sections:
        """What a match's page shows of the competition."""
        return {}

    def context(self, request: HttpRequest) -> dict[str, object]:
        """Extra template context for the parts of the page that are outside the sections."""
        return {}

    def layout(self, manager_id: int | None) -> str:
        """All that the page depends on outside its sections. When this changes, an open page reloads."""
        mine = self.overview.entrant_of(manager_id)
        roles = mine and mine.pk, self.is_organiser(manager_id), self.is_latecomer(manager_id)
        return " ".join(map(str, (self.competition.status, *roles)))

    def section(self, name: str, template: str, **context: object) -> Sections:
        common = {"competition": self.competition, "overview": self.overview, "page": self}
        html = render_to_string(f"competitions/{template}.html", common | context)
        return {name: format_html('<div data-section="{}">{}</div>', name, html)}

    def is_organiser(self, manager_id: int | None) -> bool:
        return (
            not self.competition.over
            and manager_id is not None
            and manager_id == self.competition.organiser_id
        )

    def is_latecomer(self, manager_id: int | None) -> bool:
        return any(latecomer.manager_id == manager_id for latecomer in self.latecomers)

    @cached_property
    def managers(self) -> list[Entrant]:
        return [entrant for entrant in self.overview.entrants if not entrant.is_computer]

    @cached_property
    def latecomers(self) -> list[Latecomer]:
        running = self.competition.status == Status.RUNNING
        return list(self.competition.latecomers.select_related("manager")) if running else []

    @cached_property
    def free_places(self) -> list[Entrant]:
        if self.competition.status != Status.RUNNING:
            return []
        still_in = self.overview.format.still_in(self.overview.progress)
        return [each for each in self.overview.entrants if each.is_computer and each.number in still_in]
