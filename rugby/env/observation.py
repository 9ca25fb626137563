"""What a seat may see, as numbers from -1 to 1.

The environment makes them from the engine's state, which is quick, and a `PolicyCoach` makes the same
numbers from its `View`. Neither has a rival's call or orders, or the dice.
"""

from collections.abc import Iterable, Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rugby import coach
from rugby.engine.athlete import Athlete, Status
from rugby.engine.button_figures import FiguresByCall
from rugby.engine.calls import DEFENCES, TWO_ON_ONE_GUESSES, Call
from rugby.engine.matchups import MOVE_OF, RIGHT_GUESS, Move
from rugby.engine.rules import laws
from rugby.engine.squad import ATTRIBUTE_NAMES, MAX_ATTRIBUTE, MAX_FATIGUE, MAX_SQUAD
from rugby.engine.state import AFTER_A_PASS, Moment, State
from rugby.engine.team import SIDES
from rugby.env.actions import ACTIONS, LEAVE_ACTION, action_of

Observation = dict[str, NDArray[np.float32] | NDArray[np.int8]]
Habits = Mapping[str, Mapping[str, int]]

_OPTIONS = 4  # that each side has when both call
_SITUATIONS = ("kick-off", "drop-out", "ball-in-hand", "line-break", "penalty")
_OF_AN_ACTION = ("chance", "risk", *(f"against.{option}" for option in range(_OPTIONS)))
_OF_THE_MATCH = (
    *("attacking", *_SITUATIONS, "lead", "second-half", "sudden-death", "time-left", "ball.x", "ball.y"),
    *(f"{side}.habit.{option}" for side in ("us", "them") for option in range(_OPTIONS)),
)
_OF_A_PLAYER = ("playing", "carrier", "x", "y", *ATTRIBUTE_NAMES, "fatigue")
# Trained policies depend on this order.
FEATURES = (
    *(f"{action}.{name}" for action in ACTIONS for name in _OF_AN_ACTION),
    *_OF_THE_MATCH,
    *(
        f"{side}.{place}.{name}"
        for side in ("us", "them")
        for place in range(MAX_SQUAD)
        for name in _OF_A_PLAYER
    ),
)
_MATCH_AT = len(ACTIONS) * len(_OF_AN_ACTION)
_PLAYERS_AT = _MATCH_AT + len(_OF_THE_MATCH)

_BIGGEST_LEAD = 50
_HALF_LENGTH, _HALF_WIDTH = laws.HALFWAY + laws.IN_GOAL, laws.MIDFIELD
_READ_PLAYER = attrgetter("x", "y", *ATTRIBUTE_NAMES, "fatigue")
_PLAYER_SCALES = np.array([_HALF_LENGTH, _HALF_WIDTH, *[MAX_ATTRIBUTE] * len(ATTRIBUTE_NAMES), MAX_FATIGUE])

# Which of a side's options a kind of call is.
_REPLIES: dict[str, int] = {
    kind: option for kinds in (DEFENCES, TWO_ON_ONE_GUESSES) for option, kind in enumerate(kinds)
}
_IN_HAND = _REPLIES | {str(kind): list(Move).index(move) for kind, move in MOVE_OF.items()}
_ON_A_BREAK = _REPLIES | {str(kind): _REPLIES[guess] for kind, guess in RIGHT_GUESS.items()}
_OPTION_OF = {Moment.BALL_IN_HAND: _IN_HAND, AFTER_A_PASS: _IN_HAND, Moment.LINE_BREAK: _ON_A_BREAK}


class _Offer(NamedTuple):
    action: int
    chance: float = 0.0
    risk: float = 0.0
    against: Sequence[float] = ()  # each of the rival's options


class _Scene(NamedTuple):
    """What both sides see. Pairs are (home, away)."""

    situation: str
    possession: int
    score: tuple[int, int]
    period: int
    seconds_left: int
    ball: tuple[float, float]
    habits: tuple[Habits, Habits]
    players: NDArray[np.float32]


def observe_state(state: State, calls: Sequence[list[Call]], shown: FiguresByCall) -> list[Observation]:
    """For each side, given its legal calls."""
    home, away = state.teams
    scene = _Scene(
        state.situation,
        state.attacking,
        state.score,
        state.period,
        state.seconds_left,
        (state.x, state.y),
        (home.habits, away.habits),
        _players(home.athletes + away.athletes, state.carrier),
    )
    observations = []
    for side in SIDES:
        offers = [_Offer(action_of(call.kind, call.target)) for call in calls[side] if call not in shown]
        if side is state.attacking:
            opposed = scene.situation in _OPTION_OF
            offers += [
                _Offer(action_of(call.kind, call.target), one.chance, one.risk, one.chances * opposed)
                for call, one in shown.items()
            ]
        elif scene.situation in _OPTION_OF:
            offers[:-1] = [
                _defence(
                    scene, offer.action, [(call.kind, 1 - one.chances[at]) for call, one in shown.items()]
                )
                for at, offer in enumerate(offers[:-1])
            ]
        observations.append(_observe(scene, side, offers))
    return observations


def observe_view(view: coach.View) -> Observation:
    home, away = view.teams
    scene = _Scene(
        view.situation,
        view.possession,
        view.score,
        view.period,
        view.seconds_left,
        (view.x, view.y),
        (home.habits, away.habits),
        _players(home.players + away.players, view.carrier),
    )
    offers = []
    for call in view.calls:
        action = action_of(call.kind, call.target)
        if view.attacking or not call.against:
            offers.append(_Offer(action, call.chance, call.risk, list(call.against.values())))
        else:
            stops = [(code.partition(":")[0], chance) for code, chance in call.against.items()]
            offers.append(_defence(scene, action, stops))
    return _observe(scene, view.side, offers)


def _defence(scene: _Scene, action: int, stops: Iterable[tuple[str, float]]) -> _Offer:
    """From its chance of stopping each call. Against an option, it counts the call that it stops least."""
    option_of, against = _OPTION_OF[scene.situation], [1.0] * _OPTIONS
    for kind, chance in stops:
        if chance < against[option := option_of[kind]]:
            against[option] = chance
    return _Offer(action, min(against), 0.0, against)


def _players(players: Sequence[Athlete | coach.Player], carrier: int | None) -> NDArray[np.float32]:
    """A row for each id, as the side with the ball sees the pitch. It is all 0 for anyone off the field."""
    playing = [player for player in players if player.status == Status.PLAYING]
    ids, rows = [player.id for player in playing], np.zeros((2 * MAX_SQUAD, len(_OF_A_PLAYER)), np.float32)
    read = np.array([(1, player.id == carrier, *_READ_PLAYER(player)) for player in playing], np.float32)
    read[:, 2:4] -= (laws.HALFWAY, laws.MIDFIELD)
    read[:, 2:] /= _PLAYER_SCALES
    rows[ids] = read
    return rows.reshape(2, MAX_SQUAD, -1)


def _observe(scene: _Scene, side: int, offers: list[_Offer]) -> Observation:
    numbers, mask = np.zeros(len(FEATURES), np.float32), np.zeros(len(ACTIONS), np.int8)
    mask[LEAVE_ACTION] = 1  # Leaving it to the player is also the action of a side with no say.
    for action, chance, risk, against in offers:
        at = action * len(_OF_AN_ACTION)
        numbers[at : at + 2 + len(against)] = chance, risk, *against
        mask[action] = 1

    # Each side is shown itself attacking towards 1.
    attacking = side == scene.possession
    forwards, situation = 1 if attacking else -1, scene.situation.replace(AFTER_A_PASS, Moment.BALL_IN_HAND)
    numbers[_MATCH_AT:_PLAYERS_AT] = (
        attacking,
        *[situation == one for one in _SITUATIONS],
        _within_one((scene.score[side] - scene.score[1 - side]) / _BIGGEST_LEAD),
        scene.period == laws.HALVES,
        scene.period > laws.HALVES,
        _within_one(scene.seconds_left / laws.HALF_SECONDS),
        _within_one(forwards * (scene.ball[0] - laws.HALFWAY) / _HALF_LENGTH),
        _within_one(forwards * (scene.ball[1] - laws.MIDFIELD) / _HALF_WIDTH),
        *_habits(scene, side),
        *_habits(scene, 1 - side),
    )
    players = numbers[_PLAYERS_AT:].reshape(scene.players.shape)
    players[:] = scene.players[::-1] if side else scene.players
    if not attacking:
        players[:, :, 2:4] *= -1
    return {"observation": numbers, "action_mask": mask}


def _habits(scene: _Scene, side: int) -> list[float]:
    """The share of that side's calls, in this situation and its present role, that went to each option."""
    times = [0] * _OPTIONS
    if option_of := _OPTION_OF.get(scene.situation):
        defending = side != scene.possession
        for kind, seen in scene.habits[side].get(scene.situation, {}).items():
            if (kind in _REPLIES) == defending:
                times[option_of[kind]] += seen
    total = sum(times) or 1
    return [seen / total for seen in times]


def _within_one(number: float) -> float:
    return max(-1.0, min(number, 1.0))
