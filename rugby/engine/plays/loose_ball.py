"""LOOSE BALL: the nearest attacker and the nearest defender race for it."""

from functools import lru_cache
from itertools import repeat
from math import dist

from msgspec import Struct

from rugby.engine.athlete import Athlete
from rugby.engine.chance.contest import Contest, either
from rugby.engine.chance.names import Name
from rugby.engine.chance.reasons import Cause, Reason, versus
from rugby.engine.events import Gathered
from rugby.engine.moves.in_goal import make_dead, score_try
from rugby.engine.outcomes import Either, Field, Offence, Party
from rugby.engine.pitch.geometry import distance, nearest, place
from rugby.engine.plays.catch import catch
from rugby.engine.referee.contact import whistle_goes
from rugby.engine.referee.passage import Passage, Play
from rugby.engine.rules import laws
from rugby.engine.rules.edition import Edition
from rugby.engine.team import side_of

EVEN_PERCENT = 50  # before distance and pace
_SIDES = (Party.ATTACK, Party.DEFENCE)


class Race(Struct, frozen=True):
    attacker: Athlete
    defender: Athlete
    reasons: tuple[Reason, Reason]

    def contest(self, *more: Reason) -> Contest[Party]:
        return either(Name.RACE, _SIDES, EVEN_PERCENT, *self.reasons, *more)


def race(rules: Edition, attackers: list[Athlete], defenders: list[Athlete], x: float, y: float) -> Race:
    attacker, defender = nearest(attackers, x, y), nearest(defenders, x, y)
    nearer = _head_start(rules, round(distance(attacker, x, y)), round(distance(defender, x, y)))
    return Race(attacker, defender, (nearer, versus(rules, "pace", attacker.pace, defender.pace)))


def race_edges(
    rules: Edition, attackers: list[Athlete], defenders: list[Athlete], spots: list[tuple[float, float]]
) -> list[int]:
    """What the reasons of the `race` to each spot add up to, in a third of the time."""
    return [
        _head_start(rules, ours, theirs).worth + versus(rules, "pace", our_pace, their_pace).worth
        for (ours, our_pace), (theirs, their_pace) in zip(
            _runners(attackers, spots), _runners(defenders, spots), strict=True
        )
    ]


def _runners(athletes: list[Athlete], spots: list[tuple[float, float]]) -> list[tuple[int, int]]:
    """For each spot, the metres that the nearest has to run, and that player's pace."""
    places, found = [(athlete.x, athlete.y) for athlete in athletes], []
    for spot in spots:
        metres = list(map(dist, places, repeat(spot)))
        least = min(metres)
        found.append((round(least), athletes[metres.index(least)].pace))
    return found


@lru_cache(maxsize=4096)
def _head_start(rules: Edition, ours: int, theirs: int) -> Reason:
    worth = round(rules.race_points * (theirs - ours) / (theirs + ours + rules.race_start_metres))
    return Reason(Cause.METRES_TO_THE_BALL, worth, (ours, theirs))


def loose_ball(
    passage: Passage, *reasons: Reason, kicked: bool = False, ends_move: bool = False
) -> Play | None:
    """A `kicked` ball is regathered in space. If the race `ends_move`, those tied in rejoin."""
    state, rules = passage.state, passage.rules
    x, y = state.x, state.y
    runners = race(rules, state.attack.free(), state.defence.free(), x, y)
    attacker, defender = runners.attacker, runners.defender
    kept = passage.wins(runners.contest(*reasons))
    passage.settle(kept)
    if ends_move:
        state.release()
    winner, loser = (attacker, defender) if kept else (defender, attacker)
    passage.exert(rules.effort.race, winner, loser)
    passage.spend(rules.seconds.loose_ball)
    place(winner, x, y)
    place(loser, x + (2 if kept else -2), y)
    state.x, state.y, state.carrier = winner.x, winner.y, winner.id
    passage.record(Gathered(side_of(winner.id), winner.id, loser.id))

    if whistle_goes(passage, Offence.LOOSE_BALL, [attacker], [defender]):
        return Play.PENALTY
    state.give_ball(winner)
    if state.x >= laws.LENGTH:
        return score_try(passage, winner)
    if state.x <= 0 and not kept:
        choice = either(Name.OWN_IN_GOAL, (Either.TOUCHES_DOWN, Either.PLAYS_ON), rules.touch_down_percent)
        if passage.wins(choice):
            return make_dead(passage, winner, carried_back=False)
        place(winner, rules.run_out_metres, winner.y)
    if kept and kicked:
        return catch(passage, winner, rules.regathered_kick_space, Field.OPEN)
    return catch(passage, winner, rules.broken_field_space)
