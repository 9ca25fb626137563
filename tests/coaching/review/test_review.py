from functools import cache
from itertools import pairwise

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from rugby.coaching.review import mistakes
from rugby.coaching.review.choices import CalledTurn, Choice, Decider
from rugby.coaching.review.parts import WHOLE
from rugby.coaching.review.reasons import reason_for
from rugby.coaching.review.review import review
from rugby.coaching.simulation import Fixture, turns_of
from rugby.coaching.values.payoff_matrix import PayoffMatrix
from rugby.engine.calls import Kind
from rugby.engine.matchups import Move
from rugby.engine.rules.editions import EDITIONS
from rugby.engine.starter_clubs import STARTER_CLUBS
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
    assert [(side.given_away, side.mistakes) for side in found.sides] == [(0, []), (0, [])]
    assert any(step.guesses for step in found.parts.steps)


def test_the_mistakes_are_the_three_costliest_calls_and_the_better_call_costs_nothing(monkeypatch):
    monkeypatch.setattr(mistakes, "_LEAST_COST", 0.001)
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


def in_the_balance(home, away="computer:master"):
    """The home side's review of a full match, as if each turn had been played level and early."""
    turns, last = played((3, "full"), home, away)
    return review(
        [replace(turn, state=level_in_the_first_half(turn.state)) for turn in turns], last, None
    ).sides[0]


def level_in_the_first_half(state):
    return replace(state, period=1, clock=30, teams=tuple(replace(team, points=0) for team in state.teams))


@pytest.mark.parametrize(
    ("plan", "kind", "answer", "instead"),
    [
        ("hold", Kind.HOLD, Kind.PASS, Kind.DRIFT),
        ("drift", Kind.DRIFT, Kind.SWITCH, Kind.BLITZ),
        ("wide", Kind.PASS, Kind.DRIFT, Kind.SWITCH),
    ],
)
def test_one_call_every_time_is_a_habit_with_an_answer_and_costs_accuracy(plan, kind, answer, instead):
    found = in_the_balance(f"always:{plan}")
    habit = found.habit
    assert (habit.kind, habit.times, habit.answer, habit.instead) == (kind, habit.out_of, answer, instead)
    assert habit.answered > habit.out_of / 2
    assert found.accuracy < in_the_balance("computer").accuracy - 0.05


def test_always_pressing_the_biggest_figure_costs_accuracy_too():
    assert in_the_balance("buttons").accuracy < in_the_balance("computer").accuracy - 0.2


def test_punishing_a_rivals_habit_is_no_habit_to_be_blamed_for():
    punisher = in_the_balance("computer:master", "always:blitz")
    assert punisher.moves[Move.CARRY] > 0.7 * sum(punisher.moves.values())
    assert punisher.accuracy > 0.9


def test_it_counts_how_often_each_side_read_the_other_from_the_third_edition_on():
    turns, last = played((3, "full"), "mindreader", "random")
    home, away = review(turns, last, last.winner).sides
    assert away.reads == 0 < len(last.exchanges) / 2 < home.reads
    assert review(*played((2, "full")), None).sides[0].reads is None


def test_a_fault_too_small_to_matter_is_left_out():
    turns, last = played()
    found = review(turns, last, last.winner)
    assert any(0 < -step.home_calls < 0.015 * WHOLE for step in found.parts.steps)
    assert all(mistake.cost >= 0.015 * WHOLE for side in found.sides for mistake in side.mistakes)
