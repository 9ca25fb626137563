"""Who is asking. Cookies count for nothing here, so no other site can make a request in a visitor's name."""

from typing import Any

from django.http import HttpRequest
from ninja.security import HttpBearer

from rugby.accounts.models import Manager
from rugby.api.errors import ApiError
from rugby.api.models import Token
from rugby.guards.address import client_address, note_address
from rugby.matches.limits import NEW_GAMES


class BearerToken(HttpBearer):
    def __init__(self, *, bots_only: bool) -> None:
        super().__init__()
        self._bots_only = bots_only

    def authenticate(self, request: HttpRequest, token: str) -> Manager:
        if not (manager := Token.objects.holder_of(token.strip())):
            raise ApiError("bad-token", "That token is mistyped, or has been revoked.")
        if not manager.is_active:
            raise ApiError("suspended", "This account is suspended. Ask the host of this game why.")
        if self._bots_only and not manager.is_bot:
            raise ApiError(
                "not-a-bot", f"{manager} is a person's account, and only a bot's plays through the API."
            )
        # Calls and orders are left out, because they start nothing and there are many of them.
        if request.method == "POST" and not request.path.startswith("/api/v1/matches/"):
            note_address(manager.pk, request)
        return manager


BOT = BearerToken(bots_only=True)
ACCOUNT = BearerToken(bots_only=False)
# For an endpoint that anyone may read, and that shows a bot more. A bad token is still refused.
ANYONE: dict[str, Any] = {"auth": [ACCOUNT, lambda request: True], "openapi_extra": {"security": [{}]}}


def caller(request: HttpRequest) -> Manager:
    manager: Manager = request.auth  # type: ignore[attr-defined]
    return manager


def bot_or_none(request: HttpRequest) -> Manager | None:
    """A person's token gets a spectator's view, even of their own match."""
    manager = caller(request)
    return manager if isinstance(manager, Manager) and manager.is_bot else None


def count_new_game(request: HttpRequest) -> None:
    """The API and the pages share this limit."""
    address = client_address(request)
    if not NEW_GAMES.allows(address):
        seconds = NEW_GAMES.seconds_to_wait(address)
        raise ApiError("too-fast", f"There have been too many {NEW_GAMES.name} from your network.", seconds)
