"""The socket that keeps the home page and the lobby up to date."""

from django.utils.safestring import SafeString

from rugby.lobby.listings import Listings
from rugby.matches.live.feed import Feed, SectionsConsumer
from rugby.matches.live.sign_ins import SignIn

GROUP = "lobby"

# The sections that a page shows, and the manager who is looking at it.
Viewer = tuple[tuple[str, ...], int | None]


def _read(viewers: set[Viewer]) -> dict[Viewer, dict[str, SafeString]]:
    listings = Listings()
    return {viewer: listings.sections(*viewer) for viewer in viewers}


# It polls as well as being woken, because clocks run and challenges expire with no broadcast.
FEED = Feed(_read, every=3, pause=0.5, group=GROUP)


class LobbyConsumer(SectionsConsumer):
    feed, frame_kind = FEED, "lobby"

    def __init__(self, sections: tuple[str, ...]) -> None:
        super().__init__()
        self._sections = sections

    def room_name(self) -> str:
        return "lobby"

    async def admit(self) -> bool:
        # A manager's own lists hold their invitations.
        manager_id = getattr(self.scope["user"], "pk", None)
        self.sign_in = SignIn.of(self.scope) if manager_id else None
        self.viewer = self._sections, manager_id
        return True
