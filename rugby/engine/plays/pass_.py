"""PASS: interception, throw and catch, for each pair of hands that the ball goes through."""

from rugby.engine.athlete import Athlete
from rugby.engine.calls import Call, Kind
from rugby.engine.chance.contest import evenly, weighted
from rugby.engine.chance.d6 import D6Test
from rugby.engine.events import Passed, Scrambled, Spilled
from rugby.engine.moves import pass_plan
from rugby.engine.moves.line_break import only_the_sweeper
from rugby.engine.moves.pass_plan import Leg
from rugby.engine.pitch import formation
from rugby.engine.pitch.geometry import BACK, LEFT, RIGHT, clamp, place
from rugby.engine.plays.catch import catch, catch_in_the_line
from rugby.engine.plays.loose_ball import loose_ball
from rugby.engine.referee.discipline import check_for_deliberate_knock_on
from rugby.engine.referee.passage import Passage, Play
from rugby.engine.rules import laws, tuning
from rugby.engine.selection import Job
from rugby.engine.state import NOBODY
from rugby.engine.team import side_of

METRES_BACK = evenly("Metres back", *laws.PASS_BACK_METRES)
SPILLS = {
    failure: weighted("Failed pass", {"forward pass": forward, "knock-on": on, "loose": 100 - forward - on})
    for failure, (forward, on) in tuning.SPILL_PERCENT.items()
}


def pass_(passage: Passage, call: Call, defence: Kind) -> Play | None:
    state = passage.state
    legs = pass_plan.plan(state, call, defence)
    line = [(defender, defender.y) for defender in formation.defensive_line(state, defence)]
    dropped = (
        formation.drops_back(state, formation.defensive_line(state)) if defence is Kind.DROP_BACK else NOBODY
    )
    state.last_defence, state.dropped_back = defence, dropped
    state.ball_moved, state.missed_a_man, state.past_the_blitz = True, False, False
    x = ground_after(state.x, defence)
    for leg in legs:
        x = max(x - tuning.PASS_COST_METRES * (leg.throw is not None), BACK)
        depth = tuning.TACKLE_ZONE_METRES - 1 if leg.pressed else tuning.LINE_DEPTH
        for defender, y in line:
            place(defender, x + depth, y + leg.slide)
        outcome, went_for_it = _fly(passage, leg)
        if outcome != "complete":
            return _failed(passage, leg, outcome, went_for_it)
        _complete(passage, leg, x, went_for_it)
        if went_for_it:  # and has left a hole behind him
            passage.settle(True)
            state.release()
            return only_the_sweeper(passage, leg.receiver)
    passage.settle(True)
    state.missed_a_man = call.kind is Kind.MISS_PASS
    state.past_the_blitz = defence is Kind.BLITZ and call.kind is not Kind.POP
    state.release()
    return catch_in_the_line(passage)


def offload(passage: Passage, leg: Leg) -> Play | None:
    outcome, _ = _fly(passage, leg)
    if outcome != "complete":
        return _failed(passage, leg, outcome, went_for_it=False)
    _complete(passage, leg, passage.state.x - tuning.PASS_COST_METRES, went_for_it=False)
    return catch(passage, leg.receiver, tuning.BROKEN_FIELD_SPACE)


def ground_after(x: float, defence: Kind) -> float:
    """Where the gain line is once the defence has moved. No pass is caught over the try line."""
    return min(x + tuning.GROUND_GIVEN[defence], max(x, laws.LENGTH - 2))


def _test(passage: Passage, test: D6Test) -> str:
    outcome = passage.roll(test.contest)
    if test.reroll and outcome != test.contest.outcomes[-1]:
        return passage.roll(test.contest)
    return outcome


def _fly(passage: Passage, leg: Leg) -> tuple[str, bool]:
    """How the pass ends, and whether a defender went for it."""
    passage.spend("pass")
    threat = leg.interception
    went_for_it = threat is not None and passage.wins(threat.reach)
    if (
        threat
        and went_for_it
        and _test(passage, threat.attempt) == "intercepted"
        and not (threat.safe_throw and _test(passage, threat.safe_throw) == "saved")
    ):
        return "intercepted", True
    throw = _test(passage, leg.throw) if leg.throw else "accurate"
    if throw != "accurate":
        return "inaccurate" if throw == "lofted" else throw, went_for_it
    return "complete" if _test(passage, leg.catch) == "caught" else "dropped", went_for_it


def _tell(passage: Passage, leg: Leg, outcome: str, went_for_it: bool) -> None:
    interceptor = leg.marker.id if went_for_it else None
    passer = leg.passer.id
    passage.tell(Passed(side_of(passer), passer, leg.receiver.id, leg.style, leg.range, outcome, interceptor))


def _complete(passage: Passage, leg: Leg, x: float, went_for_it: bool) -> None:
    y = leg.receiver.y
    if leg.style == "pop":
        leg.passer.y, y = y, leg.passer.y
    place(leg.receiver, x, y)
    passage.state.give_ball(leg.receiver)
    _tell(passage, leg, "complete", went_for_it)


def _failed(passage: Passage, leg: Leg, outcome: str, went_for_it: bool) -> Play | None:
    state = passage.state
    mark = state.x, state.y
    if leg.style != "hail-mary":  # which is always inaccurate, and comes off if it is caught
        passage.settle(False)
    astray = int(passage.roll(pass_plan.SCATTER)) if outcome == "inaccurate" else 0
    y = leg.passer.y if outcome == "fumbled" or leg.style == "pop" else leg.receiver.y + astray
    state.put_ball(max(state.x - int(passage.roll(METRES_BACK)), BACK), clamp(y, LEFT, RIGHT))
    if outcome == "intercepted":
        return _intercepted(passage, leg)
    _tell(passage, leg, outcome, went_for_it)

    culprit = leg.receiver if outcome == "dropped" else leg.passer
    mates = [mate for mate in state.attack.free() if mate is not leg.passer]
    if outcome == "inaccurate" and (chance := pass_plan.scramble(leg, mates, astray)):
        catcher, diving, test = chance
        if _scramble(passage, catcher, diving, test):
            return _saved(passage, leg, catcher)
        culprit, outcome = catcher, "dropped"
    passage.settle(False)

    if went_for_it and (penalty := check_for_deliberate_knock_on(passage, leg.marker)):
        return penalty
    spill = passage.roll(SPILLS[outcome])
    if spill == "forward pass":
        culprit = leg.passer
        state.put_ball(*mark)
    passage.tell(Spilled(side_of(culprit.id), culprit.id, spill), moved=False)
    if spill == "loose":
        return loose_ball(passage, ends_move=not _from_a_tackle(leg))
    state.award_against(culprit)
    return Play.SCRUM


def _scramble(passage: Passage, catcher: Athlete, diving: bool, test: D6Test) -> bool:
    state = passage.state
    caught = _test(passage, test) == "caught"
    place(catcher, state.x, state.y)
    if caught:
        state.carrier = catcher.id
    passage.tell(Scrambled(side_of(catcher.id), catcher.id, diving, caught))
    return caught


def _saved(passage: Passage, leg: Leg, catcher: Athlete) -> Play | None:
    state = passage.state
    kept = side_of(catcher.id) is state.attacking
    passage.settle(kept)
    if not _from_a_tackle(leg):
        state.release()
    state.give_ball(catcher)
    if state.x >= laws.LENGTH:
        return only_the_sweeper(passage, catcher)
    if kept and not _from_a_tackle(leg):
        return catch_in_the_line(passage)
    return catch(passage, catcher, tuning.BROKEN_FIELD_SPACE)


def _intercepted(passage: Passage, leg: Leg) -> Play | None:
    state = passage.state
    state.release()
    place(leg.marker, state.x, state.y)
    state.give_ball(leg.marker)
    state.last_defence, state.dropped_back = None, NOBODY
    state.sweeper = state.defence.doing(Job.SWEEPER).id
    _tell(passage, leg, "intercepted", went_for_it=True)
    return only_the_sweeper(passage, leg.marker)


def _from_a_tackle(leg: Leg) -> bool:
    """Then those tied in have only just gone down, and have still to sit out their move."""
    return leg.style in ("offload", "dump-off")
