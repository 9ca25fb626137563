import json
from argparse import ArgumentParser
from itertools import islice
from random import Random
from typing import Any

from django.core.management.base import BaseCommand

from rugby.coaching.simulation import Fixture, play_match
from rugby.competitions.formats.format import Progress
from rugby.competitions.formats.pools_and_cup import FIELD_SIZES, PoolsAndCup, field_for
from rugby.competitions.formats.scores import Score
from rugby.competitions.formats.ties import Tie
from rugby.competitions.invented_clubs import invented_clubs
from rugby.competitions.text_output import print_tournament
from rugby.engine.rules.edition import Length
from rugby.engine.squad import Pronoun, Squad
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.rulebook.management import options


class Command(BaseCommand):
    help = "Play a tournament of pools and cup between the computer's clubs, and show how it went."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        sizes = ", ".join(map(str, FIELD_SIZES))
        parser.add_argument("--clubs", default="12", help=f"The field is filled up to {sizes} (default 12).")
        parser.add_argument("--seed", default="0", help="The same seed plays the same matches (default 0).")
        parser.add_argument("--length", default=Length.SHORT.value, help="short (the default) or full.")
        parser.add_argument("--json", action="store_true", help="Print it all as one line of JSON.")

    def handle(self, **given: Any) -> None:
        size = field_for(options.number("--clubs", given["clubs"], 2, FIELD_SIZES[-1]))
        seed = str(options.number("--seed", given["seed"], -options.LARGEST_SEED, options.LARGEST_SEED))
        length = Length(options.choice("--length", given["length"], list(Length)))
        squads, format = _field(size, seed), PoolsAndCup(size, seed)

        def play(tie: Tie, home: int, away: int) -> Score:
            result = play_match(
                Fixture(
                    squads[home], squads[away], f"{seed}:{tie.key}", knock_out=tie.knock_out, length=length
                )
            )
            points, tries = (result.home.points, result.away.points), (result.home.tries, result.away.tries)
            return Score.of_match(points, tries, result.winner)

        progress, names = format.play_out(play), [squad.name for squad in squads]
        if given["json"]:
            self.stdout.write(json.dumps(_as_json(format, progress, names)))
        else:
            print_tournament(self.stdout, format, progress, names)


def _field(size: int, seed: str) -> list[Squad]:
    rng = Random(f"draw:{seed}")
    clubs = rng.sample(STARTER_CLUBS, min(size, len(STARTER_CLUBS)))
    clubs += islice(invented_clubs(rng, [club.squad.name for club in clubs], Pronoun.HE), size - len(clubs))
    return [club.squad for club in rng.sample(clubs, size)]


def _as_json(format: PoolsAndCup, progress: Progress, names: list[str]) -> dict[str, object]:
    def match(tie: Tie) -> dict[str, object]:
        played = progress.played[tie.key]
        return {
            "home": names[played.clubs[0]],
            "away": names[played.clubs[1]],
            "home_points": played.score.points[0],
            "away_points": played.score.points[1],
            "home_tries": played.score.tries[0],
            "away_tries": played.score.tries[1],
        }

    return {
        "pools": [
            {
                "order": [names[row.club] for row in rows],
                "matches": [match(tie) for tie in format.ties if tie.pool == pool],
            }
            for pool, rows in enumerate(progress.tables)
        ],
        "knock_out": [
            match(tie) | {"round": tie.round - format.pool_rounds, "for_place": tie.for_place}
            for tie in format.ties
            if tie.knock_out
        ],
        "places": [names[club] for club in progress.places],
    }
