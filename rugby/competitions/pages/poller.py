"""Reading every watched competition at once, for all of a process's sockets."""

from collections import defaultdict
from dataclasses import dataclass

from rugby.competitions.models import Competition, Fixture
from rugby.competitions.pages.join_page import page_of
from rugby.competitions.pages.page import Page, Sections
from rugby.matches.models import Attendance


@dataclass(frozen=True)
class Viewer:
    competition_id: str
    manager_id: int | None
    whole_page: bool  # or else a match's page, which shows only what is next


@dataclass(frozen=True)
class PageSnapshot:
    revision: int
    layout: str
    sections: Sections


def room_of(competition_id: str, manager_id: int | None) -> str:
    return f"in:{competition_id}:{manager_id or ''}"


class Poller:
    """Keeps what it has rendered for as long as a competition is watched and unchanged."""

    def __init__(self) -> None:
        self._pages: dict[str, Page] = {}
        self._snapshots: dict[Viewer, PageSnapshot] = {}

    def read(self, viewers: set[Viewer]) -> dict[Viewer, tuple[PageSnapshot, dict[str, str]]]:
        """Return each viewer's page and its live figures. A viewer whose competition is gone is left out."""
        pages, watched = {}, {viewer.competition_id for viewer in viewers}
        for competition in Competition.objects.organised().filter(pk__in=watched):
            kept = self._pages.get(competition.pk)
            unchanged = kept and kept.competition.revision == competition.revision
            pages[competition.pk] = kept if kept and unchanged else page_of(competition)
        self._pages = pages
        self._snapshots = {
            viewer: self._snapshot(viewer) for viewer in viewers if viewer.competition_id in pages
        }
        figures = self._figures()
        return {viewer: (each, figures[viewer.competition_id]) for viewer, each in self._snapshots.items()}

    def _snapshot(self, viewer: Viewer) -> PageSnapshot:
        page, manager_id = self._pages[viewer.competition_id], viewer.manager_id
        if (kept := self._snapshots.get(viewer)) and kept.revision == page.competition.revision:
            return kept
        if viewer.whole_page:
            return PageSnapshot(
                page.competition.revision, page.layout(manager_id), page.shared | page.personal(manager_id)
            )
        return PageSnapshot(page.competition.revision, "", page.next_step(manager_id))

    def _figures(self) -> dict[str, dict[str, str]]:
        scores, here = defaultdict(list), defaultdict(list)
        live = Fixture.objects.filter(
            competition__in=self._pages, stage=Fixture.Stage.LIVE, match__isnull=False
        )
        for pk, *score in live.values_list("competition", "match", "match__home_score", "match__away_score"):
            scores[pk].append(":".join(map(str, score)))
        rooms = {
            room_of(pk, entrant.manager_id): entrant
            for pk, page in self._pages.items()
            if not page.competition.over
            for entrant in page.managers
        }
        for room in sorted(set(Attendance.objects.filter(room__in=rooms).values_list("room", flat=True))):
            here[rooms[room].competition_id].append(str(rooms[room].pk))
        waiting = set(Competition.objects.waiting_for_worker().values_list("pk", flat=True))
        return {
            pk: {"scores": " ".join(scores[pk]), "here": " ".join(here[pk])}
            | ({"worker": "down"} if pk in waiting else {})
            for pk in self._pages
        }
