"""What each choice in a game plan changes, and the most that any plan takes from the default one.

Run `.venv/bin/python bench/game_plans.py`. It exits with 1 if it misses a target.
"""

import argparse
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import count, pairwise
from math import sqrt
from statistics import fmean, stdev

import numpy as np
from msgspec.structs import asdict, replace

from rugby.coaching.calibration.balance import SQUADS
from rugby.coaching.game_plan import DEFAULT_PLAN, EVERY_PLAN, MOVES, GamePlan, PlannedComputer, Width
from rugby.coaching.simulation import Fixture, turns_of
from rugby.engine import events as ev
from rugby.engine.calls import Kind
from rugby.engine.matchups import MOVE_OF
from rugby.engine.outcomes import PassStyle
from rugby.engine.state import Moment
from rugby.engine.team import Side

MOST_TAKEN = 0.58
VISIBLE = 4  # standard errors
DEFAULTS = asdict(DEFAULT_PLAN)
CHOICES = [
    (name, choice) for name, usual in DEFAULTS.items() for choice in type(usual) if choice is not usual
]
# Each round of the race keeps half of the plans. The last few then start afresh in the final.
ROUNDS, FINALISTS = 6, 3
# How far, as shares of the win, a choice is expected to matter, and a plan to differ from its choices' sum.
USUAL_CHOICE, USUAL_REST, A_MATCH = 0.03, 0.01, 0.49

Counts = Counter[str]
FIGURES: dict[str, tuple[str, Callable[[Counts, str], float]]] = {
    "width": ("% of moves", lambda seen, width: 100 * seen[MOVES[Width(width)]] / max(seen["in hand"], 1)),
    "kicking": ("kicks a match", lambda seen, _: seen[Kind.KICK_LONG] + seen[Kind.KICK_SHORT]),
    "offloading": ("offloads a match", lambda seen, _: seen["offloads"]),
    "defence": ("% of defences", lambda seen, kind: 100 * seen[kind] / max(seen["defences"], 1)),
    "bench": ("minute of the first change", lambda seen, _: seen["first change"] / 60),
}


def play(plan: GamePlan, seed: str, number: int) -> tuple[float, Counts]:
    """The plan's share of one match against the default, with the same club, and how its side played."""
    side, squad = Side(number % 2), SQUADS[number // 2 % len(SQUADS)]
    coaches = (
        (PlannedComputer(plan), PlannedComputer())
        if side is Side.HOME
        else (PlannedComputer(), PlannedComputer(plan))
    )
    turns, seen = list(turns_of(Fixture(squad, squad, f"{seed}:{number}"), coaches)), Counts()
    last = turns[-1][0]
    seen["first change"] = last.elapsed
    for (before, _), (after, events) in pairwise(turns):
        for event in events:
            match event:
                case ev.Revealed(call=call, reply=reply) if reply and before.moment is Moment.BALL_IN_HAND:
                    if event.side is side:
                        seen.update({"in hand", call.kind, MOVE_OF[call.kind]})
                    else:
                        seen.update(("defences", reply.kind))
                case ev.Passed(style=PassStyle.OFFLOAD | PassStyle.DUMP_OFF) if event.side is side:
                    seen["offloads"] += 1
                case ev.Replaced(injury=False) if event.side is side:
                    seen["first change"] = min(seen["first change"], after.elapsed)
    return 0.5 if last.winner is None else float(last.winner is side), seen


def error_of(values: list[float]) -> float:
    return stdev(values) / sqrt(len(values))


def styles(matches: int, seed: str) -> bool:
    """Each choice alone, beside the default plan."""
    usual, all_visible = [play(DEFAULT_PLAN, f"{seed}:style", n)[1] for n in range(matches)], True
    for name, choice in CHOICES:
        plan, (words, measure) = replace(DEFAULT_PLAN, **{name: choice}), FIGURES[name]
        before = [measure(seen, choice) for seen in usual]
        after = [measure(play(plan, f"{seed}:style:{choice}", n)[1], choice) for n in range(matches)]
        apart = abs(fmean(after) - fmean(before)) / np.hypot(error_of(before), error_of(after))
        all_visible &= apart >= VISIBLE
        print(
            f"{name + ' ' + choice:18} {words:26} {fmean(before):5.1f} -> {fmean(after):5.1f}"
            f"  ({apart:.0f} standard errors)",
            flush=True,
        )
    return all_visible


def estimates(shares: dict[GamePlan, list[float]]) -> tuple[dict[GamePlan, float], list[float]]:
    """Each plan's share, and what each of `CHOICES` adds.

    A plan's own few matches say little, so it is also judged by those of all plans that share its choices.
    """
    made = np.array([[getattr(plan, name) is choice for name, choice in CHOICES] for plan in shares], float)
    matches = np.array([len(own) for own in shares.values()])
    above_half = np.array([fmean(own) - 0.5 for own in shares.values()])
    trust = 1 / (USUAL_REST**2 + A_MATCH**2 / matches)
    pull = np.eye(len(CHOICES)) / USUAL_CHOICE**2
    adds = np.linalg.solve(made.T * trust @ made + pull, made.T * trust @ above_half)
    rest = (above_half - made @ adds) * trust * USUAL_REST**2
    return dict(zip(shares, (0.5 + made @ adds + rest).tolist(), strict=True)), adds.tolist()


def race(matches: int, seed: str) -> list[GamePlan]:
    """Successive halving. The first round, which judges every plan, has half of the matches."""
    numbers: Iterator[int] = count()
    shares: dict[GamePlan, list[float]] = defaultdict(list)
    left = [plan for plan in EVERY_PLAN if plan != DEFAULT_PLAN]
    for budget in (matches / 2, *[matches / 2 / (ROUNDS - 1)] * (ROUNDS - 1)):
        each = 2 * max(round(budget / len(left) / 2), 1)  # at both ends
        for plan in left:
            shares[plan] += [play(plan, f"{seed}:race", next(numbers))[0] for _ in range(each)]
        print(f"{len(left)} plans played {each} matches each", flush=True)
        likely, adds = estimates(shares)
        left = sorted(left, key=likely.__getitem__, reverse=True)[: len(left) // 2]
    for (name, choice), added in zip(CHOICES, adds, strict=True):
        print(f"{name + ' ' + choice:18} adds {100 * added:+.1f} points")
    return left[:FINALISTS]


def final(plans: list[GamePlan], matches: int, seed: str) -> bool:
    """On fresh seeds, since the race's winners were also its luckiest."""
    best = 0.0
    for place, plan in enumerate(plans):
        shares = [play(plan, f"{seed}:final:{place}", number)[0] for number in range(matches)]
        words = ", ".join(
            f"{name} {choice}" for name, choice in asdict(plan).items() if choice is not DEFAULTS[name]
        )
        print(f"{fmean(shares):.1%} ± {100 * error_of(shares):.1f}: {words}", flush=True)
        best = max(best, fmean(shares))
    return best <= MOST_TAKEN


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--style", type=int, default=80, help="matches for each choice (default 80)")
    parser.add_argument("--race", type=int, default=6400, help="matches in all (default 6400)")
    parser.add_argument("--final", type=int, default=1000, help="matches for each finalist (default 1000)")
    parser.add_argument("--seed", default="0")
    options = parser.parse_args()
    seed = f"plans:{options.seed}"
    if not styles(options.style, seed):
        sys.exit("MISSED: a choice changes too little to be seen.")
    if not final(race(options.race, seed), options.final, seed):
        sys.exit(f"MISSED: a plan takes more than {MOST_TAKEN:.0%} from the default.")


if __name__ == "__main__":
    main()
