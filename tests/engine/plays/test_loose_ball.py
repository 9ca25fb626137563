from fractions import Fraction

import pytest

from rugby.engine.chance.reasons import edge_of
from rugby.engine.dice import CheckableDice
from rugby.engine.events import Gathered, MadeDead, TryScored
from rugby.engine.pitch.geometry import place
from rugby.engine.plays.loose_ball import race, race_edges
from rugby.engine.referee.passage import Play
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.engine.state import Moment
from rugby.engine.turn import start_match
from tests.engine import training_ground as t

OURS, THEIRS = t.WING, t.THEIR + t.CENTRE


def loose(*script, x=50, ours=3, theirs=3, **squads):
    state = t.open_play(80 if x < 50 else 15, **squads)
    state.put_ball(x, 20)
    place(state.athlete(OURS), x, 20 - ours)
    place(state.athlete(THEIRS), x, 20 + theirs)
    return t.go_to(Play.LOOSE_BALL, state, *script)


def test_it_is_a_race_of_distance_against_pace():
    def chance(**position):
        return loose("Race for the ball: attack", **position).rolled("Race for the ball")[0].chance("attack")

    assert chance() == Fraction(1, 2)
    assert chance(ours=8) < chance(ours=8, home=t.squad(pace=18)) < chance(home=t.squad(pace=18))


@pytest.mark.parametrize(("wins", "winner", "loser"), [("attack", OURS, THEIRS), ("defence", THEIRS, OURS)])
def test_the_nearest_of_each_side_race_and_the_winner_has_it_in_hand(wins, winner, loser):
    turn = loose(f"Race for the ball: {wins}")
    assert (turn.one(Gathered).winner, turn.one(Gathered).loser) == (winner, loser)
    assert (turn.state.moment, turn.state.carrier) == (Moment.BALL_IN_HAND, winner)


@pytest.mark.parametrize(
    ("x", "wins", "scorer", "score"), [(104, "attack", OURS, (7, 0)), (-4, "defence", THEIRS, (0, 7))]
)
def test_gathered_over_the_other_sides_line_it_is_a_try(x, wins, scorer, score):
    turn = loose(f"Race for the ball: {wins}", *t.CONVERTED, x=x)
    assert (turn.one(TryScored).player, turn.state.score) == (scorer, score)


def test_a_defender_behind_his_own_line_touches_down_for_a_drop_out():
    turn = loose("Race for the ball: defence", "Behind his own line: touches down", x=104)
    assert turn.one(MadeDead).player == THEIRS
    assert (turn.state.moment, turn.state.attacking) == (Moment.DROP_OUT, t.AWAY)


def test_or_he_plays_on():
    state = loose("Race for the ball: defence", "Behind his own line: plays on", x=104).state
    assert (state.moment, state.carrier) == (Moment.BALL_IN_HAND, THEIRS)


def test_the_race_can_end_in_a_penalty():
    state = loose("Race for the ball: attack", "Penalty against: attack").state
    assert (state.moment, state.attacking) == (Moment.PENALTY, t.AWAY)


def test_the_edges_of_many_races_are_those_of_each_alone():
    state, _ = start_match(STARTER_CLUBS[0].squad, STARTER_CLUBS[1].squad, CheckableDice("races", 0))
    sides = state.rules, state.attack.playing(), state.defence.playing()
    spots = [(x, y) for x in range(0, 110, 5) for y in range(0, 70, 5)]
    assert race_edges(*sides, spots) == [edge_of(race(*sides, *spot).reasons) for spot in spots]
