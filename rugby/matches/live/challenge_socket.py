"""The socket of an invitation's page. It redirects the page as soon as the challenge is no longer open."""

from typing import Any

from django.urls import reverse

from rugby.matches.live import bus, protocol, threads
from rugby.matches.live.guarded_socket import GuardedConsumer
from rugby.matches.models import Challenge
from rugby.matches.refusal import RefusedError

_waiting: set["ChallengeConsumer"] = set()


class ChallengeConsumer(GuardedConsumer):
    def room_name(self) -> str:
        challenge_id: str = self.scope["url_route"]["kwargs"]["challenge_id"]
        return challenge_id

    async def admit(self) -> bool:
        return await threads.SOCKETS.run(Challenge.objects.filter(pk=self.room_name()).exists)

    async def opened(self) -> None:
        _waiting.add(self)
        await self._redirect_unless_open()

    async def closed(self) -> None:
        _waiting.discard(self)

    async def heard(self, message: protocol.Message) -> None:
        if not isinstance(message, protocol.Ping):
            raise RefusedError("The match has not started.")
        if challenge := await self._redirect_unless_open():
            await self.push(protocol.frame("pong", maker="here" if challenge.maker_here else "away"))

    async def redirect(self, match_id: str | None) -> None:
        url = reverse("match", args=[match_id]) if match_id else reverse("challenge", args=[self.room_name()])
        await self.push(protocol.frame("go", url=url))

    async def _redirect_unless_open(self) -> Challenge | None:
        named = Challenge.objects.with_presence().filter(pk=self.room_name())
        challenge = await threads.SOCKETS.run(named.first)
        if challenge and challenge.is_open:
            return challenge
        await self.redirect(challenge.match_id if challenge else None)
        return None

    def __str__(self) -> str:
        # Its id is the invitation, which no log should hold.
        return "An invitation's socket"


def challenge_closed(news: dict[str, Any]) -> None:
    for socket in _waiting:
        if socket.room_name() == news["challenge"]:
            bus.spawn(socket.redirect(news["match"]))
