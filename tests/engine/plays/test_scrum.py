from fractions import Fraction

import pytest

from rugby.engine.athlete import Status
from rugby.engine.events import Gathered, Scrummed
from rugby.engine.referee.passage import Play
from rugby.engine.state import Moment
from tests.engine import training_ground as t


def scrum(*script, **position):
    return t.go_to(Play.SCRUM, t.open_play(**position), *script)


@pytest.mark.parametrize(("feed", "percent"), [("excellent", 70), ("good", 65), ("poor", 55)])
def test_the_odds_between_equals_divide_what_the_loose_slice_leaves(feed, percent):
    (push,) = scrum(f"Feed: {feed}", "Scrum: attack").rolled("Scrum")
    assert push.chance("neither") == Fraction(t.RULES.neither_side_percent, 100)
    assert push.chance("attack") / (1 - push.chance("neither")) == Fraction(percent, 100)


def test_the_feed_is_the_scrum_halfs_handling_and_the_push_the_forwards_strength():
    state = t.open_play()
    t.change(state, t.SCRUM_HALF, handling=18)
    t.change(state, t.TIGHTHEAD, strength=20)
    t.change(state, t.THEIR + t.WING, strength=20)
    level, better = scrum(*t.SCRUM_WON), t.go_to(Play.SCRUM, state, *t.SCRUM_WON)
    assert better.rolled("Feed")[0].chance("excellent") > level.rolled("Feed")[0].chance("excellent")
    assert better.rolled("Scrum")[0].chance("attack") > level.rolled("Scrum")[0].chance("attack")
    assert better.rolled("Scrum")[0].reasons[0].arguments == (44, 36)


@pytest.mark.parametrize(
    ("winner", "carrier"), [("attack", t.SCRUM_HALF), ("defence", t.THEIR + t.SCRUM_HALF)]
)
def test_the_winning_scrum_half_has_it_with_four_against_four(winner, carrier):
    state = scrum("Feed: good", f"Scrum: {winner}").state
    assert (state.moment, state.carrier) == (Moment.BALL_IN_HAND, carrier)
    assert len(state.attack.free()) == len(state.defence.free()) == 4


def test_when_neither_wins_the_ball_is_loose():
    turn = scrum("Feed: good", "Scrum: neither", "Race for the ball: defence")
    assert turn.one(Scrummed).winner is None
    assert turn.one(Gathered).side is turn.state.attacking is t.AWAY


@pytest.mark.parametrize(
    ("against", "offender", "awarded"), [("attack", "home 2", t.AWAY), ("defence", "away 1", t.HOME)]
)
def test_a_forward_on_either_side_can_give_away_a_penalty(against, offender, awarded):
    state = scrum(*t.SCRUM_WON, f"Penalty against: {against}", f"Who gave it away: {offender}").state
    assert (state.moment, state.attacking) == (Moment.PENALTY, awarded)


def test_it_is_set_five_metres_from_the_lines():
    assert scrum(*t.SCRUM_WON, x=99, y=2).one(Scrummed).frame.ball == (95, 5)


def test_with_every_forward_gone_the_backs_pack_down():
    state = t.open_play()
    for forward in (t.PROP, t.HOOKER, t.TIGHTHEAD):
        state.athlete(forward).status = Status.SENT_OFF
    after = t.go_to(Play.SCRUM, state, *t.SCRUM_WON).state
    assert [athlete.id for athlete in after.attack.free()] == [after.carrier] == [t.SCRUM_HALF]
