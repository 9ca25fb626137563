"""The odds shown are the odds rolled."""

from collections import Counter, defaultdict
from fractions import Fraction
from math import sqrt
from random import Random

import pytest

from rugby.coaching.simulation import SeededDice
from rugby.engine.calls import Call, Contact, Kind, Orders
from rugby.engine.chance.pass_dice import pass_odds
from rugby.engine.events import Passed
from rugby.engine.legal import legal_calls
from rugby.engine.odds import call_odds
from rugby.engine.rules import laws
from rugby.engine.squad import Skill
from rugby.engine.team import Side
from rugby.engine.turn import NO_ORDERS, play_turn, start_match
from tests.engine import training_ground as t

SIGMAS = 3.5


def random_turns(matches, seed, edition=t.RULES.number):
    rng, dice = Random(seed), SeededDice(seed)
    for _ in range(matches):
        state, _ = start_match(t.any_squad(rng), t.any_squad(rng), dice, edition=edition)
        while not state.over:
            calls = tuple(rng.choice(legal_calls(state, side)[:-1] or [None]) for side in Side)
            after, events = play_turn(state, calls, (Orders(rng.choice(list(Contact))),) * 2, dice)
            yield state, events[0]
            state = after


@pytest.mark.slow
def test_over_many_turns_each_kind_of_call_comes_off_as_often_as_its_odds_say():
    surplus, variance, turns = defaultdict(float), defaultdict(float), Counter()
    for state, revealed in random_turns(220, "odds"):
        chance = float(call_odds(state, revealed.call, revealed.reply).chance)
        for group in (revealed.call.kind, revealed.reply and revealed.reply.kind, int(chance * 10)):
            surplus[group] += revealed.came_off - chance
            variance[group] += chance * (1 - chance)
            turns[group] += 1
    assert set(turns) >= set(Kind) - {Kind.LEAVE, Kind.SECOND_HALF}
    for group in turns:
        assert abs(surplus[group]) <= SIGMAS * sqrt(variance[group]), group


def test_the_first_contest_of_a_turn_is_the_first_that_its_odds_show():
    for state, revealed in random_turns(3, "steps"):
        reply = Call(Kind.SECOND_HALF) if state.half_time else revealed.reply
        calls = (revealed.call, reply)[:: 1 if state.attacking is Side.HOME else -1]
        _, events = play_turn(state, calls, NO_ORDERS, SeededDice("steps"))
        rolled = [roll.contest for event in events for roll in event.rolls]
        assert [step.contest for step in call_odds(state, revealed.call, revealed.reply).steps[:1]] == rolled[
            :1
        ]


def test_two_passes_through_the_hands_multiply():
    state = t.after_a_ruck(**t.SPLIT)
    one, two = (
        call_odds(state, Call(Kind.PASS, mate), Call(Kind.HOLD)).chance for mate in t.right_of(state)[:2]
    )
    assert (one, two) == (Fraction(25, 36), Fraction(25, 36) ** 2)


@pytest.mark.parametrize(
    ("range_", "across", "defence", "thrower", "catcher", "interceptor"),
    [
        ("quick", 10, Kind.HOLD, [], [], None),
        ("short", 18, Kind.HOLD, [Skill.PASS, Skill.STRONG_ARM], [Skill.CATCH], None),
        ("bomb", 36, Kind.DRIFT, [Skill.ACCURATE, Skill.STUNTY, Skill.PASS], [], None),
        ("quick", 10, Kind.BLITZ, [Skill.PASS], [Skill.NERVES_OF_STEEL], [Skill.CATCH]),
        ("long", 26, Kind.BLITZ, [Skill.SAFE_THROW, Skill.NERVES_OF_STEEL], [Skill.CATCH], []),
    ],
)
def test_passes_sampled_from_the_engine_agree_with_the_table(
    range_, across, defence, thrower, catcher, interceptor
):
    state = t.open_play(y=5, tied_in=[t.PROP, t.HOOKER, t.TIGHTHEAD, t.SCRUM_HALF, t.CENTRE])
    marker = state.athlete(t.THEIR + t.WING)
    state.athlete(t.WING).y = marker.y = 5 + across
    for defender in state.defence.playing():
        defender.y = defender.y if defender is marker else 5
    t.change(state, t.FLY_HALF, thrower, passing=laws.GRADE_BOUNDS[3])
    t.change(state, t.WING, catcher, handling=laws.GRADE_BOUNDS[2], pace=1)
    t.change(state, marker.id, interceptor, handling=laws.GRADE_BOUNDS[4], pace=20)

    dice, seen = SeededDice(range_), {True: Counter(), False: Counter()}
    for _ in range(2000):
        _, events = play_turn(state, (Call(Kind.PASS, t.WING), Call(defence)), NO_ORDERS, dice)
        passed = next(event for event in events if isinstance(event, Passed))
        seen[passed.interceptor is not None][passed.outcome] += 1

    zones = int(defence is Kind.BLITZ)
    assert bool(seen[True]) is (interceptor is not None)
    for attempted, outcomes in seen.items():
        threat = {"interceptor_grade": 5, "interceptor_skills": interceptor or []} if attempted else {}
        table = pass_odds(4, 3, thrower, catcher, thrower_zones=zones, catcher_zones=zones, **threat)[range_]
        total = outcomes.total()
        for outcome, share in table.items():
            assert abs(outcomes[outcome] - total * share) <= SIGMAS * sqrt(total * share * (1 - share)), (
                outcome
            )
