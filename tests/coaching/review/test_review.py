from functools import cache
from itertools import pairwise

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from rugby.coaching.review.choices import CalledTurn, Choice, Decider
from rugby.coaching.review.parts import WHOLE
from rugby.coaching.review.reasons import reason_for
from rugby.coaching.review.review import review
from rugby.coaching.simulation import Fixture, turns_of
from rugby.coaching.values.payoff_matrix import PayoffMatrix
from rugby.engine.calls import DEFENCES, Call
from rugby.engine.rules.editions import EDITIONS
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.engine.state import Moment
from rugby.engine.team import SIDES, Side

RULES = list(EDITIONS)


@cache
def played(rules=RULES[-1], home="random", away="players"):
    """A match's turns, and its last state."""
    fixture = Fixture(STARTER_CLUBS[0].squad, STARTER_CLUBS[3].squad, "review", home, away, False, *rules)
    states = list(turns_of(fixture))
    turns = [CalledTurn(state, shown.call, shown.reply) for (state, _), (_, (shown, *_)) in pairwise(states)]
    return turns, states[-1][0]


def recalled(pick):
    """The match's positions, with the calls that `pick` takes from each side's best mix."""
    for turn in played()[0]:
        matrix = PayoffMatrix(turn.state)
        call = pick(dict(zip(matrix.calls, matrix.best.rows, strict=True)))
        reply = turn.reply and pick(dict(zip(matrix.replies, matrix.best.columns, strict=True)))
        yield replace(turn, call=call, reply=reply)


@seed(1)
@settings(max_examples=25, deadline=None)
@given(
    rules=st.sampled_from(RULES),
    first=st.floats(0, 1),
    length=st.integers(0, 40),
    winner=st.sampled_from([*SIDES, None]),
)
def test_the_parts_add_up_exactly_however_a_match_ends(rules, first, length, winner):
    whole, full_time = played(rules)
    start = int(first * (len(whole) - 1))
    turns, rest = whole[start : start + length], whole[start + length :]
    last = rest[0].state if rest else full_time
    parts = review(turns, last, winner).parts
    total = parts.total
    shares = [parts.start, total.home_calls, total.away_calls, total.guesses, total.dice, parts.ending]
    assert sum(share / WHOLE for share in shares) == {Side.HOME: 1, Side.AWAY: 0, None: 0.5}[winner]
    assert not (last.over and parts.ending)
    for turn, (number, value, step) in zip(turns, parts.turns(), strict=True):
        matrix = PayoffMatrix(turn.state)
        as_called = value + step.home_calls + step.away_calls + step.guesses
        assert number == turn.state.turn
        assert step.home_calls <= 0 <= step.away_calls
        assert turn.reply or not step.guesses
        assert value == round(WHOLE * matrix.home_share(matrix.best.value))
        worth = matrix.home_share(matrix.gain_of(turn.call, turn.reply))
        assert as_called == pytest.approx(WHOLE * worth, abs=1)


@pytest.mark.parametrize("winner", [*SIDES, None])
def test_a_whole_match_adds_up_with_nothing_left_for_its_ending(winner):
    parts = review(*played(), winner).parts
    total = parts.total
    assert parts.start + total.home_calls + total.away_calls + total.guesses + total.dice == parts.result
    assert (parts.first_turn, parts.ending) == (1, 0)


def test_the_rarest_call_of_the_best_mix_is_no_mistake_whatever_it_meets():
    turns = list(recalled(lambda mix: min((call for call in mix if mix[call]), key=mix.get)))
    found = review(turns, played()[1], None)
    assert [(side.accuracy, side.mistakes) for side in found.sides] == [(1, []), (1, [])]
    assert any(step.guesses for step in found.parts.steps)


def test_the_mistakes_are_the_three_costliest_calls_and_the_better_call_costs_nothing():
    turns, last = played()
    found = review(turns, last, last.winner)
    costs = sorted((-step.home_calls for step in found.parts.steps), reverse=True)
    home = found.sides[Side.HOME]
    assert [mistake.cost for mistake in home.mistakes] == costs[:3]
    assert 0 < home.accuracy < 1
    for mistake in home.mistakes:
        turn = turns[mistake.turn - 1]
        assert mistake.made in (turn.call, turn.reply)
        assert Choice(PayoffMatrix(turn.state), Side.HOME, mistake.better).cost == 0


def test_a_reasons_figures_always_favour_the_better_call():
    reasons = [
        (choice.attacking, reason_for(choice))
        for turn in played()[0]
        for side, call in ((turn.state.attacking, turn.call), (turn.state.attacking.other, turn.reply))
        if call and (choice := Choice(PayoffMatrix(turn.state), side, call)).cost
    ]
    assert {attacking for attacking, reason in reasons if reason.measure} == {True, False}
    for attacking, reason in reasons:
        assert (reason.threat is None) == attacking
        assert not reason.measure or (reason.better > reason.made) == attacking


@pytest.mark.parametrize("decider", [Decider.PLAYER, Decider.COMPUTER, Decider.ADVISED])
def test_calls_that_others_decided_count_for_the_side_but_not_for_its_manager(decider):
    turns, last = played()
    own = review(turns, last, None)
    left = review([replace(turn, deciders=(decider, Decider.MANAGER)) for turn in turns], last, None)
    home = left.sides[Side.HOME]
    assert (left.parts, left.sides[Side.AWAY]) == (own.parts, own.sides[Side.AWAY])
    assert (home.accuracy, home.mistakes, home.habit) == (None, [], None)
    assert home.decided == {decider: own.sides[Side.HOME].own_calls}


def test_one_defence_every_time_is_a_habit_with_an_answer():
    turns, last = played()
    defending = [t for t in turns if t.state.moment is Moment.BALL_IN_HAND and t.state.attacking is Side.AWAY]
    # Level and early, so that there is something to lose however that match went.
    level = [replace(turn, state=level_in_the_first_half(turn.state)) for turn in defending]
    habits = {
        kind: review([replace(turn, reply=Call(kind)) for turn in level], last, None).sides[Side.HOME].habit
        for kind in DEFENCES
    }
    assert any(habits.values())
    for kind, habit in habits.items():
        if habit:
            seen = sum(turn.state.situation == habit.situation for turn in level)
            assert (habit.kind, habit.times, habit.out_of) == (kind, seen, seen)
            assert habit.answer not in DEFENCES


def level_in_the_first_half(state):
    return replace(state, period=1, clock=30, teams=tuple(replace(team, points=0) for team in state.teams))
