"""What extreme legal builds, and the best of a short search, take from the starter clubs.

Run `.venv/bin/python bench/prices.py`. It exits with 1 if any build takes more than the target.
"""

import argparse
import sys
from collections.abc import Sequence
from math import hypot, sqrt
from random import Random
from statistics import fmean

from msgspec.structs import astuple

from bench.squad_builds import BACKS, BENCH, EXTREMES, FORWARDS, SEVEN, Build, Cell, cells
from rugby.clubs import prices
from rugby.clubs.skills import skill_name
from rugby.coaching.calibration.balance import MASTER, TALENTS
from rugby.coaching.simulation import Fixture, play_matches, share_against
from rugby.engine.squad import ATTRIBUTE_NAMES, Skill, Squad
from rugby.engine.starter_clubs import STARTER_CLUBS

TARGET = 0.62
RIVALS = [starter.squad for starter in STARTER_CLUBS]

# What the search can turn up or down: an attribute of the forwards or the backs, the bench, or a skill.
DIALS: list[list[Cell] | Skill] = [
    *(cells(unit, name) for unit in (FORWARDS, BACKS) for name in ATTRIBUTE_NAMES),
    cells(BENCH, *TALENTS),
    *Skill,
]
SPREAD = 2.5  # of each dial in a trial, in attribute points or in holders of a skill
STRIDE = 4.0  # of a round's step, over all the dials together


def share(squad: Squad, matches: int, seed: str, jobs: int = 1) -> float:
    return share_against([(squad, rival) for rival in RIVALS], matches, seed, MASTER, MASTER, jobs)


def turned(start: Squad, settings: Sequence[float]) -> Squad:
    """The squad with each dial turned by its setting, and brought back to the cap."""
    build = Build.like(start)
    shifts, skills = dict(build.shifts), {place: set(held) for place, held in build.skills.items()}
    for dial, setting in zip(DIALS, settings, strict=True):
        if isinstance(dial, Skill):
            # The backs, who handle most, are the first to gain a skill and the last to lose it.
            order = reversed(SEVEN) if setting > 0 else SEVEN
            for place in [p for p in order if (dial in skills[p]) != (setting > 0)][: int(abs(setting))]:
                skills[place] ^= {dial}
        else:
            shifts |= {cell: shifts[cell] + setting for cell in dial if cell in shifts}
    return Build(
        {}, shifts, {place: tuple(sorted(held)) for place, held in skills.items()}, build.size
    ).squad()


def search(start: Squad, rounds: int, trials: int, seed: str, jobs: int = 1) -> Squad:
    """An evolution strategy: play random legal variants once each, then step towards the big winners."""
    rng, settings = Random(seed), [0.0] * len(DIALS)
    for round_ in range(rounds):
        nudges = [[rng.gauss(0, SPREAD) for _ in DIALS] for _ in range(trials)]
        variants = (turned(start, [a + b for a, b in zip(settings, nudge, strict=True)]) for nudge in nudges)
        fixtures = (
            Fixture(variant, RIVALS[trial % len(RIVALS)], f"{seed}:{round_}:{trial}", MASTER, MASTER)
            for trial, variant in enumerate(variants)
        )
        margins = [result.home.points - result.away.points for result in play_matches(fixtures, jobs)]
        usual = fmean(margins)
        slopes = [
            sum((margin - usual) * nudge for margin, nudge in zip(margins, dial, strict=True))
            for dial in zip(*nudges, strict=True)
        ]
        steepness = hypot(*slopes) or 1
        settings = [old + STRIDE * slope / steepness for old, slope in zip(settings, slopes, strict=True)]
    return turned(start, settings)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=480, help="for each build")
    parser.add_argument("--rounds", type=int, default=4, help="of the search")
    parser.add_argument("--trials", type=int, default=480, help="in each round, a match each")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    if min(options.matches, options.rounds, options.trials, options.jobs) < 1:
        parser.error("every number must be at least 1")

    shares: dict[str, float] = {}

    def measure(name: str, squad: Squad) -> None:
        shares[name] = share(squad, options.matches, f"{options.seed}:{name}", options.jobs)
        verdict = "" if shares[name] <= TARGET else "  TOO STRONG"
        print(f"{name:<20}{prices.squad_cost(squad.players):>6}{shares[name]:>8.1%}{verdict}", flush=True)

    print(f"Cap {prices.CAP}; target at most {TARGET:.0%}; standard error {0.5 / sqrt(options.matches):.1%}.")
    print(f"{'build':<20}{'cost':>6}{'share':>8}")
    for name, build in EXTREMES.items():
        measure(name, build.squad())
    leader = max(shares, key=shares.__getitem__)
    found = search(EXTREMES[leader].squad(), options.rounds, options.trials, options.seed, options.jobs)
    measure("best of the search", found)
    print(f'\nThe search began at "{leader}" and ended at ({", ".join(ATTRIBUTE_NAMES)}):')
    for player in found.players:
        values = "".join(f"{value:>3}" for value in astuple(player.attributes))
        print(f"  {player.position:<11}{values}  {', '.join(skill_name(skill) for skill in player.skills)}")
    return int(max(shares.values()) > TARGET)


if __name__ == "__main__":
    sys.exit(main())
