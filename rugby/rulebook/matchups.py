"""Which call beats which, for the picture and the table at the top of the rules page."""

from functools import cache
from typing import NamedTuple

from rugby.engine.button_figures import best_of_each_move, button_figures, whole_percent
from rugby.engine.calls import Kind
from rugby.engine.matchups import MAIN_DEFENCES, MATCHUPS, RUNNING_MOVES, Matchup, Move
from rugby.engine.pitch import formation
from rugby.engine.pitch.geometry import place
from rugby.engine.rules import laws
from rugby.engine.rules.editions import LATEST
from rugby.engine.squad import ATTRIBUTE_NAMES, BASIC_SKILLS, LINE_UP, Attributes, Player, Position, Squad
from rugby.engine.state import Moment, State
from rugby.engine.team import Side, Team
from rugby.practice.habits import answer_to

_RUCK_FROM_TOUCH_METRES = 20
# A ruck ties in the tackled player, the tackler and two more of each side, less the one who takes the ball.
_ATTACKERS_TIED_IN, _DEFENDERS_TIED_IN = 2, 3


class Cell(NamedTuple):
    result: Matchup
    percent: int


def cycle() -> list[tuple[Move | Kind, Move | Kind]]:
    """Each running move and main defence with the call that it beats, which comes next in the list."""
    beats = {answer_to(call): call for call in (*MAIN_DEFENCES, *RUNNING_MOVES)}
    order: list[Move | Kind] = [Move.CARRY]
    while len(order) < len(beats):
        order.append(beats[order[-1]])
    return [(call, beats[call]) for call in order]


@cache
def matchup_table() -> dict[Move, list[Cell]]:
    """How the best call of each move fares against each defence, after a ruck between equal players."""
    shown = button_figures(_after_a_ruck())
    return {
        move: [
            Cell(result, whole_percent(chance))
            for result, chance in zip(MATCHUPS[move].values(), shown[call].chances, strict=True)
        ]
        for move, call in best_of_each_move(shown).items()
    }


def _after_a_ruck() -> State:
    squad, x, y = _ordinary_squad(), laws.HALFWAY, _RUCK_FROM_TOUCH_METRES
    teams = Team.from_squad(LATEST, squad, Side.HOME), Team.from_squad(LATEST, squad, Side.AWAY)
    state = State(teams, False, Side.HOME, Side.HOME, edition=LATEST.number, length=LATEST.length)
    for team, tied_in in zip(teams, (_ATTACKERS_TIED_IN, _DEFENDERS_TIED_IN), strict=True):
        for number, athlete in enumerate(team.playing()):
            athlete.tied_in = number < tied_in
            # `form_up` keeps the order across the pitch in which it finds the players.
            place(athlete, x, y if athlete.tied_in else y / 2 + number)
    carrier = state.attack.athletes[LINE_UP.index(Position.FLY_HALF)]
    place(carrier, x, y)
    state.give_ball(carrier)
    formation.form_up(state, 0.0)
    state.moment = Moment.BALL_IN_HAND
    return state


def _ordinary_squad() -> Squad:
    ordinary = {**LATEST.ordinary, "aggression": LATEST.ordinary_aggression}
    attributes = Attributes(*(ordinary.get(name, LATEST.ordinary_attribute) for name in ATTRIBUTE_NAMES))
    players = tuple(
        Player(number, position, position, attributes, tuple(BASIC_SKILLS))
        for number, position in enumerate(LINE_UP, start=1)
    )
    kicker, chaser, sweeper = map(LINE_UP.index, (Position.FLY_HALF, Position.HOOKER, Position.SCRUM_HALF))
    return Squad("Ordinary", players, kicker, chaser, sweeper)
