"""LOOSE BALL: the nearest attacker and the nearest defender race for it."""

from msgspec import Struct

from rugby.engine.athlete import Athlete
from rugby.engine.chance.contest import Contest, Reason, either, versus
from rugby.engine.events import Gathered
from rugby.engine.moves.in_goal import make_dead, score_try
from rugby.engine.pitch.geometry import distance, nearest, place
from rugby.engine.plays.catch import catch
from rugby.engine.referee.contact import whistle_goes
from rugby.engine.referee.passage import Passage, Play
from rugby.engine.rules import laws, tuning
from rugby.engine.team import side_of

IN_GOAL = either("Behind his own line", ("touches down", "plays on"), tuning.TOUCH_DOWN_PERCENT)


class Race(Struct, frozen=True):
    attacker: Athlete
    defender: Athlete
    reasons: tuple[Reason, Reason]

    def contest(self, *more: Reason) -> Contest:
        return either("Race for the ball", ("attack", "defence"), 50, *self.reasons, *more)


def race(attackers: list[Athlete], defenders: list[Athlete], x: float, y: float) -> Race:
    attacker, defender = nearest(attackers, x, y), nearest(defenders, x, y)
    ours, theirs = round(distance(attacker, x, y)), round(distance(defender, x, y))
    head_start = round(tuning.RACE_POINTS * (theirs - ours) / (theirs + ours + tuning.RACE_START_METRES))
    nearer = f"{ours} m to go v {theirs}", head_start
    return Race(attacker, defender, (nearer, versus("pace", attacker.pace, defender.pace)))


def loose_ball(
    passage: Passage, *reasons: Reason, space: float = tuning.BROKEN_FIELD_SPACE, ends_move: bool = False
) -> Play | None:
    """`space` is what the attack has if it wins. If the race `ends_move`, those tied in rejoin after it."""
    state = passage.state
    x, y = state.x, state.y
    runners = race(state.attack.free(), state.defence.free(), x, y)
    attacker, defender = runners.attacker, runners.defender
    kept = passage.wins(runners.contest(*reasons))
    passage.settle(kept)
    if ends_move:
        state.release()
    winner, loser = (attacker, defender) if kept else (defender, attacker)
    passage.exert("race", winner, loser)
    passage.spend("loose ball")
    place(winner, x, y)
    place(loser, x + (2 if kept else -2), y)
    state.x, state.y, state.carrier = winner.x, winner.y, winner.id
    passage.tell(Gathered(side_of(winner.id), winner.id, loser.id))

    if whistle_goes(passage, "loose ball", [attacker], [defender]):
        return Play.PENALTY
    state.give_ball(winner)
    if state.x >= laws.LENGTH:
        return score_try(passage, winner)
    if state.x <= 0 and not kept:
        if passage.wins(IN_GOAL):
            return make_dead(passage, winner, carried_back=False)
        place(winner, tuning.RUN_OUT_METRES, winner.y)
    return catch(passage, winner, space if kept else tuning.BROKEN_FIELD_SPACE)
