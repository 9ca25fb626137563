"""The matches that this process has sockets for. A room is only a cache: the database is the truth."""

import asyncio
import logging
from typing import Any

from rugby.engine.team import SIDES, Side
from rugby.failures import OUTAGES
from rugby.guards.rate_limits import TokenBucket
from rugby.matches import limits
from rugby.matches.live import bus, threads
from rugby.matches.live.audience import Audience
from rugby.matches.live.guarded_socket import GuardedConsumer, drop_all
from rugby.matches.live.protocol import Close
from rugby.matches.models import Match
from rugby.matches.play import queries
from rugby.matches.play.match_view import PRESET_MESSAGES, Presence
from rugby.matches.play.snapshot import Snapshot
from rugby.matches.presentation import frames

logger = logging.getLogger(__name__)

rooms: dict[str, "Room"] = {}


class Room:
    def __init__(self, snapshot: Snapshot) -> None:
        self.id: str = snapshot.match.pk
        self.snapshot = snapshot
        self.presence = Presence()
        self.has_newcomer = False  # only the newcomer has been told the new number of spectators
        self.audiences = {side: Audience(side, snapshot) for side in (*SIDES, None)}
        self.presets = [TokenBucket(limits.PRESET_BURST, 1 / limits.PRESETS_A_SECOND) for _ in SIDES]
        self.call_lock = asyncio.Lock()
        self._stale = False
        self._reader: asyncio.Task[None] | None = None

    @classmethod
    def enter(cls, snapshot: Snapshot, socket: GuardedConsumer, side: Side | None) -> "Room":
        room = rooms.get(snapshot.match.pk) or rooms.setdefault(snapshot.match.pk, cls(snapshot))
        bus.follow(room.id)
        room.show(snapshot)
        room.audiences[side].sockets.add(socket)
        return room

    def leave(self, socket: GuardedConsumer, side: Side | None) -> None:
        self.audiences[side].sockets.discard(socket)
        if not any(audience.sockets for audience in self.audiences.values()):
            del rooms[self.id]

    def show(self, snapshot: Snapshot) -> None:
        before = self.snapshot
        if snapshot.version <= before.version:
            return
        if snapshot.last is None:
            # This change played no turn. If one was played that this room missed, it must be fetched.
            if snapshot.match.turn != before.match.turn:
                self.refresh()
                return
            snapshot.last = before.last
        self.snapshot = snapshot
        for side, audience in self.audiences.items():
            # A seat's sockets were opened by its last manager, and must not see the next one's calls.
            if side is not None and snapshot.seats[side].manager_id != before.seats[side].manager_id:
                bus.spawn(drop_all(audience.sockets, Close.SIGNED_OUT))
            audience.show(snapshot)

    def show_presence(self, presence: Presence) -> None:
        if presence != self.presence or self.has_newcomer:
            self.presence, self.has_newcomer = presence, False
            self._tell("presence", frames.render_presence(presence))

    def say(self, side: Side, message: str) -> None:
        name = self.snapshot.seats[side].manager_name
        self._tell("said", frames.render_said(side, name, PRESET_MESSAGES[message]))

    def refresh(self) -> asyncio.Task[None]:
        """Read the match again. A read that is under way may miss the change, so one more follows it."""
        self._stale = True
        self._reader = self._reader or bus.spawn(self._read_until_fresh())
        return self._reader

    async def _read_until_fresh(self) -> None:
        try:
            while self._stale:
                self._stale = False
                self.show(await threads.MATCHES.run(queries.current, self.id, self.snapshot))
        except Match.DoesNotExist:
            for audience in self.audiences.values():
                await drop_all(audience.sockets, Close.NOT_FOUND)
        except OUTAGES as error:
            logger.warning("Match %s, turn %d: can't be read: %s", self.id, self.snapshot.match.turn, error)
        finally:
            self._reader = None

    def _tell(self, kind: str, html: str) -> None:
        for audience in self.audiences.values():
            audience.tell(kind, html)


def changed_elsewhere(news: dict[str, Any]) -> None:
    if (room := rooms.get(news["match"])) and news["version"] > room.snapshot.version:
        room.refresh()


def said(news: dict[str, Any]) -> None:
    if room := rooms.get(news["match"]):
        room.say(Side(news["side"]), news["message"])
