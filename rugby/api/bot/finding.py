"""Where a bot's next match comes from."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, ClassVar

from rugby.api.bot.client import AwayError, Client, RefusedError

Account = dict[str, Any]  # as /api/v1/me gives it

# Nothing announces the end of a tournament, so the bot looks this often.
_TOURNAMENT_WAIT_SECONDS = 5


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
    def open(self) -> None:
        competition = self.client.ask(f"competitions/{self.key}/join", self.terms)
        self.say(f"Entered {competition['name']}.")

    def find(self, account: Account) -> bool:
        competition = self.client.ask(f"competitions/{self.key}")
        entrant = next((one for one in competition["entrants"] if one["id"] == competition["you"]), None)
        if entrant is None or competition["status"] == "cancelled":
            self.say(f"{competition['name']} {'was cancelled' if entrant else 'goes on without this bot'}.")
            return False
        if entrant["place"]:
            self.say(
                f"{competition['name']} is over: place {entrant['place']} of {len(competition['entrants'])}."
            )
            return False
        self.client.ask(f"me?after={account['revision']}&wait={_TOURNAMENT_WAIT_SECONDS}")
        return True
