"""The socket of an invitation's page. It sends the page on as soon as the challenge is no longer open."""

from typing import Any

from channels.db import database_sync_to_async
from django.urls import reverse

from rugby.matches.live import bus, protocol
from rugby.matches.live.guarded_socket import GuardedConsumer
from rugby.matches.models import Challenge
from rugby.matches.refusal import RefusedError

_waiting: set["ChallengeConsumer"] = set()


class ChallengeConsumer(GuardedConsumer):
    def room_name(self) -> str:
        challenge_id: str = self.scope["url_route"]["kwargs"]["challenge_id"]
        return challenge_id

    async def admit(self) -> bool:
        return await database_sync_to_async(Challenge.objects.filter(pk=self.room_name()).exists)()

    async def opened(self) -> None:
        _waiting.add(self)
        await self._send_on_if_closed()

    async def closed(self) -> None:
        _waiting.discard(self)

    async def heard(self, message: protocol.Message) -> None:
        if not isinstance(message, protocol.Ping):
            raise RefusedError("The match has not started.")
        if not await self._send_on_if_closed():
            await self.push(protocol.frame("pong"))

    async def send_on(self, match_id: str | None) -> None:
        url = reverse("match", args=[match_id]) if match_id else reverse("challenge", args=[self.room_name()])
        await self.push(protocol.frame("go", url=url))

    async def _send_on_if_closed(self) -> bool:
        challenge = await database_sync_to_async(Challenge.objects.filter(pk=self.room_name()).first)()
        if challenge and challenge.is_open:
            return False
        await self.send_on(challenge.match_id if challenge else None)
        return True

    def __str__(self) -> str:
        # Its id is the invitation, which no log should hold.
        return "An invitation's socket"


def challenge_closed(news: dict[str, Any]) -> None:
    for socket in _waiting:
        if socket.room_name() == news["challenge"]:
            bus.spawn(socket.send_on(news["match"]))
