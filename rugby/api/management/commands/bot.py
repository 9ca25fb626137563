import os
import re
import signal
import sys
from argparse import ArgumentParser
from typing import Any
from urllib.parse import urlsplit

from django.core.management.base import BaseCommand, CommandError

from rugby.api.bot import match_sources, session
from rugby.api.bot.client import Client, RefusedError, UnreachableError
from rugby.coaching.computer import Level
from rugby.coaching.custom_coaches.loading import CoachError, load
from rugby.engine.rules.edition import Length

TOKEN_VARIABLE = "RUGBY_TOKEN"
_LINK = re.compile(r"/(challenges|competitions)/([a-z0-9]+)/?\Z")


class Command(BaseCommand):
    help = "Play on a server as a bot, with a coach of your own. Matches that it has going come first."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("url", help="The game's address, such as http://127.0.0.1:8000.")
        parser.add_argument(
            "--token", help=f"The bot's. Or set {TOKEN_VARIABLE}, which other users can't see."
        )
        parser.add_argument("--coach", required=True, metavar="package.module:Class")
        rival = parser.add_mutually_exclusive_group()
        rival.add_argument("--level", choices=list(map(str, Level)), help="Of the computer (default medium).")
        rival.add_argument("--lobby", action="store_true", help="Post challenges, and play whoever accepts.")
        rival.add_argument("--join", metavar="LINK", help="Accept this challenge, or enter this tournament.")
        parser.add_argument(
            "--matches", type=int, help="Stop after so many (default 1 against the computer)."
        )
        parser.add_argument("--club", help="The bot's club, by name.")
        parser.add_argument("--length", choices=list(map(str, Length)), help="Of the matches (default full).")
        parser.add_argument("--rated", action="store_true", help="With --lobby, post rated challenges.")

    def run_from_argv(self, argv: list[str]) -> None:
        # By default SIGTERM ends Python on the spot, which would leave the bot's challenge in the lobby.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(128 + signal.SIGTERM))
        super().run_from_argv(argv)

    def handle(self, **given: Any) -> None:
        client = Client(_site(given["url"]), _token(given["token"]), self._say)
        source = self._source(client, given)
        if (matches := given["matches"]) is not None and matches < 1:
            raise CommandError(f"--matches must be 1 or more, not {matches}.")
        try:
            load(given["coach"])
            session.Session(client, source, given["coach"], self._say).run(matches or source.default_matches)
        except (UnreachableError, CoachError, RefusedError) as error:
            raise CommandError(error) from None
        except KeyboardInterrupt:
            raise CommandError("Stopped. Run it again to carry on with any match.", returncode=130) from None

    def _source(self, client: Client, given: dict[str, Any]) -> match_sources.Source:
        if given["rated"] and not given["lobby"]:
            raise CommandError("--rated goes only with --lobby.")
        terms = {name: given[name] for name in ("club", "length", "level", "rated") if given[name]}
        if not given["join"]:
            source = match_sources.Lobby if given["lobby"] else match_sources.Computer
            return source(client, self._say, terms)
        if not (link := _LINK.search(given["join"].strip())):
            raise CommandError("--join takes the link of a challenge or of a tournament.")
        if given["length"]:
            raise CommandError("--length doesn't go with --join: whoever made the link has chosen it.")
        kind = match_sources.Invitation if link[1] == "challenges" else match_sources.Tournament
        return kind(client, self._say, terms, link[2])

    def _say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()


def _site(url: str) -> str:
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid or not re.fullmatch(r"[!-~]+", url):
        raise CommandError(f"{url!r} isn't an address such as http://127.0.0.1:8000.")
    return f"{parts.scheme}://{parts.netloc}"


def _token(given: str | None) -> str:
    if not (token := (given or os.environ.get(TOKEN_VARIABLE, "")).strip()):
        raise CommandError(f"Give the bot's token with --token, or in {TOKEN_VARIABLE}.")
    if not re.fullmatch(r"[!-~]+", token):
        raise CommandError("That isn't a token: one has only letters, digits and an underscore.")
    return token
