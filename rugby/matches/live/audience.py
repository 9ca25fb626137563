"""The sockets that share a view of a match: one seat's tabs, or all spectators. Each frame renders once."""

import asyncio
import logging
from collections import deque
from functools import lru_cache

from rugby.engine.team import Side
from rugby.matches.live import bus, protocol
from rugby.matches.live.guarded_socket import GuardedConsumer
from rugby.matches.play.match_view import MatchView
from rugby.matches.play.snapshot import Snapshot
from rugby.matches.presentation import frames

# A crowd is served in slices, and other matches get the loop between them.
_SLICE = 100
_LONGEST_BACKLOG = 8

logger = logging.getLogger(__name__)


class Audience:
    def __init__(self, side: Side | None, snapshot: Snapshot) -> None:
        self.side = side
        self.sockets: set[GuardedConsumer] = set()
        self._latest = snapshot
        # Each frame's kind, with the snapshot to render it from or its text.
        self._backlog: deque[tuple[str, Snapshot | str]] = deque()
        self._sender: asyncio.Task[None] | None = None
        self._view: MatchView | None = None
        self._state_html = ""

    @property
    def view(self) -> MatchView:
        """Cached, because the answer to every ping needs it."""
        self._view = self._view or _view(self._latest, self.side)
        return self._view

    def show(self, snapshot: Snapshot) -> None:
        """Send what has changed for this audience. A secret of somebody else's changes nothing."""
        before, self._latest = self._latest, snapshot
        self._view, self._state_html = None, ""
        if not self.sockets or snapshot.revision(self.side) == before.revision(self.side):
            return
        turns = snapshot.match.turn - before.match.turn
        if _names(snapshot) != _names(before):
            self._queue("state", snapshot)
        elif turns == 1:
            self._queue("turn", snapshot)
        # On one device, the cover takes the place of the calls within a turn, and an update has no calls.
        elif turns == 0 and snapshot.match.over == before.match.over and snapshot.match.device_with is None:
            self._queue("update", snapshot)
        else:
            self._queue("state", snapshot)

    def tell(self, kind: str, html: str) -> None:
        self._queue(kind, html)

    async def catch_up(self, socket: GuardedConsumer) -> None:
        """Send one page the whole match. A turn on its way goes first, or it would not be animated."""
        if self._sender is not None:
            await asyncio.wait([self._sender])
        await socket.push(self._state_frame())

    def _state_frame(self) -> str:
        self._state_html = self._state_html or (
            frames.render_state(self.view) + frames.render_names(self.view)
        )
        return protocol.match_frame("state", self._state_html, self.view)

    def _queue(self, kind: str, content: Snapshot | str) -> None:
        if not self.sockets:
            return
        if len(self._backlog) >= _LONGEST_BACKLOG:
            self._backlog.clear()
            self._backlog.append(("state", self._latest))
        self._backlog.append((kind, content))
        if self._sender is None:
            self._sender = bus.spawn(self._send_backlog())

    async def _send_backlog(self) -> None:
        while self._backlog:
            if self.side is None:
                await _let_managers_go_first()
            kind, content = self._backlog.popleft()
            try:
                await self._send(kind, content)
            except Exception:
                match = self._latest.match
                logger.exception("Match %s, turn %d: a %s frame failed", match.pk, match.turn, kind)
        self._sender = None

    async def _send(self, kind: str, content: Snapshot | str) -> None:
        frame = self._render(kind, content)
        for count, socket in enumerate(list(self.sockets), start=1):
            await socket.push(frame)
            if count % _SLICE == 0:
                await asyncio.sleep(0)
                # A turn says all that an update would have, and must not wait for it.
                if kind == "update" and any(later == "turn" for later, _ in self._backlog):
                    return

    def _render(self, kind: str, content: Snapshot | str) -> str:
        if isinstance(content, str):
            return protocol.match_frame(kind, content, self.view)
        if kind == "state":
            return self._state_frame()
        view = self.view if content is self._latest else _view(content, self.side)
        if kind == "update":
            return protocol.match_frame(kind, frames.render_update(view), view)
        assert content.last is not None
        return protocol.match_frame(kind, frames.render_turn(view, content.last), view)


def _names(snapshot: Snapshot) -> tuple[str, str]:
    return snapshot.seats[0].manager_name, snapshot.seats[1].manager_name


def _view(snapshot: Snapshot, side: Side | None) -> MatchView:
    return snapshot.view(side, _spectator_view(snapshot))


@lru_cache(maxsize=16)
def _spectator_view(snapshot: Snapshot) -> MatchView:
    """Cached, because each of a room's three audiences builds on it. A committed snapshot never changes."""
    return snapshot.view(None)


async def _let_managers_go_first() -> None:
    """One pass of the loop renders their frames, and the next writes them to the network."""
    await asyncio.sleep(0)
    await asyncio.sleep(0)
