"""Matches a CPU second on one core, beside Pokémon Showdown's simulator; Master beside Hard; and memory.

Run `.venv/bin/python bench/engine_speed.py`. It needs Node.js, and installs Showdown in a temporary folder.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from subprocess import PIPE

from rugby.coaching.computer import Computer, Level
from rugby.coaching.simulation import Fixture, play_matches, turns_of
from rugby.engine.legal import has_call
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.engine.team import SIDES

SHOWDOWN = "pokemon-showdown@0.11.11"
TARGETS = {"players": 4.0, "computer": 1.0}  # as multiples of Showdown's battles a second
MASTER_OVER_HARD = 5  # the most CPU that it may take
WARM_UP = 150  # Node.js needs this many to finish compiling
ROUND = 25  # matches

Timing = tuple[float, int]  # CPU seconds, and turns
Player = Callable[[int, int], Timing]  # plays the matches from one number up to another


def fixtures(coach: str, first: int, last: int) -> Iterator[Fixture]:
    """Every pairing of the starter clubs in turn, so that no cache is kinder than it would be in use."""
    clubs = len(STARTER_CLUBS)
    for number in range(first, last):
        home, away = STARTER_CLUBS[number % clubs], STARTER_CLUBS[number // clubs % clubs]
        yield Fixture(home.squad, away.squad, f"bench:{number}", coach, coach)


def play(coach: str, first: int, last: int) -> None:
    deque(play_matches(fixtures(coach, first, last)), maxlen=0)


def timed(coach: str, first: int, last: int) -> Timing:
    before = time.process_time()
    turns = sum(result.turns for result in play_matches(fixtures(coach, first, last)))
    return time.process_time() - before, turns


def in_rounds(players: dict[str, Player], matches: int) -> dict[str, tuple[float, float]]:
    """Each one's matches a second and turns a match. They alternate, as a shared machine's speed drifts."""
    for player in players.values():
        player(matches, matches + WARM_UP)
    timings: dict[str, list[Timing]] = {name: [] for name in players}
    for first in range(0, matches, ROUND):
        for name, player in players.items():
            timings[name].append(player(first, min(first + ROUND, matches)))
    totals = {name: map(sum, zip(*rounds, strict=True)) for name, rounds in timings.items()}
    return {name: (matches / seconds, turns / matches) for name, (seconds, turns) in totals.items()}


def milliseconds_a_call(matches: int) -> dict[Level, float]:
    """For Hard and Master, in turn on the same states, with nothing worked out beforehand."""
    seconds, calls = dict.fromkeys((Level.HARD, Level.MASTER), 0.0), 0
    for fixture in fixtures("computer", 0, matches):
        for state, _ in turns_of(fixture):
            for side in (side for side in SIDES if has_call(state, side)):
                calls += 1
                for level in list(seconds)[:: 1 if calls % 4 < 2 else -1]:  # the second finds warmer caches
                    unread, before = state.copy(), time.process_time()
                    Computer(level).mix(unread, side)
                    seconds[level] += time.process_time() - before
    return {level: 1000 * total / calls for level, total in seconds.items()}


@contextmanager
def showdown() -> Iterator[Player]:
    with tempfile.TemporaryDirectory() as folder:
        install = ["npm", "install", "--silent", "--ignore-scripts", "--omit=optional", "--prefix", folder]
        subprocess.run([*install, SHOWDOWN], check=True)
        command = ["node", str(Path(__file__).with_name("showdown_battles.js"))]
        environment = {**os.environ, "NODE_PATH": str(Path(folder) / "node_modules")}
        with subprocess.Popen(command, env=environment, stdin=PIPE, stdout=PIPE, text=True) as node:

            def battles(first: int, last: int) -> Timing:
                assert node.stdout
                print(first, last, file=node.stdin, flush=True)
                figures = json.loads(node.stdout.readline())
                return figures["seconds"], figures["choices"]

            yield battles


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=300, help="to time of each kind (default 300)")
    parser.add_argument("--no-memory", action="store_true", help="skip the 10,000 matches for memory")
    options = parser.parse_args()
    if hasattr(os, "sched_setaffinity"):  # Node.js inherits the one core
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

    with showdown() as battles:
        players = {"Showdown": battles} | {coach: partial(timed, coach) for coach in TARGETS}
        rates = in_rounds(players, options.matches)
    floor, choices = rates["Showdown"]
    print(f"Showdown            {floor:6.1f} battles a second, {choices:.0f} choices each")
    for coach, target in TARGETS.items():
        rate, turns = rates[coach]
        verdict = "met" if rate / floor >= target else "MISSED"
        print(
            f"{coach + ' v ' + coach:19} {rate:6.1f} matches a second, {turns:.0f} turns each: "
            f"{rate / floor:.2f} x Showdown, target {target:g} x: {verdict}"
        )
    hard, master = milliseconds_a_call(max(options.matches // 15, 1)).values()
    print(
        f"A call takes Hard {hard:.2f} ms and Master {master:.2f}: {master / hard:.2f} x, "
        f"target {MASTER_OVER_HARD} x at most: {'met' if master <= MASTER_OVER_HARD * hard else 'MISSED'}"
    )
    if not options.no_memory:
        for first, last in ((0, 1_000), (1_000, 10_000)):
            play("players", first, last)
            print(f"Peak memory after {last:6,} matches: {peak_megabytes():.1f} MB")


if __name__ == "__main__":
    main()
