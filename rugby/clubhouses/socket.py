"""The socket that keeps a clubhouse's page up to date.

It serves only the present link. When that is changed, the socket is closed and the page loads itself again,
which leads a member to the new link and anyone else to a page that says there is no such clubhouse.
"""

from typing import Any

from cachetools import TTLCache
from django.utils.safestring import SafeString

from rugby.clubhouses.models import ID_LENGTH, Clubhouse
from rugby.clubhouses.overview import PAST_SECTIONS, PRESENT_SECTIONS, Overview
from rugby.matches.live import threads
from rugby.matches.live.feed import Feed, SectionsConsumer

Sections = dict[str, SafeString]

# The table and the honours read all of a clubhouse's history, so they are kept until something is likely to
# have changed them. Only the feed's one read at a time uses this.
_past: TTLCache[object, Sections] = TTLCache(maxsize=1000, ttl=60)


def _read(links: set[str]) -> dict[str, Sections]:
    named = Clubhouse.objects.filter(pk__in=[link[:ID_LENGTH] for link in links])
    return {clubhouse.link: _sections(Overview(clubhouse)) for clubhouse in named if clubhouse.link in links}


def _sections(overview: Overview) -> Sections:
    version = (
        tuple(map(str, overview.members)),
        tuple(competition.pk for competition in overview.coming_up),
        overview.finished_matches().values_list("pk", flat=True).first(),
        overview.clubhouse.link,
    )
    if (past := _past.get(version)) is None:
        past = _past[version] = overview.sections(PAST_SECTIONS)
    return overview.sections(PRESENT_SECTIONS) | past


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
