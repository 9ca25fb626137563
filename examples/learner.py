"""Learns by playing itself, with a natural policy gradient. Run: python examples/learner.py [MATCHES]"""

import sys

import numpy as np

from rugby.env import ACTIONS, PolicyCoach, parallel_env

KINDS = np.array([action.partition(":")[0] for action in ACTIONS])
KIND_OF_ACTION = KINDS[:, None] == np.unique(KINDS)
ROUNDS, STEP, DISCOUNT = 5, 1.5, 0.7


def features(seen):
    """A row for each action: its kind, and its six figures, which count apart in attack and in defence."""
    figures, (attacking, *_) = np.split(seen["observation"], [6 * len(ACTIONS)])
    figures = figures.reshape(-1, 6)
    return np.hstack([figures * attacking, figures * (1 - attacking), KIND_OF_ACTION])


def train(matches):
    env, rng = parallel_env(length="short"), np.random.default_rng(0)
    seen, _ = env.reset(seed=0)
    weights = np.zeros(features(seen["home"]).shape[1])
    for _ in range(ROUNDS):
        rows, returns = [], []
        for _ in range(matches // ROUNDS):
            (seen, _), turns, lead = env.reset(), [], 0
            while env.agents:
                actions, row = {}, 0
                for agent, sign in (("home", 1), ("away", -1)):
                    table = features(seen[agent])
                    chances = np.exp(table @ weights) * seen[agent]["action_mask"]
                    actions[agent] = rng.choice(len(ACTIONS), p=chances / chances.sum())
                    row += sign * (table[actions[agent]] - chances @ table / chances.sum())
                seen, rewards, _, _, infos = env.step(actions)
                before, lead = lead, np.subtract(*infos["home"]["score"])
                turns.append((row, rewards["home"] + lead - before))  # Points come sooner than the result.
            to_come = 0
            for row, gain in reversed(turns):
                to_come = gain + DISCOUNT * to_come
                rows.append(row)
                returns.append(to_come)
        x = np.array(rows)  # What each departure from the usual action gained, by ridge regression.
        weights += STEP * np.linalg.solve(x.T @ x + 20 * np.eye(len(weights)), x.T @ returns)
    return weights


class Learner(PolicyCoach):
    def __init__(self):
        self.weights = np.load("learner.npy")

    def act(self, observation):
        return np.where(observation["action_mask"], features(observation) @ self.weights, -np.inf).argmax()


if __name__ == "__main__":
    np.save("learner.npy", train(int(sys.argv[1]) if sys.argv[1:] else 1500))
