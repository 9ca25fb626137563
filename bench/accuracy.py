"""The review's mean accuracy for each level of the computer, and the CPU that a review takes.

Run `.venv/bin/python bench/accuracy.py`.
"""

import argparse
import time
from collections import defaultdict
from itertools import combinations, cycle, islice, pairwise
from math import sqrt
from random import Random
from statistics import fmean, stdev

from rugby.coaching.coaches import LEVELS
from rugby.coaching.review.choices import CalledTurn
from rugby.coaching.review.review import review
from rugby.coaching.simulation import Fixture, turns_of
from rugby.engine.starter_clubs import STARTER_CLUBS

COACHES = (*LEVELS, "random")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--matches", type=int, default=20, help="for each coach, who meets the others in turn"
    )
    matches = parser.parse_args().matches * len(COACHES) // 2
    rng, callings, seconds = Random(0), defaultdict(list), []
    for number, coaches in enumerate(islice(cycle(combinations(COACHES, 2)), matches)):
        home, away = rng.sample(STARTER_CLUBS, 2)
        played = list(turns_of(Fixture(home.squad, away.squad, f"accuracy:{number}", *coaches)))
        turns = [
            CalledTurn(state, shown.call, shown.reply) for (state, _), (_, (shown, *_)) in pairwise(played)
        ]
        last, began = played[-1][0], time.process_time()
        sides = review(turns, last, last.winner).sides
        seconds.append(time.process_time() - began)
        for coach, calling in zip(coaches, sides, strict=True):
            callings[coach].append(calling)

    print(f"{'coach':<16} {'accuracy':>14} {'gave away':>10} {'had a habit':>12}")
    for coach in COACHES:
        accuracies = [100 * calling.accuracy for calling in callings[coach]]
        error = stdev(accuracies) / sqrt(len(accuracies))
        given = fmean(100 * calling.given_away for calling in callings[coach])
        read = fmean(calling.habit is not None for calling in callings[coach])
        print(f"{coach:<16} {fmean(accuracies):7.1f}% ± {error:3.1f} {given:10.0f} {read:12.0%}")
    print(f"A review takes {1000 * fmean(seconds):.0f} ms of CPU, over {matches} matches.")


if __name__ == "__main__":
    main()
