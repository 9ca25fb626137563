"""Command-line options, refused in one line that says what is valid."""

import os
from argparse import ArgumentParser
from collections.abc import Collection
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from django.db import DatabaseError, connection

from rugby.accounts.names import fold
from rugby.clubs.line_up import CannotFieldError, team_sheet
from rugby.clubs.management.base import migrate_if_behind
from rugby.clubs.models import Club
from rugby.engine.rules.edition import Edition, Length
from rugby.engine.rules.editions import LATEST, rules_of
from rugby.engine.squad import Skill, Squad
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.engine.womens_clubs import WOMENS_CLUBS

MOST_MATCHES = 1_000_000
MOST_JOBS = 64
LARGEST_SEED = 2**64 - 1
_CLUBS_LISTED = 40


def number(flag: str, given: object, lowest: int, highest: int) -> int:
    try:
        value = int(str(given))
    except ValueError:
        value = lowest - 1
    if not lowest <= value <= highest:
        raise CommandError(f"{flag} must be a whole number from {lowest} to {highest}, not {given!r}.")
    return value


def choice(flag: str, given: str, valid: Collection[str]) -> str:
    name = given.strip().lower()
    if name not in valid:
        raise CommandError(f"{flag} can't be {given!r}. Choose from: {', '.join(valid)}.")
    return name


def add_sampling(parser: ArgumentParser, matches: int, purpose: str) -> None:
    parser.add_argument("--matches", default=matches, help=f"{purpose} (default {matches}).")
    parser.add_argument("--seed", default=0, help="The same seed plays the same matches (default 0).")
    parser.add_argument("--jobs", default=os.cpu_count() or 1, help="Processes (default: one for each core).")


def sampling(given: dict[str, Any], fewest: int = 2) -> tuple[int, int, int]:
    """The number of matches, the seed and the number of processes."""
    return (
        number("--matches", given["matches"], fewest, MOST_MATCHES),
        number("--seed", given["seed"], -LARGEST_SEED, LARGEST_SEED),
        number("--jobs", given["jobs"], 1, MOST_JOBS),
    )


def add_rules(parser: ArgumentParser) -> None:
    parser.add_argument("--length", default=Length.FULL.value, help="full (the default) or short.")
    parser.add_argument("--edition", default=LATEST.number, help="Of the rules (default: the latest).")


def rules(given: dict[str, Any]) -> Edition:
    edition = number("--edition", given["edition"], 1, LATEST.number)
    try:
        return rules_of(edition, Length(choice("--length", given["length"], list(Length))))
    except ValueError as error:
        raise CommandError(error) from None


def write(path: Path, content: bytes) -> None:
    try:
        path.write_bytes(content)
    except OSError as error:
        raise CommandError(f"Can't write {path}: {error.strerror}.") from None


def skills(flag: str, given: str) -> tuple[Skill, ...]:
    names = ["-".join(name.replace("_", " ").split()) for name in given.split(",") if name.strip()]
    return tuple(Skill(choice(flag, name, list(Skill))) for name in names)


def squad(flag: str, name: str) -> Squad:
    """A stored club as it would line up today, or else a starter club as it is shipped."""
    try:
        if Club._meta.db_table in connection.introspection.table_names():
            migrate_if_behind()
        club = Club.objects.named(name).first()
        stored = list(Club.objects.order_by("pk").values_list("name", flat=True)[:_CLUBS_LISTED])
    except DatabaseError:  # the server has never run here, and simulating needs no database
        club, stored = None, []
    if club is not None:
        try:
            return team_sheet(club).squad
        except CannotFieldError as error:
            raise CommandError(str(error)) from error
    shipped = {starter.squad.name: starter.squad for starter in (*STARTER_CLUBS, *WOMENS_CLUBS)}
    for starter in shipped.values():
        if fold(starter.name) == fold(name):
            return starter
    raise CommandError(
        f"{flag} can't be {name!r}. Choose from: {', '.join(dict.fromkeys([*shipped, *stored]))}."
    )
