"""Whether the World Series stays a good game over the years, and whether a manager's decisions matter.

Run `.venv/bin/python bench/series.py seasons`, and then with `promotion`. Every match is played by the
engine: a season takes about 400. It exits with 1 if a target is missed.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from random import Random
from statistics import fmean

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from msgspec.structs import replace

from rugby.engine.squad import Pronoun
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.series.world import assistant, numbers, selection, table, training
from rugby.series.world.changes import Cause, ChangeKind
from rugby.series.world.club import Club, ClubUpdate, Division, World
from rugby.series.world.creation import CLUBS, MANAGERS_CLUB, create_world
from rugby.series.world.simulation import Manager, Season, Simulation

SETTLED_FROM = 5  # the season
MOST_DRIFT = 0.75
AGES = (23, 28)
FEWEST_CHAMPIONS = 5
MOST_TITLES = 0.4  # for one club
MOST_TITLES_FOR_A_POLICY = 0.5
SEASONS_TO_GO_UP = 3


class Neglectful(Manager):
    """Picks the best on paper, however tired. Sets no training or rest, spends nothing and signs nobody."""

    def prepare(self, club: Club, rng: Random) -> ClubUpdate:
        club, changes = training.train(club, rng)
        as_if_fresh = club.with_players(replace(player, tiredness=0) for player in club.players)
        return selection.pick(club, assistant.pick(as_if_fresh).travelling), changes

    def line_up(self, club: Club) -> Club:
        return club

    def sign(self, club: Club, world: World) -> World:
        return world


def play(seed: int, count: int) -> list[Season]:
    """The same seasons as `rugby simulate_series --seed`."""
    played = []
    for season in islice(Simulation(create_world(str(seed), Pronoun.HE), str(seed)).seasons(), count):
        played.append(season)
        print(seed, *season.summary().values(), *_policy(season), sep=", ", file=sys.stderr)
    return played


def over_the_years(seed: int, played: list[Season]) -> bool:
    first, settled = played[0].summary(), [season.summary() for season in played[SETTLED_FROM - 1 :]]
    drift = max(abs(row["mean_attribute"] - first["mean_attribute"]) for row in settled)
    ages = [row["mean_age"] for row in settled]
    smallest = min(season.summary()["smallest_squad"] for season in played)
    titles = Counter(row["champion"] for row in settled)
    changes = [change for season in played for change in season.changes]
    entries = len(played) * CLUBS * numbers.TOURNAMENTS
    injuries = sum(c.what is ChangeKind.INJURY and c.after > c.before for c in changes)
    recalls = sum(c.cause is Cause.SHORT_HANDED and c.what is not ChangeKind.KNOCKS for c in changes)
    upper, lower = (fmean(table.strength(c) for s in played for c in s.table(each)) for each in Division)
    print(f"Seed {seed}:")
    print(f"  a club a tournament: {injuries / entries:.2f} injuries, {recalls / entries:.3f} back early")
    print(f"  the divisions' mean strength is {upper:.0f} and {lower:.0f}")
    return all(
        [
            _check(f"mean attribute {first['mean_attribute']}, drifts by {drift:.2f}", drift <= MOST_DRIFT),
            _check(f"mean age {min(ages)} to {max(ages)}", AGES[0] <= min(ages) <= max(ages) <= AGES[1]),
            _check(f"smallest squad {smallest}", smallest >= numbers.TRAVELLING),
            _check(f"{len(titles)} champions", len(titles) >= FEWEST_CHAMPIONS),
            _check(
                f"most titles {max(titles.values())} of {len(settled)}", _top_share(titles) <= MOST_TITLES
            ),
        ]
    )


def policies(played: list[Season]) -> bool:
    """Over all the seeds, since in one world a single club's good years can carry its policy."""
    focuses, signings = (Counter(each) for each in zip(*map(_policy, played), strict=True))
    print(f"Titles in {len(played)} seasons:")
    return all(
        [
            _check(f"by focus {dict(focuses)}", _top_share(focuses) <= MOST_TITLES_FOR_A_POLICY),
            _check(f"by signing rule {dict(signings)}", _top_share(signings) <= MOST_TITLES_FOR_A_POLICY),
        ]
    )


def _policy(season: Season) -> tuple[str, str]:
    """The champion's. Each of the computer's clubs keeps one focus and one signing rule for ever."""
    policy = season.table(Division.FIRST)[0].policy
    return str(policy.focus), str(policy.signing)


def _top_share(titles: Counter[str]) -> float:
    return max(titles.values()) / titles.total()


def promotion(runs: Iterable[int]) -> bool:
    outcomes = []
    for run in runs:
        outcomes.append(_side_by_side(run))
        print(run, *outcomes[-1], sep=", ", file=sys.stderr)
    sensible, neglected = (
        sum(min(places) <= numbers.PROMOTED for places in each) for each in zip(*outcomes, strict=True)
    )
    print(f"Promoted within {SEASONS_TO_GO_UP} seasons, of {len(outcomes)} runs:")
    return all(
        [
            _check(f"sensible {sensible}", 2 * sensible > len(outcomes)),
            _check(f"neglected {neglected}", 2 * neglected < len(outcomes)),
        ]
    )


def _side_by_side(run: int) -> list[list[int]]:
    """Two copies of a starter club in one second division: each one's places until it goes up."""
    model = STARTER_CLUBS[run % len(STARTER_CLUBS)]
    twin = replace(model, squad=replace(model.squad, name="The neglected"))
    managers = {MANAGERS_CLUB: Manager(), MANAGERS_CLUB - 1: Neglectful()}
    seed = f"promotion:{run}"
    series = Simulation(create_world(seed, Pronoun.HE, [model, twin]), seed, managers)
    places: dict[int, list[int]] = {club: [] for club in managers}
    waiting = set(managers)
    while True:
        series.play_division(Division.SECOND)
        for place, club in enumerate(table.standings(series.world.division(Division.SECOND)), start=1):
            if club.id in waiting:
                places[club.id].append(place)
                waiting -= {club.id} if place <= numbers.PROMOTED else set()
        if not waiting or series.world.season == SEASONS_TO_GO_UP:
            return list(places.values())
        series.play_division(Division.FIRST)  # needed only now, to say who comes down
        series.close_season()


def _check(figure: str, met: bool) -> bool:
    print(f"  {figure}{'' if met else '  MISSED'}", flush=True)
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=("seasons", "promotion"))
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    parser.add_argument("--seasons", type=int, default=30, choices=range(SETTLED_FROM, 1000), metavar="N")
    parser.add_argument("--runs", type=int, default=20)
    given = parser.parse_args()
    if given.measure == "promotion":
        return not promotion(range(given.runs))
    met, everything = [], []
    for seed in given.seeds:
        played = play(seed, given.seasons)
        met.append(over_the_years(seed, played))
        everything += played
    return not all([*met, policies(everything)])


if __name__ == "__main__":
    sys.exit(main())
