import json
import os
import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from math import sqrt
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from rugby.coaching.calibration.realism import FIGURES, SHORT_FIGURES, Summary
from rugby.coaching.coaches import COACHES
from rugby.coaching.custom_coaches.loading import CoachError, is_class_name, load
from rugby.coaching.custom_coaches.simulation import play_with_own_coaches
from rugby.coaching.simulation import Fixture, Result, in_order
from rugby.engine.rules.edition import Length
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.engine.team import Side
from rugby.matches.reviews.json_format import review_as_json
from rugby.rulebook.management import options
from rugby.rulebook.management.display import amount, print_table, target, with_progress

OWN_COACH = "package.module:Class"
JSON_FIELDS = (
    "points",
    "tries",
    "conversions",
    "penalty_goals",
    "drop_goals",
    "passes",
    "rucks",
    "scrums",
    "lineouts",
    "kicks",
    "penalties_conceded",
    "yellow_cards",
    "red_cards",
    "injuries",
)


class Command(BaseCommand):
    help = "Play many matches, and show the results beside those of real sevens."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        club = STARTER_CLUBS[0].squad.name
        parser.add_argument("--matches", default="200", help="How many to play (default 200).")
        parser.add_argument("--seed", default="0", help="The same seed plays the same matches (default 0).")
        for side in ("home", "away"):
            parser.add_argument(
                f"--{side}", default=club, metavar="CLUB", help=f"A club's name (default {club})."
            )
            parser.add_argument(
                f"--{side}-coach",
                default="computer",
                metavar="COACH",
                help=f"One of: {', '.join(COACHES)}. Or your own, as {OWN_COACH}.",
            )
        options.add_rules(parser)
        parser.add_argument("--jobs", default="1", help="How many processes to use (default 1).")
        parser.add_argument("--json", action="store_true", help="Print one line of JSON for each match.")
        parser.add_argument("--review", action="store_true", help="With --json, add each match's review.")

    def handle(self, **given: Any) -> None:
        try:
            self._simulate(given)
        except CoachError as error:
            raise CommandError(error) from None

    def _simulate(self, given: dict[str, Any]) -> None:
        matches, seed, jobs = options.sampling(given, fewest=1)
        home_coach = _coach("--home-coach", given["home_coach"])
        away_coach = _coach("--away-coach", given["away_coach"])
        home, away = options.squad("--home", given["home"]), options.squad("--away", given["away"])
        rules = options.rules(given)
        if given["review"] and not given["json"]:
            raise CommandError("--review adds to the lines of --json, so give that too.")

        fixtures = (
            Fixture(
                home,
                away,
                f"{seed}:{number}",
                home_coach,
                away_coach,
                edition=rules.number,
                length=rules.length,
                reviewed=given["review"],
            )
            for number in range(matches)
        )
        results = in_order(play_with_own_coaches, fixtures, min(jobs, matches))
        if given["json"]:
            self._print_lines(results)
        else:
            names = f"{home.name} ({home_coach})", f"{away.name} ({away_coach})"
            self._print_tables(with_progress(results, matches, "Playing"), names, rules.length)

    def _print_lines(self, results: Iterator[Result]) -> None:
        try:
            for result in results:
                self.stdout.write(json.dumps(_line(result)))
            self.stdout.flush()
        except BrokenPipeError:  # the reader, such as `head`, has all that it wants
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

    def _print_tables(self, results: Iterator[Result], names: tuple[str, str], length: Length) -> None:
        summary, wins, points = Summary(), Counter[Side | None](), Counter[Side]()
        for result in results:
            summary.add(result)
            wins[result.winner] += 1
            points.update({Side.HOME: result.home.points, Side.AWAY: result.away.points})
        played, drawn = summary.matches, wins[None]
        standings = [
            (
                names[side],
                *map(str, (wins[side], drawn, wins[side.other])),
                f"{(wins[side] + drawn / 2) / played:.1%}",
                f"±{_standard_error(wins[side], drawn, played):.1%}" if played > 1 else "",
                f"{points[side] / played:.1f}",
            )
            for side in Side
        ]
        title = "1 match" if played == 1 else f"{played:,} matches"
        print_table(self.stdout, title, ("", "won", "drawn", "lost", "share", "error", "points"), standings)
        rows = [
            (
                figure.name,
                amount(figure.measure(summary), figure.unit),
                amount(figure.real, figure.unit),
                target(figure.band, figure.unit),
            )
            for figure in (FIGURES if length is Length.FULL else SHORT_FIGURES)
        ]
        print_table(self.stdout, "A match, both sides together", ("", "simulated", "real", "target"), rows)


def _coach(flag: str, given: str) -> str:
    """The name of a built-in coach, or of a class that can be loaded."""
    name = given.strip()
    if name.lower() in COACHES:
        return name.lower()
    # A slip such as "computer:hard" is no module.
    if not is_class_name(name) or name.lower().startswith(("computer:", "always:")):
        raise CommandError(f"{flag} can't be {given!r}. Choose from: {', '.join(COACHES)}, or {OWN_COACH}.")
    load(name)
    return name


def _standard_error(won: int, drawn: int, played: int) -> float:
    """Of the share, where a win is worth 1 and a draw a half."""
    mean, mean_square = (won + drawn / 2) / played, (won + drawn / 4) / played
    return sqrt(max(mean_square - mean**2, 0) / (played - 1))


def _line(result: Result) -> dict[str, object]:
    line: dict[str, object] = {"turns": result.turns}
    for side, tally in zip(Side, (result.home, result.away), strict=True):
        counts = {name: getattr(tally, name) for name in JSON_FIELDS}
        line[side.name.lower()] = counts | {"calls": result.calls(side)}
    return line | ({"review": review_as_json(result.review)} if result.review else {})
