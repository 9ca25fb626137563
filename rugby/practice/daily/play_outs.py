"""Playing a situation to its end: on fresh dice to measure it, or on one day's dice to find a solution."""

from collections.abc import Callable
from random import Random

from msgspec import Struct

from rugby.coaching.coaches import Coach
from rugby.coaching.habits import family
from rugby.coaching.replayable_match import TurnInput
from rugby.coaching.simulation import SeededDice
from rugby.engine.dice import CheckableDice, Dice
from rugby.engine.legal import has_call
from rugby.engine.turn import play_turn
from rugby.matches.play.exercise import rivals_random, rivals_seed
from rugby.practice.coaches import HabitualCoach, MixingCoach, ScoutingCoach, calls_on_buttons
from rugby.practice.daily.situations import Situation
from rugby.practice.starting_positions import PLAYER, RIVAL

CALLS = range(5, 13)  # in a challenge of the right length
# A seed is rejected if a coach who calls at random wins with it more than once in this many tries.
_MIXES_TRIED = 4


class PlayOut(Struct, frozen=True):
    won: bool
    script: list[TurnInput]

    @property
    def calls(self) -> int:
        return sum(turn.calls[PLAYER] is not None for turn in self.script)


def on_fresh_dice(situation: Situation, coach: Coach, seed: str) -> PlayOut:
    dice, rivals = SeededDice(f"dice:{seed}"), Random(f"rival:{seed}")
    return _play_out(situation, coach, Random(f"coach:{seed}"), lambda _: (dice, rivals))


def on_days_dice(situation: Situation, coach: Coach, seed: str, rng: Random) -> PlayOut:
    """Exactly as a stored match with that seed would go. `rng` is the coach's own."""
    of_the_rival = rivals_seed(seed)
    return _play_out(
        situation, coach, rng, lambda turn: (CheckableDice(seed, turn), rivals_random(of_the_rival, turn))
    )


def choose_dice(situation: Situation, new_seed: Callable[[], str]) -> tuple[str, PlayOut]:
    """A seed with which following the scouting wins, by calls that are in view, and guessing seldom does.

    The rival's first call is the one that the report predicts, so that nobody starts by feeling cheated.
    """
    coach = ScoutingCoach(situation.habits, calls_on_buttons)
    while True:
        seed = new_seed()
        rng = Random(seed)
        solution = on_days_dice(situation, coach, seed, rng)
        if solution.won and solution.calls in CALLS and _starts_as_scouted(situation, solution):
            guesses = (on_days_dice(situation, MixingCoach(), seed, rng) for _ in range(_MIXES_TRIED))
            if sum(guess.won for guess in guesses) <= 1:
                return seed, solution


def _starts_as_scouted(situation: Situation, play_out: PlayOut) -> bool:
    state, first = situation.state, play_out.script[0].calls[RIVAL]
    return first is not None and family(state, first) is situation.habits.expected(state, RIVAL)


def _play_out(
    situation: Situation, coach: Coach, rng: Random, chance_of: Callable[[int], tuple[Dice, Random]]
) -> PlayOut:
    state, rival, script = situation.state, HabitualCoach(situation.habits), list[TurnInput]()
    while not state.over:
        dice, rivals_rng = chance_of(state.turn)
        calls = (
            coach.call(state, PLAYER, rng) if has_call(state, PLAYER) else None,
            rival.call(state, RIVAL, rivals_rng) if has_call(state, RIVAL) else None,
        )
        # In a stored match the computer gives orders only with a call, and they stand until the next.
        orders = rival.orders(state, RIVAL) if calls[RIVAL] else script[-1].orders[RIVAL]
        script.append(TurnInput(calls, (coach.orders(state, PLAYER), orders)))
        state, _ = play_turn(state, calls, script[-1].orders, dice)
    return PlayOut(state.winner is PLAYER, script)
