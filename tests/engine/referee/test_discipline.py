"""Penalties, cards and injuries."""

import pytest

from rugby.engine.athlete import Status
from rugby.engine.calls import Call, Kind
from rugby.engine.events import Carded, FullTime, Injured, Replaced, Returned
from rugby.engine.referee.discipline import card_test, deliberate_knock_on_test, penalty_test
from rugby.engine.referee.passage import Play
from rugby.engine.selection import Job
from tests.engine import training_ground as t

FOUL = (*t.HELD, "Penalty against: attack")


def run(state, *script):
    return t.turn(state, Kind.RUN_THROUGH, Kind.HOLD, *script)


def test_every_contested_action_tests_for_an_injury_and_a_penalty():
    loose = t.open_play()
    loose.put_ball(45, 30)
    restart = ("Kick: good", "Jump: chaser", "High ball: caught")
    for turn, actions in (
        (t.turn(t.kick_off(), Call(Kind.KICK_OFF_LONG, 0), None, *restart), 1),
        (t.go_to(Play.SCRUM, t.open_play(), *t.SCRUM_WON), 1),
        (t.go_to(Play.LINE_OUT, t.open_play(), *t.LINE_OUT_WON), 1),
        (t.go_to(Play.LOOSE_BALL, loose, "Race for the ball: attack"), 1),
        (run(t.open_play(), *t.HELD, "Ruck: attack"), 2),
    ):
        assert len(turn.rolled("Injury")) == len(turn.rolled("Penalty against")) == actions


def test_every_penalty_tests_for_a_card():
    assert len(run(t.open_play(), *FOUL).rolled("Card")) == 1


def test_aggression_gives_away_penalties_and_cards():
    calm, rough = penalty_test(t.RULES, "ruck", 10, 10), penalty_test(t.RULES, "ruck", 18, 10)
    assert rough.chance("attack") > calm.chance("attack")
    assert rough.chance("defence") == calm.chance("defence")
    assert card_test(t.RULES, 18).chance("yellow") > card_test(t.RULES, 10).chance("yellow")
    assert card_test(t.RULES, 20).chance("red") > card_test(t.RULES, 1).chance("red") > 0
    assert deliberate_knock_on_test(t.RULES, 18).chance("deliberate") > deliberate_knock_on_test(
        t.RULES, 10
    ).chance("deliberate")


def test_a_yellow_card_is_two_minutes_off():
    state = run(t.open_play(), *FOUL, "Card: yellow").state
    assert len(state.teams[t.HOME].playing()) == 6
    for served, back in ((119, False), (120, True)):
        later = state.copy()
        later.elapsed += served - t.RULES.seconds.penalty
        turn = t.turn(later, Kind.PENALTY_TAP, None)
        assert bool(turn.all(Returned)) is back
        assert len(turn.state.teams[t.HOME].playing()) == 6 + back


@pytest.mark.parametrize(("yellows", "card", "shown"), [(0, "red", "red"), (1, "yellow", "second yellow")])
def test_a_red_card_or_a_second_yellow_lasts_the_match(yellows, card, shown):
    state = t.open_play()
    state.athlete(state.carrier).yellow_cards = yellows
    turn = run(state, *FOUL, f"Card: {card}")
    turn.state.elapsed += 600
    assert turn.one(Carded).card == shown
    assert t.turn(turn.state, Kind.PENALTY_TAP, None).state.athlete(t.FLY_HALF).status is Status.SENT_OFF


def test_the_best_fit_takes_over_a_job_until_its_holder_is_back():
    state = t.open_play()
    t.change(state, t.CENTRE, kicking=19)
    team = run(state, *FOUL, "Card: yellow").state.teams[t.HOME]
    assert team.doing(Job.KICKER).id == t.CENTRE
    team.athlete(t.KICKER).status = Status.PLAYING
    assert team.doing(Job.KICKER).id == t.KICKER


@pytest.mark.parametrize(("already_off", "forfeits"), [(2, False), (3, True)])
def test_a_side_left_with_under_four_forfeits_whatever_the_score(already_off, forfeits):
    state = t.open_play()
    state.attack.points = 40
    for forward in range(already_off):
        state.athlete(forward).status = Status.SENT_OFF
    turn = run(state, *FOUL, "Card: yellow")
    assert turn.state.over is forfeits
    assert [(end.winner, end.forfeited_by) for end in turn.all(FullTime)] == [(t.AWAY, t.HOME)] * forfeits


def test_a_knock_lowers_his_attributes_and_he_plays_on():
    turn = run(t.open_play(), *t.HELD, "Injury: knock", "Who is hurt: home 5", "Ruck: attack")
    hurt = turn.state.athlete(turn.one(Injured).player)
    assert (hurt.id, hurt.status, hurt.pace, hurt.aggression) == (t.FLY_HALF, Status.PLAYING, 10, 10)


@pytest.mark.parametrize(("size", "left"), [(12, 7), (7, 6)])
def test_a_worse_injury_takes_him_off_at_the_next_stoppage_replaced_if_there_is_a_bench(size, left):
    hurt = (*t.HELD, "Injury: forced off", "Who is hurt: home 5", "Ruck: attack")
    state = run(t.open_play(home=t.squad(size=size)), *hurt).state
    turn = t.go_to(Play.PENALTY, state)
    assert (turn.one(Replaced).off, turn.one(Replaced).injury) == (t.FLY_HALF, True)
    assert turn.state.athlete(t.FLY_HALF).status is Status.INJURED
    assert len(turn.state.attack.playing()) == left
