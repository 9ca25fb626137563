from fractions import Fraction

from rugby.engine.calls import Kind
from rugby.engine.events import Gathered, Tackled
from rugby.engine.pitch import formation
from rugby.engine.plays.ruck import ruck_test
from rugby.engine.rules.editions import FIRST, SECOND
from rugby.engine.state import Moment
from tests.engine import training_ground as t


def rucked(*script, state=None):
    return t.turn(state or t.open_play(), Kind.RUN_THROUGH, Kind.DRIFT, *t.HELD, *script)


def kept(support=5, rules=t.RULES, **attack):
    state = t.open_play(home=t.squad(**attack))
    return ruck_test(rules, state.attack.playing()[:2], state.defence.playing()[:2], support).chance("attack")


def test_the_attack_keeps_most_rucks_and_fewer_without_support():
    assert [kept(rules=rules) for rules in (FIRST, SECOND, t.RULES)] == [
        *map(Fraction, ("0.8084", "0.846", "0.9216"))
    ]
    assert kept(support=25) < kept(support=15) < kept()


def test_strength_counts_and_aggression_a_little():
    assert kept(strength=18) > kept(aggression=16) > kept()


def test_the_two_nearest_compete_and_the_weaker_comes_away_with_the_ball():
    state = t.open_play()
    (left, *_), (right, *_) = formation.attacking_line(state)
    t.change(state, left.id, strength=18)
    t.change(state, right.id, strength=8)
    turn = rucked("Ruck: attack", state=state)
    assert turn.rolled("Ruck")[0].reasons[0].arguments == (26, 24)
    assert turn.state.carrier == right.id


def test_the_tackle_and_the_ruck_are_out_of_the_line_for_one_move():
    turn = rucked("Ruck: attack")
    state, tackle = turn.state, turn.one(Tackled)
    assert state.athlete(tackle.carrier).tied_in
    assert state.athlete(tackle.tackler).tied_in
    assert (len(state.attack.free()), len(state.defence.free())) == (5, 4)
    after = t.turn(
        state, t.Call(Kind.PASS, t.right_of(state)[0]), Kind.HOLD, *t.CLEAN_PASS, "Pace: clean"
    ).state
    assert (len(after.attack.free()), len(after.defence.free())) == (7, 7)


def test_the_defence_can_turn_it_over():
    turn = rucked("Ruck: defence")
    assert (turn.state.moment, turn.state.attacking) == (Moment.BALL_IN_HAND, t.AWAY)
    assert turn.state.carrier != turn.one(Tackled).tackler


def test_a_ball_that_goes_loose_is_for_those_outside_the_ruck():
    turn = rucked("Ruck: neither", "Race for the ball: attack")
    tied_in = {player[0] for player in turn.one(Gathered).frame.players if player[3]}
    assert len(tied_in) == 6
    assert not tied_in & {turn.one(Gathered).winner, turn.one(Gathered).loser}


def test_anyone_in_it_can_give_away_a_penalty():
    suspect = rucked("Ruck: attack").state.carrier + 1
    state = rucked("Ruck: attack", "Penalty against: attack", f"Who gave it away: home {suspect}").state
    assert (state.moment, state.attacking) == (Moment.PENALTY, t.AWAY)
