"""The socket of a competition's page.

Sections are rendered only when the competition's revision has moved, and sent only if they differ.
Live scores and who is here change more often, so they go as a few numbers that a script puts in place.
"""

from typing import Any

from django.utils.safestring import SafeString

from rugby.competitions.models import Competition
from rugby.competitions.pages.page import Sections
from rugby.competitions.pages.poller import PageSnapshot, Poller, Viewer, room_of
from rugby.matches.live import protocol, threads
from rugby.matches.live.feed import Feed, FeedConsumer
from rugby.matches.live.sign_ins import SignIn

FEED = Feed(Poller().read, every=1, pause=0.25)


class CompetitionConsumer(FeedConsumer):
    feed = FEED
    viewer: Viewer

    def __init__(self, *, whole_page: bool) -> None:
        super().__init__()
        self._whole_page = whole_page
        self._revision = -1  # that the page shows
        self._sections: Sections = {}
        self._figures: dict[str, str] = {}

    def room_name(self) -> str:
        return room_of(self.viewer.competition_id, self.viewer.manager_id)

    async def admit(self) -> bool:
        scope: Any = self.scope
        manager_id = getattr(scope["user"], "pk", None)
        self.viewer = Viewer(scope["url_route"]["kwargs"]["competition_id"], manager_id, self._whole_page)
        self.sign_in = SignIn.of(self.scope) if manager_id else None
        named = Competition.objects.organised().filter(pk=self.viewer.competition_id)
        return await threads.SOCKETS.run(named.exists)

    async def opened(self) -> None:
        """It subscribes at its first ping, which says what revision the page has."""

    async def heard(self, message: protocol.Message) -> None:
        if isinstance(message, protocol.Ping) and self.is_open and self not in FEED.sockets:
            self._revision = message.revision
            self.subscribe()
        await super().heard(message)

    async def show(self, content: tuple[PageSnapshot, dict[str, str]]) -> None:
        snapshot, figures = content
        if snapshot.revision != self._revision:
            fresh = [html for name, html in snapshot.sections.items() if self._sections.get(name) != html]
            self._revision = snapshot.revision
            html = SafeString("".join(fresh))
            await self.push(
                protocol.frame("sections", html, revision=snapshot.revision, layout=snapshot.layout)
            )
        self._sections = snapshot.sections
        if self._whole_page and figures != self._figures:
            self._figures = figures
            await self.push(protocol.frame("figures", "", **figures))
