import json
from argparse import ArgumentParser
from itertools import islice
from typing import Any

from django.core.management.base import BaseCommand

from rugby.engine.squad import Pronoun
from rugby.rulebook.management import options
from rugby.rulebook.management.display import print_table
from rugby.series.world import numbers
from rugby.series.world.club import Division
from rugby.series.world.creation import create_world
from rugby.series.world.simulation import Season, Simulation

MOST_SEASONS = 1000
_SUMMARY = """{champion} win season {season}.
Mean attribute {mean_attribute}, mean age {mean_age}, smallest squad {smallest_squad}.

"""


class Command(BaseCommand):
    help = "Play a World Series with no person in it, and show each season as it ends."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--seasons", default="1", help="Each is about 400 matches (default 1).")
        parser.add_argument("--seed", default="0", help="The same seed plays the same seasons (default 0).")
        parser.add_argument("--json", action="store_true", help="Print one line of JSON for each season.")

    def handle(self, **given: Any) -> None:
        count = options.number("--seasons", given["seasons"], 1, MOST_SEASONS)
        seed = str(options.number("--seed", given["seed"], -options.LARGEST_SEED, options.LARGEST_SEED))
        for season in islice(Simulation(create_world(seed, Pronoun.HE), seed).seasons(), count):
            if given["json"]:
                self.stdout.write(json.dumps(season.summary()))
            else:
                self._show(season)
            self.stdout.flush()

    def _show(self, season: Season) -> None:
        for division in Division:
            rows = [
                (
                    f"{place:2} {club.name}",
                    club.style.replace("-", " "),
                    _places(club.places),
                    str(club.points),
                    _fate(division, place),
                )
                for place, club in enumerate(season.table(division), start=1)
            ]
            title = f"Season {season.world.season}, {division.name.lower()} division"
            print_table(self.stdout, title, ("", "style", "places", "points", ""), rows)
        self.stdout.write(_SUMMARY.format(**season.summary()))


def _places(places: tuple[int, ...]) -> str:
    return " ".join(f"{place:2}" for place in places)


def _fate(division: Division, place: int) -> str:
    if division is Division.SECOND:
        return "up" if place <= numbers.PROMOTED else ""
    return "down" if place > numbers.DIVISION_SIZE - numbers.PROMOTED else ""
