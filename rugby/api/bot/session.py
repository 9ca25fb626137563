"""A run of `rugby bot`: find a match, play it, and again.

All of the work is on daemon threads. The main thread only waits, so a signal ends the run at once.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import Event, Lock, Thread

from rugby.api.bot import playing
from rugby.api.bot.client import Client, RefusedError, UnreachableError
from rugby.api.bot.match_sources import Account, Source

# A server that has never answered is more likely a mistyped address than a restart.
_TRIES_AT_FIRST = 5
# On Windows, Ctrl-C can't interrupt a wait, and takes effect only when the wait times out.
_WAKE_SECONDS = 0.2


class Session:
    def __init__(self, client: Client, source: Source, coach_name: str, say: Callable[[str], None]) -> None:
        self._client, self._source, self._coach_name, self._say = client, source, coach_name, say
        self._matches: dict[str, Thread] = {}  # by id, with those that have ended
        self._lock = Lock()
        self._over = Event()
        self._errors: list[Exception] = []

    def run(self, most_matches: float) -> None:
        try:
            self._start_thread(partial(self._find_matches, most_matches))
            while not self._over.wait(_WAKE_SECONDS):
                pass
        finally:
            self._over.set()
            self._source.close()
        if self._errors:
            raise self._errors[0]

    def _find_matches(self, most: float) -> None:
        if not (account := self._first_contact())["bot"]:
            raise RefusedError(
                "not-a-bot", f"{account['username']} is a person's account, and only a bot's can play."
            )
        self._source.open()
        self._start_thread(partial(self._watch_account, account))
        more = True
        while not self._over.is_set():
            account = self._client.ask("me")
            if under_way := self._play_new_matches(account):
                under_way[0].join()
            elif len(self._matches) >= most or not more:
                self._over.set()
            elif not self._over.is_set():
                try:
                    more = self._source.find(account)
                except UnreachableError as error:
                    self._client.wait_out(error)

    def _watch_account(self, account: Account) -> None:
        """A match may begin while another is being played, and its countdown won't wait."""
        while not self._over.is_set():
            try:
                account = self._client.ask_once(f"me?after={account['revision']}")
                self._play_new_matches(account)
            except UnreachableError as error:
                self._over.wait(error.seconds)

    def _play_new_matches(self, account: Account) -> list[Thread]:
        """Returns the threads of all the matches under way."""
        with self._lock:
            for match in account["matches"]:
                if match["id"] not in self._matches and not self._over.is_set():
                    self._say(f"Playing {self._client.site}/matches/{match['id']}/")
                    self._matches[match["id"]] = self._start_thread(partial(self._play, match["id"]))
            return [thread for thread in self._matches.values() if thread.is_alive()]

    def _play(self, match_id: str) -> None:
        self._say(playing.outcome(playing.play(self._client, match_id, self._coach_name)))

    def _start_thread(self, work: Callable[[], None]) -> Thread:
        def run() -> None:
            try:
                work()
            except Exception as error:
                self._errors.append(error)
                self._over.set()

        thread = Thread(target=run, daemon=True)
        thread.start()
        return thread

    def _first_contact(self) -> Account:
        for _ in range(_TRIES_AT_FIRST - 1):
            with suppress(UnreachableError):
                return dict(self._client.ask_once("me"))
            time.sleep(1)
        return dict(self._client.ask_once("me"))
