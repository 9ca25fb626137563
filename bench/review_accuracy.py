"""The review's mean accuracy for each level of the computer, and for coaches who are easy to read.

Run `.venv/bin/python bench/review_accuracy.py`.
"""

import argparse
import time
from math import sqrt
from random import Random
from statistics import fmean, stdev

from rugby.coaching.coaches import FIXED_PLANS, LEVELS
from rugby.coaching.simulation import Fixture, play_match
from rugby.engine.starter_clubs import STARTER_CLUBS

COACHES = (*LEVELS, "buttons", "random", *FIXED_PLANS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--matches", type=int, default=20, help="for each coach, against Master, who has no habit"
    )
    matches, rng, began = parser.parse_args().matches, Random(0), time.process_time()
    print(f"{'coach':<18} {'accuracy':>12} {'had a habit':>12}")
    for coach in COACHES:
        reviews = []
        for number in range(matches):
            home, away = rng.sample(STARTER_CLUBS, 2)
            fixture = Fixture(
                home.squad, away.squad, f"accuracy:{number}", coach, "computer:master", reviewed=True
            )
            reviews.append(play_match(fixture).review.sides[0])
        accuracies = [100 * review.accuracy for review in reviews]
        error, read = stdev(accuracies) / sqrt(matches), fmean(review.habit is not None for review in reviews)
        print(f"{coach:<18} {fmean(accuracies):5.1f}% ± {error:3.1f} {read:12.0%}", flush=True)
    seconds = (time.process_time() - began) / (matches * len(COACHES))
    print(f"A match and its review take {1000 * seconds:.0f} ms of CPU.")


if __name__ == "__main__":
    main()
