"""Fatigue and replacements."""

import pytest

from rugby.engine.athlete import Status
from rugby.engine.calls import Contact, Kind, Orders, Replacement
from rugby.engine.events import Ran, Replaced
from rugby.engine.referee.passage import Play
from rugby.engine.selection import Job
from tests.engine import training_ground as t


def ordering(*changes):
    return Orders(Contact.GO_TO_GROUND, tuple(Replacement(*change) for change in changes)), Orders()


def test_running_and_contact_tire_a_player():
    turn = t.turn(t.open_play(), Kind.RUN_THROUGH, Kind.HOLD, *t.HELD, "Ruck: attack")
    runner, tackler = (turn.state.athlete(who) for who in (turn.one(Ran).runner, turn.one(Ran).defender))
    assert runner.fatigue > tackler.fatigue > 0
    assert turn.state.athlete(t.FIRST_SUB).fatigue == 0


def test_fatigue_lowers_all_but_aggression_and_never_below_one():
    athlete = t.open_play(home=t.squad(kicking=2)).athlete(t.WING)
    athlete.tire(t.RULES, 3 * t.RULES.fatigue_per_point)
    assert (athlete.pace, athlete.handling, athlete.kicking, athlete.aggression) == (9, 9, 1, 10)
    athlete.tire(t.RULES, -1000)
    assert (athlete.fatigue, athlete.pace, athlete.kicking) == (0, 12, 2)


def test_a_replacement_waits_for_a_stoppage():
    orders = ordering((t.PROP, t.FIRST_SUB))
    open_play = t.turn(t.open_play(), Kind.RUN_THROUGH, Kind.HOLD, *t.HELD, "Ruck: attack", orders=orders)
    assert not open_play.all(Replaced)
    scrum = t.go_to(Play.SCRUM, open_play.state, *t.SCRUM_WON, orders=orders)
    assert scrum.state.athlete(t.PROP).status is Status.REPLACED
    assert scrum.state.attack.set_piece()[0][0].id == t.FIRST_SUB


def test_all_five_can_come_on_and_nobody_comes_back():
    state = t.go_to(
        Play.PENALTY, t.open_play(), orders=ordering(*((n, t.FIRST_SUB + n) for n in range(5)))
    ).state
    assert (state.attack.bench(), len(state.attack.playing())) == ([], 7)
    assert not t.go_to(Play.PENALTY, state, orders=ordering((t.WING, t.PROP))).all(Replaced)


@pytest.mark.parametrize(
    "change", [(t.PROP, t.HOOKER), (t.FIRST_SUB, 8), (t.THEIR, t.FIRST_SUB), (0, 19), (99, -1)]
)
def test_an_order_that_cannot_be_carried_out_is_ignored(change):
    assert not t.go_to(Play.PENALTY, t.open_play(), orders=ordering(change)).all(Replaced)


def test_a_man_in_the_sin_bin_cannot_be_replaced_until_he_is_back():
    state = t.open_play()
    state.athlete(t.PROP).status, state.athlete(t.PROP).back_at = Status.SIN_BIN, 100
    orders = ordering((t.PROP, t.FIRST_SUB))
    assert not t.go_to(Play.PENALTY, state, orders=orders).all(Replaced)
    state.elapsed = 100
    assert t.go_to(Play.PENALTY, state, orders=orders).one(Replaced).off == t.PROP


def test_the_best_fit_takes_over_the_job_of_a_man_who_is_replaced():
    state = t.open_play()
    t.change(state, t.WING, kicking=19)
    team = t.go_to(Play.PENALTY, state, orders=ordering((t.KICKER, t.FIRST_SUB))).state.attack
    assert (team.jobs[Job.KICKER], team.jobs[Job.CHASER]) == (t.WING, t.CHASER)


def test_the_manager_may_choose_who_replaces_an_injured_man():
    state = t.open_play()
    state.athlete(t.WING).must_go_off = True
    assert t.go_to(Play.PENALTY, state).one(Replaced).on == 11
    assert (
        t.go_to(Play.PENALTY, state, orders=ordering((t.WING, t.FIRST_SUB))).one(Replaced).on == t.FIRST_SUB
    )
