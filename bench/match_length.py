"""How many turns a match has at each length, how long they take to watch, and so how long it lasts.

Run `.venv/bin/python bench/match_length.py`. It exits with 1 if a short match has more turns than the target.
"""

import argparse
import sys
from itertools import pairwise
from statistics import fmean, stdev

from rugby.coaching.key_moments import key_moment
from rugby.coaching.simulation import Fixture, turns_of
from rugby.engine.legal import has_call
from rugby.engine.rules.edition import Length
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.engine.team import Side
from rugby.matches.play import timing

MOST_SHORT_TURNS = 35
SECONDS_A_CALL = 6  # an assumption: no person has been timed
COACH = "computer:medium"


def measure(number: int, length: Length) -> tuple[int, float, int, int]:
    """One match's turns and seconds of animation, and the home side's calls and key moments."""
    home, away = (STARTER_CLUBS[(number + step) % len(STARTER_CLUBS)].squad for step in (0, 5))
    turns = list(turns_of(Fixture(home, away, f"length {number}", COACH, COACH, length=length)))
    states = [state for state, _ in turns]
    return (
        len(turns) - 1,
        sum(timing.seconds_to_watch(events) for _, events in turns[1:]),
        sum(has_call(state, Side.HOME) for state in states),
        sum(key_moment(*pair, Side.HOME) is not None for pair in pairwise(states)),
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=40)
    matches = parser.parse_args().matches
    mean_turns = {}
    for length in Length:
        turns, seconds, calls, stops = zip(*(measure(n, length) for n in range(matches)), strict=True)
        mean_turns[length], thinking = fmean(turns), SECONDS_A_CALL * fmean(calls)
        print(
            f"{length}: {fmean(turns):.1f} ± {stdev(turns) / matches**0.5:.1f} turns,",
            f"{fmean(calls):.0f} calls, {fmean(stops):.0f} key moments, {fmean(seconds):.0f} s of animation,",
            f"{(fmean(seconds) + thinking) / 60:.1f} minutes at {SECONDS_A_CALL} s a call",
        )
    return int(mean_turns[Length.SHORT] > MOST_SHORT_TURNS)


if __name__ == "__main__":
    sys.exit(main())
