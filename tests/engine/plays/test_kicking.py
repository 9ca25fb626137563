import pytest

from rugby.engine.calls import DEFENCES, Call, Kind
from rugby.engine.chance.reasons import Cause
from rugby.engine.events import Gathered, Kicked, KickedAtGoal, LinedUp
from rugby.engine.legal import legal_calls
from rugby.engine.odds import call_odds
from rugby.engine.rules.editions import SECOND
from rugby.engine.state import Moment
from tests.engine import training_ground as t

FIELDED = "Race for the ball: defence"


def kick(kind, quality, bounce, *script, x=30, y=35):
    return t.turn(t.open_play(x, y), kind, Kind.HOLD, f"Kick: {quality}", f"Bounce: {bounce}", *script)


@pytest.mark.parametrize(
    ("kind", "quality", "metres"),
    [
        (Kind.KICK_LONG, "excellent", 50),
        (Kind.KICK_LONG, "good", 40),
        (Kind.KICK_LONG, "poor", 30),
        (Kind.KICK_SHORT, "excellent", 20),
        (Kind.KICK_SHORT, "good", 15),
        (Kind.KICK_SHORT, "poor", 10),
    ],
)
def test_a_kick_goes_around_its_length_and_is_then_loose(kind, quality, metres):
    turns = [kick(kind, quality, bounce, FIELDED) for bounce in ("holds up", "true", "runs on")]
    assert [turn.one(Kicked).metres for turn in turns] == [metres - 2, metres, metres + 2]
    assert all(turn.one(Gathered).side is t.AWAY for turn in turns)


@pytest.mark.parametrize("kind", [Kind.KICK_LONG, Kind.KICK_SHORT])
@pytest.mark.parametrize("quality", ["excellent", "good"])
def test_a_well_struck_kick_never_runs_dead(kind, quality):
    turn = kick(kind, quality, "runs on", "Race for the ball: attack", *t.CONVERTED, x=97)
    assert turn.one(Kicked).frame.ball[0] < 110
    assert turn.state.score == (7, 0)


def test_a_poor_kick_can_and_then_it_is_their_drop_out():
    turn = kick(Kind.KICK_LONG, "poor", "true", x=85)
    assert (turn.one(Kicked).outcome, turn.state.moment, turn.state.attacking) == (
        "dead",
        Moment.DROP_OUT,
        t.AWAY,
    )


@pytest.mark.parametrize(
    ("x", "y", "outcome", "line_out"),
    [(30, 10, "in touch", 70), (30, 3, "out on the full", 30), (20, 3, "in touch", 60)],
)
def test_touch_is_their_line_out_and_straight_out_from_outside_the_22_gains_nothing(x, y, outcome, line_out):
    turn = kick(Kind.KICK_LONG, "good", "left", *t.LINE_OUT_WON, x=x, y=y)
    thrown_in = turn.all(LinedUp)[0]
    assert (turn.one(Kicked).outcome, thrown_in.side, thrown_in.frame.ball[0]) == (outcome, t.AWAY, line_out)


def test_a_kick_won_back_leaves_the_chaser_in_space():
    turn = kick(Kind.KICK_SHORT, "good", "true", "Race for the ball: attack")
    assert turn.came_off
    assert call_odds(turn.state, Call(Kind.RUN_SPACE), Call(Kind.DRIFT)).chance > 0.4


@pytest.mark.parametrize("kind", [Kind.KICK_LONG, Kind.KICK_SHORT])
def test_a_blitz_is_weakest_against_a_kick_and_dropping_back_covers_it(kind):
    chances = {defence: call_odds(t.open_play(30), Call(kind), Call(defence)).chance for defence in DEFENCES}
    assert (max(chances, key=chances.get), min(chances, key=chances.get)) == (Kind.BLITZ, Kind.DROP_BACK)


def test_a_drop_goal_is_the_carriers_and_worth_three():
    turn = t.turn(t.open_play(80, carrier=t.CENTRE), Kind.DROP_GOAL, Kind.HOLD, *t.CONVERTED)
    assert (turn.one(KickedAtGoal).kicker, turn.state.score) == (t.CENTRE, (3, 0))


@pytest.mark.parametrize(("x", "offered"), [(50, True), (49, False)])
def test_a_drop_goal_is_on_offer_only_within_the_longest_kick(x, offered):
    assert (Call(Kind.DROP_GOAL) in legal_calls(t.open_play(x), t.HOME)) is offered


def test_a_blitz_is_at_a_disadvantage_against_a_drop_goal():
    def chances(**rules):
        state = t.open_play(75, **rules)
        return [call_odds(state, Call(Kind.DROP_GOAL), Call(defence)).chance for defence in DEFENCES]

    hold, blitz, drift, drop_back = chances()
    assert blitz > hold == drift == drop_back
    assert len(set(chances(rules=SECOND))) == 1


@pytest.mark.parametrize("quality", ["excellent", "good"])
def test_a_well_struck_kick_does_not_go_dead_over_the_side_of_the_in_goal(quality):
    turn = kick(Kind.KICK_SHORT, quality, "left", "Race for the ball: attack", *t.CONVERTED, x=90, y=3)
    assert turn.one(Kicked).outcome == "in play"
    script = (f"Kick: {quality}", "Bounce: left")
    assert (
        t.turn(t.open_play(90, 3, rules=SECOND), Kind.KICK_SHORT, Kind.HOLD, *script).one(Kicked).outcome
        == "dead"
    )


@pytest.mark.parametrize("kind", [Kind.KICK_SHORT, Kind.DROP_GOAL])
def test_the_advantage_of_a_miss_pass_on_a_kick_is_three_points_of_kicking(kind):
    helped, better = t.open_play(75), t.open_play(75, home=t.squad(kicking=17))
    helped.missed_a_man = True
    first, same = (
        call_odds(state, Call(kind), Call(Kind.HOLD)).steps[0].contest for state in (helped, better)
    )
    assert first.weights == same.weights
    assert Cause.AFTER_A_MISS_PASS in [reason.cause for reason in first.reasons]


def for_touch(*script, x, y, clock=0):
    state = t.open_play(x, y)
    state.period, state.clock, state.attack.points = 2, clock, 5
    return t.turn(state, Kind.KICK_TOUCH, Kind.HOLD, *script)


@pytest.mark.parametrize(
    ("x", "y", "script", "outcome", "line_out"),
    [
        (10, 30, ["Kick: excellent"], "in touch", 50),
        (40, 24, ["Kick: good"], "in touch", 72),
        (80, 5, ["Kick: good"], "in touch", 95),
        (10, 18, ["Kick: poor", "Finding touch: in touch"], "in touch", 34),
        (40, 18, ["Kick: poor", "Finding touch: in touch"], "out on the full", 40),
    ],
)
def test_a_kick_for_touch_spends_its_length_on_the_diagonal_and_is_their_line_out(
    x, y, script, outcome, line_out
):
    turn = for_touch(*script, *t.LINE_OUT_WON, x=x, y=y)
    thrown_in = turn.all(LinedUp)[0]
    assert (turn.one(Kicked).outcome, thrown_in.side, thrown_in.frame.ball[0]) == (outcome, t.AWAY, line_out)
    assert turn.came_off


def test_a_poor_one_may_stay_in_and_is_then_loose():
    turn = for_touch("Kick: poor", "Finding touch: stays in", FIELDED, x=30, y=18)
    assert (turn.one(Gathered).side, turn.came_off) == (t.AWAY, False)


@pytest.mark.parametrize(("x", "y"), [(-5, 35), (10, 2), (50, 35), (98, 35), (98, 68)])
def test_after_time_it_ends_the_match_from_anywhere_whoever_kicks(x, y):
    assert for_touch("Kick: poor", "Finding touch: in touch", x=x, y=y, clock=421).state.winner is t.HOME
    state = t.open_play(x, y, home=t.squad(kicking=1))
    state.clock = 421
    assert all(call_odds(state, Call(Kind.KICK_TOUCH), Call(defence)).chance >= 0.97 for defence in DEFENCES)
