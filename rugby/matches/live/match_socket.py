"""A page's socket to a match, for a manager or a spectator."""

from contextlib import suppress

from rugby import hooks
from rugby.accounts import blocks
from rugby.engine.team import Side
from rugby.matches import limits
from rugby.matches.live import attendance, bus, changes, protocol, threads
from rugby.matches.live.guarded_socket import GuardedConsumer
from rugby.matches.live.rooms import Room, rooms
from rugby.matches.live.sign_ins import SignIn
from rugby.matches.models import Match
from rugby.matches.models.script import ReplayError
from rugby.matches.play import commands, queries
from rugby.matches.play.match_view import PRESET_MESSAGES
from rugby.matches.presentation import frames
from rugby.matches.refusal import RefusedError, Why


class MatchConsumer(GuardedConsumer):
    side: Side | None
    room: Room
    _called_at = 0  # the latest turn that this socket has made a call for

    def room_name(self) -> str:
        match_id: str = self.scope["url_route"]["kwargs"]["match_id"]
        return match_id

    async def admit(self) -> bool:
        manager_id = getattr(self.scope["user"], "pk", None)
        if manager_id is None and (room := rooms.get(self.room_name())) and not room.snapshot.match.is_sealed:
            self._on_arrival = room.snapshot
            return True
        try:
            self._on_arrival = await threads.SOCKETS.run(queries.current, self.room_name())
        except (Match.DoesNotExist, ReplayError):
            return False
        match = self._on_arrival.match
        if match.is_sealed and not await threads.SOCKETS.run(hooks.practice.may_open, match.pk, manager_id):
            return False
        self.side = self._on_arrival.side_played_by(manager_id)
        if self.side is not None:
            self.sign_in = SignIn.of(self.scope)
        return True

    async def opened(self) -> None:
        side = self.side
        self.room = room = Room.enter(self._on_arrival, self, side)
        found = self._on_arrival
        was_away = side is not None and (found.may_come_back(side) or found.is_awaited(side))
        del self._on_arrival
        presence = await threads.SOCKETS.run(attendance.presence, room.id)
        if presence.connected != room.presence.connected:
            room.show_presence(presence)
        else:
            # The others are told at the next heartbeat, or a crowd of n arriving would cost n² frames.
            room.has_newcomer = True
            await self._send("presence", frames.render_presence(presence))
        # A page reconnects whether or not anyone is at it, so this takes back only a competition's side.
        if was_away:
            with suppress(RefusedError):
                await self._perform(commands.ComeBack())
        changes.prompt_computer(room.snapshot)

    async def closed(self) -> None:
        self.room.leave(self, self.side)

    def answer_at_once(self, message: protocol.Message) -> str | None:
        view = self.room.audiences[self.side].view
        if (
            isinstance(message, protocol.Ping)
            and message.revision == view.revision
            and not self._arrives(message)
        ):
            return protocol.match_frame("pong", "", view)
        return None

    async def heard(self, message: protocol.Message) -> None:
        # The ping is answered first, because an arrival changes the revision that it is compared with.
        if isinstance(message, protocol.Ping):
            await self._answer_ping(message.revision)
        if self._arrives(message):
            await self._perform(commands.Arrive())
        if isinstance(message, protocol.Say):
            await self._say(message.message)
        elif isinstance(message, commands.Command):
            await self._perform(message)

    async def refuse(self, refusal: RefusedError) -> None:
        await self._send("refused", frames.render_refusal(str(refusal)), code=refusal.why)
        if refusal.why is Why.STALE:
            await self.room.refresh()
            await self.room.audiences[self.side].catch_up(self)

    def _arrives(self, message: protocol.Message) -> bool:
        """A call or a page in view shows that a manager is there for the start. An open socket doesn't."""
        match = self.room.snapshot.match
        if not match.waiting_to_start or match.over or self.side is None:
            return False
        in_view = isinstance(message, protocol.Ping) and not message.hidden
        return in_view or isinstance(message, commands.MakeCall)

    async def _answer_ping(self, revision: int) -> None:
        if revision > self.room.snapshot.revision(self.side):
            await self.room.refresh()
        if revision == self.room.snapshot.revision(self.side):
            await self._send("pong")
        else:
            await self.room.audiences[self.side].catch_up(self)

    async def _say(self, message: str) -> None:
        if self.side is None:
            raise commands.not_a_manager()
        if message not in PRESET_MESSAGES:
            raise RefusedError("Only the preset messages can be sent.", Why.ILLEGAL)
        if not self.room.presets[self.side].spend():
            raise RefusedError("Wait a few seconds before your next message.", Why.TOO_FAST)
        seats = self.room.snapshot.seats
        if await threads.SOCKETS.run(blocks.between, seats[0].manager_id, seats[1].manager_id):
            # The sender sees it as usual, so that the block isn't given away.
            said = frames.render_said(self.side, seats[self.side].manager_name, PRESET_MESSAGES[message])
            self.room.audiences[self.side].tell("said", said)
        else:
            bus.publish("said", self.room.id, match=self.room.id, side=int(self.side), message=message)

    async def _perform(self, command: commands.Command) -> None:
        if self.sign_in is None:
            raise commands.not_a_manager()
        if isinstance(command, commands.Rematch):
            await self._count_new_game()
        await changes.perform(self.room.id, self.sign_in.manager_id, command)
        if isinstance(command, commands.MakeCall) and command.turn > self._called_at:
            self._called_at = command.turn
            # A turn's first call, and a ping after it, don't count against the limit on messages.
            self.allowance.charge(-2)

    async def _count_new_game(self) -> None:
        if not await threads.SOCKETS.run(limits.NEW_GAMES.allows, self.attendance.address):
            raise RefusedError("There have been too many new matches from your network.", Why.TOO_FAST)

    async def _send(self, kind: str, html: str = "", **data: str) -> None:
        await self.push(protocol.match_frame(kind, html, self.room.audiences[self.side].view, **data))

    def __str__(self) -> str:
        room = rooms.get(self.room_name())
        return f"Match {self.room_name()}, turn {room.snapshot.match.turn if room else 'unknown'}"
