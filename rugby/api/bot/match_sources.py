"""Where a bot's next match comes from."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from threading import Lock
from typing import Any, ClassVar

from rugby.api.bot.client import Client, RefusedError, UnreachableError

Account = dict[str, Any]  # as /api/v1/me gives it
Challenge = dict[str, Any]
_TERMS = ("club", "pace", "rated", "length", "knock_out")


@dataclass
class Source:
    default_matches: ClassVar[float] = math.inf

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
    default_matches = 1

    def find(self, account: Account) -> bool:
        self.client.ask_once("matches", self.terms)
        return True


@dataclass
class Lobby(Source):
    _first_posted: Challenge | None = None
    _closed: bool = False
    _lock: Lock = field(default_factory=Lock)  # so that `close` can't miss a challenge that is being posted

    def find(self, account: Account) -> bool:
        with self._lock:
            if self._closed:
                return False
            if invitations := account.get("invitations"):
                self._answer(invitations[-1]["id"])
                return True
            challenge = self._open_challenge([each for each in account["challenges"] if each["public"]])
            if challenge["id"] != self.key:
                self.key = challenge["id"]
                self.say(f"Waiting for a rival: {self.client.site}/challenges/{self.key}/")
        self.client.ask(f"me?after={account['revision']}")
        return True

    def close(self) -> None:
        """Withdraw the challenge, or a person would accept it and find nobody there."""
        with self._lock:
            self._closed = True
            if self.key:
                with suppress(UnreachableError):
                    self._cancel(self.key)

    def _answer(self, challenge_id: str) -> None:
        """Accept a challenge that was sent to this bot. One that can't be played is declined."""
        club = {"club": self.terms.get("club")}
        try:
            self.client.ask_once(f"challenges/{challenge_id}/accept", club)
        except RefusedError:
            with suppress(RefusedError):  # It has been cancelled.
                self.client.ask_once(f"challenges/{challenge_id}/decline", {})

    def _open_challenge(self, listed: list[Challenge]) -> Challenge:
        """One on this run's terms. Any that an earlier run left in the lobby are withdrawn first."""
        if first := self._first_posted:
            same = (each for each in listed if all(each[term] == first[term] for term in _TERMS))
            return next(same, None) or dict(self.client.ask_once("challenges", self.terms))
        for left in listed:
            self._cancel(left["id"])
        self._first_posted = dict(self.client.ask_once("challenges", self.terms))
        return self._first_posted

    def _cancel(self, challenge_id: str) -> None:
        with suppress(RefusedError):  # It has been accepted.
            self.client.ask_once(f"challenges/{challenge_id}", method="DELETE")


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
