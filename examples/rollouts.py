"""A coach that searches: it tries each pair of calls on copies of the match, and mixes what did best.

It knows nothing of the computer's fitted values. From the project's folder:

    rugby simulate --home-coach examples.rollouts:Rollouts --away-coach computer:master --length short
"""

import random
from math import sqrt, tanh
from operator import mul
from statistics import fmean

from rugby.coach import Coach, Orders, Replacement

CARRY, WIDE = ("run-space", "run-around", "run-through", "pop"), ("pass", "miss-pass", "hail-mary")


class Rollouts(Coach):
    rollouts = 6  # for each pair of calls
    depth = 1  # the turns after the first, which are left to the players

    def call(self, view):
        attack = view if view.attacking else view.copy_match(0).view(view.possession)
        calls, seeds = shortlist(attack), [random.getrandbits(32) for _ in range(self.rollouts)]
        if not calls[0].against:  # a restart or a penalty, where only one side has a say
            if not view.attacking:
                return "leave"
            seeds += [random.getrandbits(32) for _ in range(3 * self.rollouts)]
            return max(
                calls, key=lambda call: fmean(self.roll_out(attack, call, "leave", s)[1] for s in seeds)
            )
        call_weights, reply_weights = solve([self.gains(attack, call, seeds) for call in calls])
        if view.attacking:
            return random.choices(calls, call_weights)[0]
        return random.choices(list(calls[0].against), reply_weights)[0]

    def orders(self, view):
        tired = [player for player in view.us.players if player.status == "playing" and player.fatigue > 32]
        bench = [player for player in view.us.players if player.status == "bench"]
        changes = []
        for off in tired[: len(bench)]:
            on = max(bench, key=lambda player: player.position == off.position)
            bench.remove(on)
            changes.append(Replacement(off.id, on.id))
        return Orders(replacements=tuple(changes))

    def gains(self, attack, call, seeds):
        """What the call is worth to the attack against each reply.

        The view has its exact chance of coming off, so the rollouts need only say what follows either way.
        """
        tried = {
            reply: [self.roll_out(attack, call, reply, seed) for seed in seeds] for reply in call.against
        }
        everything = [rollout for rollouts in tried.values() for rollout in rollouts]

        def mean(came_off, rollouts):
            alike = [[worth for off, worth in some if off == came_off] for some in (rollouts, everything)]
            return fmean(alike[0] or alike[1] or [worth for _, worth in everything])

        return [
            chance * mean(True, everything) + (1 - chance) * mean(False, tried[reply])
            for reply, chance in call.against.items()
        ]

    def roll_out(self, attack, call, reply, seed):
        """Whether the call came off, and how the match stands for the attack a little later, from -1 to 1."""
        match = attack.copy_match(seed).play(call, reply)
        came_off = match.last_turn.came_off
        for _ in range(self.depth):
            if match.situation not in ("kick-off", "full-time"):
                match = match.play()
        lead = match.score[attack.side] - match.score[1 - attack.side]
        if match.situation == "full-time":
            return came_off, (lead > 0) - (lead < 0)
        # A rough guess at what the ball is worth in points, and at how much a point matters by now.
        ball = {"kick-off": -0.5, "drop-out": -1.5, "line-break": 2.5 + match.x / 40}
        lead += ball.get(match.situation, match.x / 30) * (1 if match.possession == attack.side else -1)
        seconds = max(attack.seconds_left, 0) + 300 * (attack.period == 1)
        return came_off, tanh(lead / sqrt(20 + seconds / 4))


def shortlist(attack):
    """The likeliest call of each kind, where all carries count as one kind and so do all moves wide."""
    best = {}
    for call in sorted(attack.calls[:-1], key=lambda call: call.chance - call.risk):
        if call.kind in ("kick-touch", "drop-goal") and attack.seconds_left > 30:
            continue
        carries = call.kind in CARRY and attack.situation != "line-break"
        best["carry" if carries else "wide" if call.kind in WIDE else call.kind] = call
    return list(best.values())


def solve(gains):
    """How often to pick each row and each column: the sides take turns to answer all that they have seen."""
    columns = list(zip(*gains, strict=True))
    row_picks, column_picks = [0] * len(gains), [0.01] * len(columns)
    for _ in range(100):
        row_picks[max(range(len(gains)), key=lambda at: sum(map(mul, gains[at], column_picks)))] += 1
        column_picks[min(range(len(columns)), key=lambda at: sum(map(mul, columns[at], row_picks)))] += 1
    return row_picks, column_picks
