"""The socket that keeps a clubhouse's page up to date.

It serves only the present link. When that is changed, the socket is closed and the page loads itself again,
which leads a member to the new link and anyone else to a page that says there is no such clubhouse.
"""

from typing import Any

from cachetools import TTLCache
from django.utils.safestring import SafeString

from rugby.clubhouses.board import PAST_SECTIONS, PRESENT_SECTIONS, Board
from rugby.clubhouses.models import ID_LENGTH, Clubhouse
from rugby.matches.live import threads
from rugby.matches.live.feed import Feed, SectionsConsumer

Sections = dict[str, SafeString]

# The table and the honours read all of a clubhouse's history, so they are kept until something is likely to
# have changed them. Only the feed's one read at a time uses this.
_past: TTLCache[object, Sections] = TTLCache(maxsize=1000, ttl=60)


def _read(links: set[str]) -> dict[str, Sections]:
    named = Clubhouse.objects.filter(pk__in=[link[:ID_LENGTH] for link in links])
    return {clubhouse.link: _sections(Board(clubhouse)) for clubhouse in named if clubhouse.link in links}


def _sections(board: Board) -> Sections:
    version = (
        tuple(map(str, board.members)),
        tuple(competition.pk for competition in board.coming_up),
        board.finished_matches().values_list("pk", flat=True).first(),
        board.clubhouse.link,
    )
    if (past := _past.get(version)) is None:
        past = _past[version] = board.sections(PAST_SECTIONS)
    return board.sections(PRESENT_SECTIONS) | past


FEED = Feed(_read, every=3, pause=0.5)


class ClubhouseConsumer(SectionsConsumer):
    feed, frame_kind = FEED, "clubhouse"
    viewer: str  # the link

    def room_name(self) -> str:
        return "clubhouse"

    async def admit(self) -> bool:
        scope: Any = self.scope
        self.viewer = scope["url_route"]["kwargs"]["link"]
        return await threads.SOCKETS.run(Clubhouse.objects.opened_by, self.viewer, None) is not None
