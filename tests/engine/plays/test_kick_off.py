from fractions import Fraction

import pytest

from rugby.engine.athlete import Status
from rugby.engine.calls import Call, Kind
from rugby.engine.chance.quality import QUALITIES
from rugby.engine.chance.reasons import Cause
from rugby.engine.events import Gathered, Handled, Jumped, KickedOff, LinedUp
from rugby.engine.moves.high_ball import handling_test
from rugby.engine.pitch.formation import defensive_line
from rugby.engine.plays.run import marker_and_space
from rugby.engine.referee.passage import Play
from rugby.engine.state import Moment
from tests.engine import training_ground as t

LONG, SHORT = Call(Kind.KICK_OFF_LONG, 1), Call(Kind.KICK_OFF_SHORT, 1)
RECEIVED = ("Jump: receiver", "High ball: caught")


def test_the_kicker_starts_from_the_middle_of_the_halfway_line():
    state = t.kick_off()
    assert (state.moment, state.carrier, state.x, state.y) == (Moment.KICK_OFF, t.KICKER, 50, 35)


@pytest.mark.parametrize(
    ("call", "quality", "chaser"),
    [
        (LONG, "excellent", 40),
        (LONG, "good", 35),
        (LONG, "poor", 25),
        (SHORT, "excellent", 55),
        (SHORT, "good", 50),
        (SHORT, "poor", 40),
    ],
)
def test_the_odds_of_the_jump_between_equals(call, quality, chaser):
    ten = ["Ten metres: went ten"] if (call, quality) == (SHORT, "poor") else []
    turn = t.turn(t.kick_off(), call, None, f"Kick: {quality}", *ten, *RECEIVED)
    assert turn.rolled("Jump")[0].chance("chaser") == Fraction(chaser, 100)


@pytest.mark.parametrize(("kind", "x"), [(Kind.KICK_OFF_LONG, 78), (Kind.KICK_OFF_SHORT, 60)])
@pytest.mark.parametrize(
    ("lane", "y", "receiver"), [(0, 12, t.PROP), (1, 35, t.HOOKER), (2, 58, t.TIGHTHEAD)]
)
def test_it_comes_down_in_the_chasers_lane_on_whoever_stands_there(kind, x, lane, y, receiver):
    turn = t.turn(t.kick_off(), Call(kind, lane), None, "Kick: good", *RECEIVED)
    assert turn.one(KickedOff).frame.ball == (x, y)
    assert (turn.one(Jumped).winner, turn.one(Jumped).loser) == (t.THEIR + receiver, t.CHASER)


def test_a_back_receives_in_the_lane_of_a_forward_who_is_off():
    state = t.kick_off()
    state.athlete(t.THEIR + t.HOOKER).status = Status.SENT_OFF
    turn = t.turn(state, LONG, None, "Kick: good", *RECEIVED)
    assert turn.one(Jumped).winner in (t.THEIR + t.SCRUM_HALF, t.THEIR + t.FLY_HALF)


def test_kicking_jumping_and_handling_each_shift_their_own_test():
    level = t.turn(t.kick_off(), LONG, None, "Kick: good", "Jump: chaser", "High ball: caught")
    state = t.kick_off(home=t.squad(kicking=18, jumping=16, handling=16))
    better = t.turn(state, LONG, None, "Kick: good", "Jump: chaser", "High ball: caught")
    for name, best in (("Kick", "excellent"), ("Jump", "chaser"), ("High ball", "caught")):
        assert better.rolled(name)[0].chance(best) > level.rolled(name)[0].chance(best)


@pytest.mark.parametrize(("first", "side"), [("chaser", t.HOME), ("receiver", t.AWAY)])
def test_a_catch_puts_the_ball_in_his_hands(first, side):
    turn = t.turn(t.kick_off(), SHORT, None, "Kick: good", f"Jump: {first}", "High ball: caught")
    assert (turn.state.moment, turn.state.attacking) == (Moment.BALL_IN_HAND, side)
    assert turn.state.carrier == turn.one(Handled).player
    assert turn.came_off is (first == "chaser")


def test_a_knock_back_is_loose_and_nearer_his_own_side():
    script = ("Kick: good", "Jump: receiver", "High ball: knocked back", "Race for the ball: defence")
    turn = t.turn(t.kick_off(), SHORT, None, *script)
    assert turn.one(Gathered).side is t.AWAY
    assert turn.rolled("Race for the ball")[0].chance("defence") > Fraction(1, 2)


def test_the_better_the_kick_the_likelier_the_race_but_only_handling_decides_the_catch():
    script = ("Jump: chaser", "High ball: knocked back", "Race for the ball: attack")
    turns = [t.turn(t.kick_off(), LONG, None, f"Kick: {quality}", *script) for quality in QUALITIES]
    assert {tuple(t.reasons(turn.rolled("High ball")[0])) for turn in turns} == {
        ((Cause.RATED, 0, "handling", 12),)
    }
    races = [turn.rolled("Race for the ball")[0] for turn in turns]
    excellent, good, poor = (race.chance("attack") for race in races)
    assert excellent > good > poor


@pytest.mark.parametrize("handling", range(1, 21))
def test_a_chaser_knocks_it_back_more_often_than_a_receiver_and_seldom_knocks_on(handling):
    chaser, receiver = (handling_test(t.RULES, handling, chasing) for chasing in (True, False))
    assert chaser.chance("knocked back") > receiver.chance("knocked back")
    assert chaser.chance("knocked on") <= Fraction(12, 100)


def test_a_long_kick_leaves_the_receiver_more_space():
    def space(call):
        state = t.turn(t.kick_off(), call, None, "Kick: good", *RECEIVED).state
        return marker_and_space(state, defensive_line(state))[1]

    assert space(LONG) > space(SHORT)


def test_the_receivers_catch_is_the_same_whatever_the_kick():
    turns = [t.turn(t.kick_off(), LONG, None, f"Kick: {quality}", *RECEIVED) for quality in QUALITIES]
    assert len({turn.rolled("High ball")[0] for turn in turns}) == 1


@pytest.mark.parametrize(("first", "feeds"), [("chaser", t.AWAY), ("receiver", t.HOME)])
def test_a_knock_on_is_the_other_sides_scrum(first, feeds):
    turn = t.turn(
        t.kick_off(), SHORT, None, "Kick: good", f"Jump: {first}", "High ball: knocked on", *t.SCRUM_WON
    )
    assert turn.set_pieces() == [("scrum", feeds)]


def test_a_poor_short_kick_that_does_not_go_ten_is_their_scrum_on_halfway():
    turn = t.turn(t.kick_off(), SHORT, None, "Kick: poor", "Ten metres: fell short", *t.SCRUM_WON)
    assert turn.set_pieces() == [("scrum", t.AWAY)]
    assert turn.all(LinedUp)[0].frame.ball[0] in (50, 51)
    assert not turn.came_off


def test_a_foul_in_the_air_is_a_penalty():
    turn = t.turn(t.kick_off(), LONG, None, "Kick: good", *RECEIVED, "Penalty against: defence")
    assert (turn.state.moment, turn.state.attacking) == (Moment.PENALTY, t.HOME)


def test_a_kicker_who_is_also_the_chaser_has_someone_else_chase():
    state = t.kick_off()
    state.attack.jobs = dict.fromkeys(state.attack.jobs, t.KICKER)
    assert t.turn(state, LONG, None, "Kick: good", *RECEIVED).one(Jumped).loser != t.KICKER


def test_a_drop_out_is_a_kick_off_from_the_22():
    state = t.go_to(Play.DROP_OUT, t.open_play()).state
    assert (state.moment, state.x) == (Moment.DROP_OUT, 22)
    turn = t.turn(state, SHORT, None, "Kick: good", *RECEIVED)
    assert turn.one(KickedOff).drop_out
    assert turn.one(KickedOff).frame.ball == (32, 35)
