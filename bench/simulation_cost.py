"""The CPU that a simulated match between two computers takes, in turn with another checkout.

Run `.venv/bin/python bench/simulation_cost.py FOLDER`, where FOLDER holds another commit of the project.
"""

import argparse
import resource
import subprocess
import sys
import tempfile
from os import environ
from pathlib import Path

HERE = Path(__file__).resolve().parent.parent
WARM_UP = 20  # matches, which fill the caches and whose cost is taken off with that of starting


def seconds(checkout: Path, matches: int, seed: int, data: str) -> float:
    command = [sys.executable, "manage.py", "simulate", "--json", f"--matches={matches}", f"--seed={seed}"]
    variables = environ | {"PYTHONPATH": str(checkout), "RUGBY_DATA_DIR": data}
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, cwd=checkout, env=variables, stdout=subprocess.DEVNULL, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, metavar="FOLDER")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--matches", type=int, default=100, help="in each round (default 100)")
    options = parser.parse_args()
    spent = dict.fromkeys((options.other.resolve(), HERE), 0.0)
    with tempfile.TemporaryDirectory() as data:
        for seed in range(options.rounds):
            for checkout in spent:
                spent[checkout] += seconds(checkout, WARM_UP + options.matches, seed, data)
                spent[checkout] -= seconds(checkout, WARM_UP, seed, data)
    other, own = (1000 * total / (options.rounds * options.matches) for total in spent.values())
    print(f"A match takes {own:.0f} ms here and {other:.0f} ms there: {own / other:.2f} times as much.")


if __name__ == "__main__":
    main()
