"""Where a bot's next match comes from."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, ClassVar

from rugby.api.bot.client import AwayError, Client, RefusedError

Account = dict[str, Any]  # as /api/v1/me gives it


@dataclass
class Source:
    usual_matches: ClassVar[float] = math.inf

    client: Client
    say: Callable[[str], None]
    terms: dict[str, Any]  # the body of the request that makes or takes up the offer
    key: str = ""  # the challenge's or the tournament's id

    def open(self) -> None:
        pass

    def find(self, account: Account) -> bool:
        """With no match going, take a step towards one, which may be to wait. False if no more will come.

        A request that makes something is sent once: if its answer is lost, the account shows what it made.
        """
        return False

    def close(self) -> None:
        pass


class Computer(Source):
    usual_matches = 1

    def find(self, account: Account) -> bool:
        self.client.ask_once("matches", self.terms)
        return True


class Lobby(Source):
    def find(self, account: Account) -> bool:
        challenge = next(iter(account["challenges"]), None) or self.client.ask_once("challenges", self.terms)
        if challenge["id"] != self.key:
            self.key = challenge["id"]
            self.say(f"Waiting for a rival: {self.client.site}/challenges/{self.key}/")
        self.client.ask(f"me?after={account['revision']}")
        return True

    def close(self) -> None:
        """Or a person would accept it, and find nobody there."""
        if self.key:
            with suppress(AwayError, RefusedError):
                self.client.ask_once(f"challenges/{self.key}", method="DELETE")


class Invitation(Source):
    def open(self) -> None:
        self.client.ask(f"challenges/{self.key}/accept", self.terms)


class Tournament(Source):
    _revision = -1

    def open(self) -> None:
        competition = self.client.ask(f"competitions/{self.key}/join", self.terms)
        self.say(f"Entered {competition['name']}.")

    def find(self, account: Account) -> bool:
        competition = self.client.ask(f"competitions/{self.key}?after={self._revision}")
        self._revision, name, entrants = competition["revision"], competition["name"], competition["entrants"]
        if competition["status"] == "cancelled" or competition["you"] is None:
            self.say(f"{name} {'was cancelled' if competition['you'] else 'goes on without this bot'}.")
            return False
        if place := next(one["place"] for one in entrants if one["id"] == competition["you"]):
            self.say(f"{name} is over: place {place} of {len(entrants)}.")
            return False
        if competition["ready_by"]:
            # If it has been paused or has kicked off meanwhile, the next revision will say so.
            with suppress(RefusedError):
                self.client.ask(f"competitions/{self.key}/ready", {})
        return True
