"""Whether the World Series stays a good game over the years, and whether a manager's decisions matter.

Run `.venv/bin/python bench/series.py seasons`, and then with `careers`. Every match is played by the
engine: a season takes about 400. It exits with 1 if a target is missed.
"""

import argparse
import gc
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean, stdev

from msgspec import Struct
from msgspec.structs import replace

from bench.series_managers import Neglectful, Shrewd
from rugby.engine.squad import Pronoun
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.series.world import board, numbers, table
from rugby.series.world.board import Verdict
from rugby.series.world.changes import Cause, ChangeKind
from rugby.series.world.club import Division
from rugby.series.world.creation import CLUBS, FIRST_CLUB, create_world
from rugby.series.world.new_players import PlayerGenerator
from rugby.series.world.simulation import Manager, Season, Simulation

SETTLED_FROM = 5  # the season
MOST_DRIFT = 0.75
AGES = (23, 28)
FEWEST_CHAMPIONS = 5
MOST_TITLES = 0.4  # for one club
MOST_TITLES_FOR_A_POLICY = 0.5
CAREER_SEASONS = 5
MOST_DISMISSED = 0.2
CLEARLY = 2  # standard errors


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


class Career(Struct):
    ranks: list[int] = []  # each season's place of 24, the first division's clubs first
    dismissed_in: int | None = None  # the first such season


def side_by_side(seed: int) -> dict[str, Career]:
    """Three copies of one starter club in one series, so that each manager meets the same clubs and market.

    The assistant signs before the shrewd manager. One who is dismissed stays with the club, so that all five
    seasons can be compared.
    """
    managers = {"neglectful": Neglectful(), "assistant": Manager(), "shrewd": Shrewd()}
    ids = {name: FIRST_CLUB - behind for behind, name in enumerate(managers)}
    model = STARTER_CLUBS[seed % len(STARTER_CLUBS)]
    players = tuple(PlayerGenerator(0, Random(seed)).varied(model.squad.players))
    copies = [replace(model, squad=replace(model.squad, name=name, players=players)) for name in managers]
    world = create_world(f"careers:{seed}", Pronoun.HE, copies)
    series = Simulation(world, f"careers:{seed}", {ids[name]: each for name, each in managers.items()})
    results = {name: Career() for name in managers}
    for season in range(1, CAREER_SEASONS + 1):
        theirs = {series.world.clubs[club_id].division for club_id in ids.values()}
        for division in Division:
            if season < CAREER_SEASONS or division in theirs:
                series.play_division(division)
        for name, result in results.items():
            club = series.world.clubs[ids[name]]
            place = table.place_of(club, series.world.division(club.division))
            result.ranks.append(place + numbers.DIVISION_SIZE * (club.division is Division.SECOND))
            if (
                board.after_season(club.board, club.target, place, may_dismiss=True).verdict
                is Verdict.DISMISSED
            ):
                result.dismissed_in = result.dismissed_in or season
        if season < CAREER_SEASONS:
            series.close_season()
    return results


def careers(seeds: Iterable[int]) -> bool:
    results: dict[str, list[Career]] = defaultdict(list)
    for seed in seeds:
        for name, career in side_by_side(seed).items():
            results[name].append(career)
            print(seed, name, *career.ranks, f"dismissed in {career.dismissed_in}", sep=", ", file=sys.stderr)
    count = len(results["shrewd"])
    dismissed = {name: sum(bool(each.dismissed_in) for each in runs) for name, runs in results.items()}
    pairs = list(zip(results["assistant"], results["shrewd"], strict=True))
    gains = [fmean(assisted.ranks) - fmean(shrewd.ranks) for assisted, shrewd in pairs]
    error = stdev(gains) / sqrt(count)
    print(f"{count} careers of {CAREER_SEASONS} seasons:")
    for name in ("assistant", "shrewd"):
        by_season = [fmean(ranks) for ranks in zip(*(each.ranks for each in results[name]), strict=True)]
        promoted = sum(min(each.ranks) <= numbers.DIVISION_SIZE for each in results[name])
        print(f"  {name}: mean places", *(f"{rank:.1f}" for rank in by_season), f"; {promoted} go up")
    return all(
        [
            _check(f"neglectful dismissed in {dismissed['neglectful']}", 2 * dismissed["neglectful"] > count),
            *(
                _check(f"{name} dismissed in {dismissed[name]}", dismissed[name] <= MOST_DISMISSED * count)
                for name in ("assistant", "shrewd")
            ),
            _check(
                f"shrewd finishes {fmean(gains):.1f} ± {error:.1f} places higher, "
                f"and higher in {sum(gain > 0 for gain in gains)}",
                fmean(gains) > CLEARLY * error,
            ),
        ]
    )


def _check(figure: str, met: bool) -> bool:
    print(f"  {figure}{'' if met else '  MISSED'}", flush=True)
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=("seasons", "careers"))
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    parser.add_argument("--seasons", type=int, default=30, choices=range(SETTLED_FROM, 1000), metavar="N")
    parser.add_argument("--runs", type=int, default=20, choices=range(2, 1000), metavar="N")
    given = parser.parse_args()
    gc.set_threshold(50_000, 20, 100)  # A match makes many short-lived objects, and no cycles.
    if given.measure == "careers":
        return not careers(range(1, given.runs + 1))
    met, everything = [], []
    for seed in given.seeds:
        played = play(seed, given.seasons)
        met.append(over_the_years(seed, played))
        everything += played
    return not all([*met, policies(everything)])


if __name__ == "__main__":
    sys.exit(main())
