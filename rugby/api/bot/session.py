"""A run of `rugby bot`: find a match, play it, and again."""

import time
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

from rugby.api.bot import playing
from rugby.api.bot.client import AwayError, Client, RefusedError
from rugby.api.bot.match_sources import Account, Source

# A server that has never answered is more likely a mistyped address than a restart.
_TRIES_AT_FIRST = 5


def run(client: Client, source: Source, coach_name: str, most: float, say: Callable[[str], None]) -> None:
    if not (account := _first_contact(client))["bot"]:
        raise RefusedError(
            "not-a-bot", f"{account['username']} is a person's account, and only a bot's can play."
        )
    played, more = 0, True
    try:
        source.open()
        while played < most and more:
            account = client.ask("me")
            if live := [match["id"] for match in account["matches"]]:
                _play_all(client, live, coach_name, say)
                played += len(live)
                continue
            try:
                more = source.find(account)
            except AwayError as error:
                client.wait_out(error)
    finally:
        source.close()


def _first_contact(client: Client) -> Account:
    for _ in range(_TRIES_AT_FIRST - 1):
        with suppress(AwayError):
            return dict(client.ask_once("me"))
        time.sleep(1)
    return dict(client.ask_once("me"))


def _play_all(client: Client, match_ids: list[str], coach_name: str, say: Callable[[str], None]) -> None:
    """At the same time, since each may have a countdown. The threads are daemons, so Ctrl-C ends them."""
    ended: SimpleQueue[playing.Match | Exception] = SimpleQueue()

    def play(match_id: str) -> None:
        try:
            ended.put(playing.play(client, match_id, coach_name))
        except Exception as error:
            ended.put(error)

    for match_id in match_ids:
        say(f"Playing {client.site}/matches/{match_id}/")
        Thread(target=play, args=[match_id], daemon=True).start()
    for _ in match_ids:
        if isinstance(result := ended.get(), Exception):
            raise result
        say(playing.outcome(result))
