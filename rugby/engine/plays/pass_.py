"""PASS: interception, throw and catch, for each pair of hands that the ball goes through."""

from collections.abc import Callable
from functools import cache, partial

from rugby.engine.athlete import Athlete
from rugby.engine.calls import Call, Kind
from rugby.engine.chance.contest import Contest, evenly, weighted
from rugby.engine.chance.names import Name
from rugby.engine.chance.pass_dice import D6Test
from rugby.engine.events import Passed, Scrambled, Spilled
from rugby.engine.moves import pass_plan
from rugby.engine.moves.line_break import only_the_sweeper
from rugby.engine.moves.pass_plan import HAND_OFFS, Leg
from rugby.engine.outcomes import D6Outcome, PassOutcome, PassStyle, Spill
from rugby.engine.pitch import formation
from rugby.engine.pitch.geometry import BACK, LEFT, RIGHT, clamp, place
from rugby.engine.plays.catch import catch, catch_in_the_line
from rugby.engine.plays.loose_ball import loose_ball
from rugby.engine.referee.discipline import check_for_deliberate_knock_on
from rugby.engine.referee.passage import Passage, Play
from rugby.engine.rules import laws
from rugby.engine.rules.edition import Edition
from rugby.engine.selection import Job
from rugby.engine.state import NOBODY
from rugby.engine.team import side_of

# What follows when a team-mate catches an inaccurate pass.
Scramble = Callable[[Athlete], Play | None]

METRES_BACK = evenly(Name.METRES_BACK, *laws.PASS_BACK_METRES)
_BAD_THROWS = {
    D6Outcome.FUMBLED: PassOutcome.FUMBLED,
    D6Outcome.INACCURATE: PassOutcome.INACCURATE,
    D6Outcome.LOFTED: PassOutcome.INACCURATE,
}


@cache
def spill_test(rules: Edition, failure: PassOutcome) -> Contest[Spill]:
    forward, knock_on = rules.spill_percent[failure]
    weights = {Spill.FORWARD_PASS: forward, Spill.KNOCK_ON: knock_on, Spill.LOOSE: 100 - forward - knock_on}
    return weighted(Name.FAILED_PASS, weights)


def pass_(passage: Passage, call: Call, defence: Kind) -> Play | None:
    """Before the third edition a pass is a turn of its own, and both sides then call again."""
    state = passage.state

    def arrived() -> Play | None:
        state.missed_a_man = call.kind is Kind.MISS_PASS
        state.past_the_blitz = defence is Kind.BLITZ and call.kind is not Kind.POP
        return call_again()

    def call_again(*_: Athlete) -> Play | None:
        passage.settle(True)
        state.release()
        return catch_in_the_line(passage)

    legs = pass_plan.plan(state, call, defence)
    state.ball_moved, state.missed_a_man, state.past_the_blitz = True, False, False
    return through_the_hands(passage, legs, defence, arrived, call_again)


def through_the_hands(
    passage: Passage, legs: list[Leg], defence: Kind, arrived: Callable[[], Play | None], scrambled: Scramble
) -> Play | None:
    """Roll each leg while the line slides after the ball. `arrived` plays on if the last one is caught."""
    state, rules = passage.state, passage.rules
    line = [(defender, defender.y) for defender in formation.defensive_line(state, defence)]
    dropped = (
        formation.drops_back(state, formation.defensive_line(state)) if defence is Kind.DROP_BACK else NOBODY
    )
    state.last_defence, state.dropped_back = defence, dropped
    x = ground_after(rules, state.x, defence)
    for leg in legs:
        x = max(x - rules.pass_cost_metres * (leg.throw is not None), BACK)
        depth = rules.tackle_zone_metres - 1 if leg.pressed else rules.line_depth
        for defender, y in line:
            place(defender, x + depth, y + leg.slide)
        outcome, went_for_it = _fly(passage, leg)
        if outcome is not PassOutcome.COMPLETE:
            return _failed(passage, leg, outcome, went_for_it, scrambled)
        _complete(passage, leg, x, went_for_it)
        if went_for_it:
            return _past_the_interceptor(passage, leg.receiver)
    return arrived()


def one_pass(passage: Passage, leg: Leg, arrived: Callable[[], Play | None]) -> Play | None:
    """A pass in broken play, where there is no line to slide or to intercept."""
    outcome, _ = _fly(passage, leg)
    if outcome is not PassOutcome.COMPLETE:
        return _failed(passage, leg, outcome, False, partial(in_broken_play, passage))
    _complete(passage, leg, passage.state.x - passage.rules.pass_cost_metres, went_for_it=False)
    return arrived()


def offload(passage: Passage, leg: Leg) -> Play | None:
    return one_pass(passage, leg, partial(in_broken_play, passage, leg.receiver))


def in_broken_play(passage: Passage, catcher: Athlete) -> Play | None:
    return catch(passage, catcher, passage.rules.broken_field_space)


def ground_after(rules: Edition, x: float, defence: Kind) -> float:
    """Where the gain line is once the defence has moved. No pass is caught over the try line."""
    return min(x + rules.ground_given[defence], max(x, laws.LENGTH - 2))


def _test(passage: Passage, test: D6Test) -> D6Outcome:
    outcome = passage.roll(test.contest)
    if test.reroll and outcome != test.contest.outcomes[-1]:
        return passage.roll(test.contest)
    return outcome


def _fly(passage: Passage, leg: Leg) -> tuple[PassOutcome, bool]:
    """How the pass ends, and whether a defender went for it."""
    passage.spend(passage.rules.seconds.throw)
    threat = leg.interception
    went_for_it = threat is not None and passage.wins(threat.reach)
    if (
        threat
        and went_for_it
        and _test(passage, threat.attempt) is D6Outcome.INTERCEPTED
        and not (threat.safe_throw and _test(passage, threat.safe_throw) is D6Outcome.SAVED)
    ):
        return PassOutcome.INTERCEPTED, True
    if leg.throw and (throw := _test(passage, leg.throw)) in _BAD_THROWS:
        return _BAD_THROWS[throw], went_for_it
    caught = _test(passage, leg.catch) is D6Outcome.CAUGHT
    return PassOutcome.COMPLETE if caught else PassOutcome.DROPPED, went_for_it


def _record(passage: Passage, leg: Leg, outcome: PassOutcome, went_for_it: bool) -> None:
    interceptor = leg.marker.id if went_for_it else None
    passer = leg.passer.id
    passage.record(
        Passed(side_of(passer), passer, leg.receiver.id, leg.style, leg.range, outcome, interceptor)
    )


def _complete(passage: Passage, leg: Leg, x: float, went_for_it: bool) -> None:
    y = leg.receiver.y
    if leg.style in HAND_OFFS:
        leg.passer.y, y = y, leg.passer.y
    place(leg.receiver, x, y)
    passage.state.give_ball(leg.receiver)
    _record(passage, leg, PassOutcome.COMPLETE, went_for_it)


def _failed(
    passage: Passage, leg: Leg, outcome: PassOutcome, went_for_it: bool, scrambled: Scramble
) -> Play | None:
    state, rules = passage.state, passage.rules
    mark = state.x, state.y
    if leg.style is not PassStyle.HAIL_MARY:  # which is always inaccurate, and comes off if it is caught
        passage.settle(False)
    astray = int(passage.roll(pass_plan.scatter(rules))) if outcome is PassOutcome.INACCURATE else 0
    y = leg.passer.y if outcome is PassOutcome.FUMBLED or leg.style in HAND_OFFS else leg.receiver.y + astray
    state.put_ball(max(state.x - int(passage.roll(METRES_BACK)), BACK), clamp(y, LEFT, RIGHT))
    if outcome is PassOutcome.INTERCEPTED:
        return _intercepted(passage, leg)
    _record(passage, leg, outcome, went_for_it)

    culprit = leg.receiver if outcome is PassOutcome.DROPPED else leg.passer
    mates = state.attack.free_but(leg.passer.id)
    if outcome is PassOutcome.INACCURATE and (chance := pass_plan.scramble(rules, leg, mates, astray)):
        catcher, diving, test = chance
        if _scramble(passage, catcher, diving, test):
            return _saved(passage, leg, catcher, went_for_it, scrambled)
        culprit, outcome = catcher, PassOutcome.DROPPED
    passage.settle(False)

    if went_for_it and (penalty := check_for_deliberate_knock_on(passage, leg.marker)):
        return penalty
    spill = passage.roll(spill_test(rules, outcome))
    if spill is Spill.FORWARD_PASS:
        culprit = leg.passer
        state.put_ball(*mark)
    passage.record(Spilled(side_of(culprit.id), culprit.id, spill), moved=False)
    if spill is Spill.LOOSE:
        return loose_ball(passage, ends_move=not _from_a_tackle(leg))
    state.award_against(culprit)
    return Play.SCRUM


def _scramble(passage: Passage, catcher: Athlete, diving: bool, test: D6Test) -> bool:
    state = passage.state
    caught = _test(passage, test) is D6Outcome.CAUGHT
    place(catcher, state.x, state.y)
    if caught:
        state.carrier = catcher.id
    passage.record(Scrambled(side_of(catcher.id), catcher.id, diving, caught))
    return caught


def _saved(
    passage: Passage, leg: Leg, catcher: Athlete, went_for_it: bool, scrambled: Scramble
) -> Play | None:
    """Somebody, of either side, has caught an inaccurate pass."""
    state = passage.state
    kept = side_of(catcher.id) is state.attacking
    if not _from_a_tackle(leg):
        state.release()
    state.give_ball(catcher)
    if not kept:
        passage.settle(False)
        return (
            only_the_sweeper(passage, catcher) if state.x >= laws.LENGTH else in_broken_play(passage, catcher)
        )
    if went_for_it and passage.rules.scramble_beats_the_interceptor:
        return _past_the_interceptor(passage, catcher)
    return scrambled(catcher)


def _past_the_interceptor(passage: Passage, catcher: Athlete) -> Play | None:
    """A defender who went for the ball and missed has left a hole in the line."""
    passage.settle(True)
    passage.state.release()
    return only_the_sweeper(passage, catcher)


def _intercepted(passage: Passage, leg: Leg) -> Play | None:
    state = passage.state
    state.release()
    place(leg.marker, state.x, state.y)
    state.give_ball(leg.marker)
    state.last_defence, state.dropped_back = None, NOBODY
    state.sweeper = state.defence.doing(Job.SWEEPER).id
    _record(passage, leg, PassOutcome.INTERCEPTED, went_for_it=True)
    return only_the_sweeper(passage, leg.marker)


def _from_a_tackle(leg: Leg) -> bool:
    """Then those tied in have only just gone down, and have still to sit out their move."""
    return leg.style in (PassStyle.OFFLOAD, PassStyle.DUMP_OFF)
