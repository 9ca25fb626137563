"""The CPU of a step of `rugby.env`, against that of the engine's turn and figures for the same calls.

Run `.venv/bin/python bench/env_step.py`. It exits with 1 if the target is missed.
"""

import argparse
import sys
from random import Random
from time import process_time
from unittest import mock

from rugby.engine.button_figures import button_figures
from rugby.engine.turn import play_turn
from rugby.env import environment, parallel_env

TARGET = 1.5


def record(env, seed: int):
    """A match of random legal actions: those, and all that the engine was given for each turn."""
    rng, steps = Random(seed), []
    observations, _ = env.reset(seed)
    with mock.patch.object(environment, "play_turn", wraps=play_turn) as engine:
        while env.agents:
            steps.append(
                {a: rng.choice(seen["action_mask"].nonzero()[0]) for a, seen in observations.items()}
            )
            observations, *_ = env.step(steps[-1])
    return steps, [call.args for call in engine.call_args_list]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=100)
    env, stepping, playing, turns = parallel_env(), 0.0, 0.0, 0
    for seed in range(parser.parse_args().matches):
        steps, given = record(env, seed)  # This also fills the engine's caches, for both alike.
        turns += len(steps)

        env.reset(seed)
        start = process_time()
        for actions in steps:
            env.step(actions)
        stepping += process_time() - start

        env.reset(seed)
        dice, start = env._dice, process_time()
        for before, calls, orders, _ in given:
            state, _ = play_turn(before, calls, orders, dice)
            if not state.over:
                button_figures(state)
        playing += process_time() - start
    step, turn = 1000 * stepping / turns, 1000 * playing / turns
    print(f"A step takes {step:.2f} ms, and the engine's turn and figures {turn:.2f} ms.")
    print(f"That is {step / turn:.2f} times as much, and the target is at most {TARGET}.")
    sys.exit(step / turn > TARGET)


if __name__ == "__main__":
    main()
