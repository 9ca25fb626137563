import json
import os
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from rugby.coaching.calibration.realism import Summary
from rugby.coaching.calibration.significance import Comparison
from rugby.coaching.coaches import COACHES
from rugby.coaching.custom_coaches.loading import CoachError, is_class_name, load
from rugby.coaching.custom_coaches.simulation import play_with_and_without_changes, play_with_custom_coaches
from rugby.coaching.play_counts import PlayCounts
from rugby.coaching.simulation import EndlessMatchError, Fixture, Result, map_in_processes
from rugby.engine.rules.changes import Changes, numbers_of
from rugby.engine.rules.edition import Edition, Length
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.engine.team import Side
from rugby.matches.reviews.json_format import review_as_json
from rugby.rulebook.management import options
from rugby.rulebook.management.display import with_progress
from rugby.rulebook.management.rule_changes import read_changes
from rugby.rulebook.management.simulation_report import (
    Standings,
    print_comparison,
    print_figures,
    print_plays,
)

OWN_COACH = "package.module:Class"
NOT_REFITTED = (
    "The computer's values were fitted to the unchanged rules, so it may not play these at its best."
)
NO_DIFFERENCE = (
    "Every match went just as it did before. This edition or these coaches may not use what was set."
)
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
        parser.add_argument(
            "--set",
            action="append",
            metavar="NAME=VALUE",
            help="Change one of the numbers that `rugby rules` lists, and compare. It may be repeated.",
        )
        parser.add_argument("--plays", action="store_true", help="Show how each of the twelve plays ended.")
        parser.add_argument("--jobs", default="1", help="How many processes to use (default 1).")
        parser.add_argument("--json", action="store_true", help="Print one line of JSON for each match.")
        parser.add_argument("--review", action="store_true", help="With --json, add each match's review.")

    def handle(self, **given: Any) -> None:
        try:
            self._simulate(given)
        except CoachError as error:
            raise CommandError(error) from None
        except EndlessMatchError as error:
            settings = " and ".join(given["set"] or ["these coaches"])
            raise CommandError(f"{error} With {settings}, play hardly ever stops.") from None

    def _simulate(self, given: dict[str, Any]) -> None:
        matches, seed, jobs = options.sampling(given, fewest=1)
        home_coach = _coach("--home-coach", given["home_coach"])
        away_coach = _coach("--away-coach", given["away_coach"])
        home, away = options.squad("--home", given["home"]), options.squad("--away", given["away"])
        rules = options.rules(given)
        changes = read_changes(rules, given["set"] or ())
        if given["plays"] and given["json"]:
            raise CommandError("--plays adds to the tables, so leave out --json.")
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
                changes=changes,
                counts_plays=given["plays"],
            )
            for number in range(matches)
        )
        jobs = min(jobs, matches)
        if given["json"]:
            if changes:
                self.stderr.write(NOT_REFITTED, style_func=str)
            self._print_lines(map_in_processes(play_with_custom_coaches, fixtures, jobs))
            return
        if changes:
            self.stdout.write(_described(changes, rules))
        runs = map_in_processes(play_with_and_without_changes, fixtures, jobs)
        names = f"{home.name} ({home_coach})", f"{away.name} ({away_coach})"
        self._print_tables(with_progress(runs, matches, "Playing"), names, rules.length)

    def _print_lines(self, results: Iterator[Result]) -> None:
        try:
            for result in results:
                self.stdout.write(json.dumps(_line(result)))
            self.stdout.flush()
        except BrokenPipeError:  # the reader, such as `head`, has all that it wants
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

    def _print_tables(
        self, runs: Iterator[tuple[Result, ...]], names: tuple[str, str], length: Length
    ) -> None:
        """Each run is a match's result and, if the rules were changed, its result without the changes."""
        standings, summary, comparison, plays = Standings(), Summary(), Comparison(), PlayCounts()
        any_differed = False
        for result, *unchanged in runs:
            standings.add(result)
            summary.add(result)
            plays.add(result.plays or PlayCounts())
            if unchanged:
                comparison.add(result, *unchanged)
                any_differed |= [result] != unchanged
        standings.print(self.stdout, names)
        if not comparison.changed.matches:
            print_figures(self.stdout, summary, length)
        else:
            print_comparison(self.stdout, comparison, length)
            if not any_differed:
                self.stdout.write(NO_DIFFERENCE)
            self.stdout.write(f"{NOT_REFITTED}\n\n")
        if plays.endings:
            print_plays(self.stdout, plays, summary.matches)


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


def _described(changes: Changes, rules: Edition) -> str:
    before = numbers_of(rules)
    return (
        "".join(f"{name} is {value:g} in place of {before[name].value:g}.\n" for name, value in changes)
        + "\n"
    )


def _line(result: Result) -> dict[str, object]:
    line: dict[str, object] = {"turns": result.turns}
    for side, tally in zip(Side, (result.home, result.away), strict=True):
        counts = {name: getattr(tally, name) for name in JSON_FIELDS}
        line[side.name.lower()] = counts | {"calls": result.calls(side)}
    return line | ({"review": review_as_json(result.review)} if result.review else {})
