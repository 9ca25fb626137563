"""Chooses daily challenges as the worker does, and measures each on dice that had no part in choosing it.

    .venv/bin/python bench/daily.py --days 60 --jobs 2

It fails if, on any day, a coach who follows the scouting wins less than 25 points more often than one who
ignores it, or that coach doesn't win with the day's own dice. The same seed gives the same figures.
"""

import argparse
import os
import sys
import time
from collections import Counter
from datetime import date, timedelta
from functools import partial
from itertools import count
from multiprocessing import get_context
from random import Random
from statistics import fmean, median
from typing import NamedTuple

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from rugby.coaching.values.payoff_matrix import PayoffMatrix  # noqa: E402
from rugby.engine.dice import seed_hash  # noqa: E402
from rugby.engine.legal import replies  # noqa: E402
from rugby.practice.coaches import MixingCoach, ScoutingCoach, calls_on_buttons  # noqa: E402
from rugby.practice.daily import fallbacks, selection, words  # noqa: E402
from rugby.practice.daily.play_outs import CALLS, choose_dice, on_days_dice, on_fresh_dice  # noqa: E402
from rugby.practice.daily.situations import Candidate  # noqa: E402

FIRST_DAY = date(2027, 1, 1)


class BestMix(MixingCoach):
    """A second coach who ignores the scouting, with the mix of calls that can't be exploited."""

    def call(self, state, side, rng):
        if not replies(state):
            return super().call(state, side, rng)
        own = PayoffMatrix.of(state, every_call=False).seen_by(side)
        return rng.choices(own.calls, own.best_mix)[0]


class Day(NamedTuple):
    chosen: Candidate
    seconds: float
    longest_step: float
    scouting: float
    mixing: float
    best_mix: float
    calls: list[int]
    has_a_way_through: bool


def measure(options, day):
    base, search, steps = f"{options.seed}:{day}", selection.Search(), []
    while isinstance(search, selection.Search):
        began = time.process_time()
        search = selection.advance(selection.objective_on(day), base, search)
        steps.append(time.process_time() - began)
    situation, numbers, began = search.situation, count(), time.process_time()
    seed, _ = choose_dice(situation, lambda: seed_hash(f"{base}:dice:{next(numbers)}"))
    steps[-1] += time.process_time() - began

    def play(coach, times):
        return [on_fresh_dice(situation, coach, f"fresh:{base}:{number}") for number in range(times)]

    scouting, mixing = (
        play(one, options.play_outs) for one in (ScoutingCoach(situation.habits), MixingCoach())
    )
    wins = [
        fmean(one.won for one in each) for each in (scouting, mixing, play(BestMix(), options.play_outs // 4))
    ]
    again = on_days_dice(situation, ScoutingCoach(situation.habits, calls_on_buttons), seed, Random(0))
    return Day(search, sum(steps), max(steps), *wins, [one.calls for one in scouting + mixing], again.won)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--days", type=int, default=60)
    parser.add_argument("--play-outs", type=int, default=600, help="for each coach on each day")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--write-fallbacks", action="store_true", help="keep these days as the fallbacks")
    options, days = parser.parse_args(), []
    dates = [FIRST_DAY + timedelta(days=number) for number in range(options.days)]
    with get_context("spawn").Pool(options.jobs) as pool:
        for day in pool.imap(partial(measure, options), dates):
            days.append(day)
            situation = day.chosen.situation
            print(
                f"{day.scouting:4.0%} against {day.mixing:4.0%}, chosen in {day.seconds:4.1f} s.",
                words.headline(situation),
                words.scouting_report(situation)[0],
                flush=True,
            )
    gaps, calls = [day.scouting - day.mixing for day in days], [made for day in days for made in day.calls]
    met = sum(gap >= selection.TARGET for gap in gaps), sum(day.has_a_way_through for day in days)
    print(f"\nDays with a gap of 25 points: {met[0]} of {len(days)}. With a winning way through: {met[1]}.")
    print(f"The gap in points: least {100 * min(gaps):.0f}, mean {100 * fmean(gaps):.0f}.")
    for name in ("scouting", "mixing", "best_mix"):
        print(f"Wins by {name}: {fmean(getattr(day, name) for day in days):.0%}")
    print(
        f"Calls: median {median(calls):.0f}, and {fmean(made < CALLS.stop for made in calls):.0%} at most 12."
    )
    seconds = [day.seconds for day in days]
    print(f"CPU seconds to choose: mean {fmean(seconds):.1f}, most {max(seconds):.1f}.", end=" ")
    print(f"The longest step took {max(day.longest_step for day in days):.1f}.")
    print("Objectives:", dict(Counter(day.chosen.objective.value for day in days)))
    if min(met) < len(days):
        sys.exit("A target was missed.")
    if options.write_fallbacks:
        fallbacks.write(day.chosen for day in days)


if __name__ == "__main__":
    main()
