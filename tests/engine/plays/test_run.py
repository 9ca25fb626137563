import pytest

from rugby.engine.calls import DEFENCES, GUESSES, RUNS, Call, Kind
from rugby.engine.chance.reasons import Cause
from rugby.engine.events import Chased, KickedAtGoal, Ran, Tackled, TryScored
from rugby.engine.odds import call_odds
from rugby.engine.plays.run import grounding
from rugby.engine.rules.editions import rules_of
from rugby.engine.state import Moment
from tests.engine import training_ground as t

RUCKED = ("Ball in the tackle: held", "Ruck: attack")
WAYS_THROUGH = [
    (Kind.RUN_SPACE, ["Pace: clean"]),
    (Kind.RUN_SPACE, ["Pace: held", "Strength: broke the tackle"]),
    (Kind.RUN_AROUND, ["Footwork: clean"]),
    (Kind.RUN_AROUND, ["Footwork: held", "Strength: broke the tackle"]),
    (Kind.RUN_THROUGH, ["Strength: broke the tackle"]),
]
WAYS_DOWN = [
    (Kind.RUN_SPACE, ["Pace: held", "Strength: tackled"]),
    (Kind.RUN_AROUND, ["Footwork: held", "Strength: tackled"]),
    (Kind.RUN_THROUGH, ["Strength: tackled"]),
]


def chance(state, way, reply):
    return call_odds(state, Call(way), Call(reply)).chance


@pytest.mark.parametrize(("way", "script"), WAYS_THROUGH)
def test_breaking_the_line_gains_ten_metres_and_leaves_the_sweeper(way, script):
    turn = t.turn(t.open_play(50), way, Kind.HOLD, *script)
    assert (turn.state.moment, turn.state.x, turn.one(Ran).metres) == (Moment.LINE_BREAK, 60, 10)
    assert turn.came_off


def test_a_broken_line_is_left_well_behind():
    state = t.turn(t.open_play(50), Kind.RUN_SPACE, Kind.HOLD, "Pace: clean").state
    near_or_ahead = [defender.id for defender in state.defence.playing() if defender.x > state.x - 6]
    assert near_or_ahead == [state.sweeper]


@pytest.mark.parametrize(("way", "script"), WAYS_DOWN)
def test_otherwise_his_marker_tackles_him(way, script):
    turn = t.turn(t.open_play(), way, Kind.HOLD, *script, *RUCKED)
    assert turn.one(Tackled).tackler == turn.one(Ran).defender
    assert not turn.came_off


@pytest.mark.parametrize(("way", "script"), WAYS_THROUGH)
def test_beating_the_sweeper_gains_ten_more_and_then_the_try(way, script):
    turn = t.turn(t.line_break(60), way, Kind.EXPECT_SPACE, *script, "Chase: gets away", *t.CONVERTED)
    assert (turn.one(Ran).metres, turn.one(Ran).defender) == (10, t.THEIR + t.SWEEPER)
    assert (turn.one(TryScored).points, turn.state.score) == (5, (7, 0))


@pytest.mark.parametrize(("way", "script"), WAYS_DOWN)
def test_otherwise_the_sweeper_tackles_him(way, script):
    turn = t.turn(t.line_break(), way, Kind.EXPECT_SPACE, *script, *RUCKED)
    assert turn.one(Tackled).tackler == t.THEIR + t.SWEEPER


def test_a_runner_who_is_caught_is_tackled_short_of_the_line():
    script = ("Pace: clean", "Chase: caught", "Tenths of the way to the line: 5", *RUCKED)
    turn = t.turn(t.line_break(60), Kind.RUN_SPACE, Kind.EXPECT_AROUND, *script)
    assert turn.one(Tackled).tackler == turn.one(Chased).chaser != t.THEIR + t.SWEEPER
    assert turn.one(Tackled).frame.ball[0] == 85


def test_the_chase_is_led_by_the_quickest_man():
    state = t.line_break()
    t.change(state, t.THEIR + t.WING, pace=20)
    turn = t.turn(state, Kind.RUN_SPACE, Kind.EXPECT_AROUND, "Pace: clean", "Chase: gets away", *t.CONVERTED)
    assert t.reasons(turn.rolled("Chase")[0])[0] == (Cause.VERSUS, -8, "pace", 12, 20)


@pytest.mark.parametrize(("position", "reply"), [(t.open_play, Kind.HOLD), (t.line_break, Kind.EXPECT_SPACE)])
def test_a_run_that_reaches_the_line_is_a_try_at_once(position, reply):
    turn = t.turn(position(92, 20), Kind.RUN_THROUGH, reply, "Strength: broke the tackle", *t.CONVERTED)
    assert turn.state.score == (7, 0)
    assert turn.one(KickedAtGoal).attempt == "conversion"


@pytest.mark.parametrize(
    ("y", "chaser", "to_go", "grounded"),
    [
        (15, 5, 60, 35),
        (55, 65, 60, 35),
        (15, 5, 10, 20),
        (15, 28, 60, 23),
        (55, 42, 60, 47),
        (15, 17, 60, 15),
    ],
)
def test_he_heads_for_the_posts_but_not_into_a_chaser_on_his_inside(y, chaser, to_go, grounded):
    assert grounding(t.RULES, y, chaser, to_go) == grounded


@pytest.mark.parametrize(("way", "attribute"), list(zip(RUNS, ("pace", "footwork", "strength"), strict=True)))
def test_each_way_of_running_has_its_attribute(way, attribute):
    gifted = t.open_play(home=t.squad(**{attribute: 18}))
    gains = {run: chance(gifted, run, Kind.DRIFT) - chance(t.open_play(), run, Kind.DRIFT) for run in RUNS}
    assert max(gains, key=gains.get) is way


@pytest.mark.parametrize(("edition", "marked", "clear"), [(1, 1 / 12, 3 / 4), (2, 1 / 18, 2 / 3)])
def test_a_run_seldom_beats_a_set_marker_and_mostly_does_in_clear_space(edition, marked, clear):
    rules = rules_of(edition)
    assert chance(t.open_play(rules=rules), Kind.RUN_SPACE, Kind.HOLD) == pytest.approx(marked, abs=0.015)
    in_space = t.open_play(y=10, space=15, rules=rules)
    assert chance(in_space, Kind.RUN_SPACE, Kind.HOLD) == pytest.approx(clear, abs=0.03)


@pytest.mark.parametrize("way", RUNS)
def test_hold_is_the_best_tackle_and_a_blitz_the_worst(way):
    chances = {defence: chance(t.open_play(), way, defence) for defence in DEFENCES}
    assert (min(chances, key=chances.get), max(chances, key=chances.get)) == (Kind.HOLD, Kind.BLITZ)


def test_in_the_second_edition_a_drift_closes_the_space_outside_and_opens_the_way_inside():
    state = t.open_play(y=10, space=8, **t.SPLIT)
    assert chance(state, Kind.RUN_SPACE, Kind.DRIFT) < chance(state, Kind.RUN_SPACE, Kind.HOLD)
    assert chance(state, Kind.RUN_AROUND, Kind.DRIFT) > chance(state, Kind.RUN_AROUND, Kind.HOLD)


def test_a_blitz_takes_ground_and_dropping_back_gives_it():
    gained = {
        defence: t.turn(t.open_play(), Kind.RUN_THROUGH, defence, *t.HELD, "Ruck: attack").one(Ran).metres
        for defence in DEFENCES
    }
    assert gained[Kind.BLITZ] < gained[Kind.DRIFT] < gained[Kind.DROP_BACK]


@pytest.mark.parametrize(("way", "right"), list(zip(RUNS, GUESSES, strict=True)))
def test_a_right_guess_helps_the_sweeper(way, right):
    assert min(GUESSES, key=lambda guess: chance(t.line_break(), way, guess)) is right


def test_dropping_back_helps_the_sweeper():
    held, dropped = (
        t.turn(t.open_play(), Kind.RUN_SPACE, d, "Pace: clean").state for d in (Kind.HOLD, Kind.DROP_BACK)
    )
    assert chance(dropped, Kind.RUN_SPACE, Kind.EXPECT_AROUND) < chance(
        held, Kind.RUN_SPACE, Kind.EXPECT_AROUND
    )


def test_aggression_adds_a_little_to_a_tackle():
    rough = t.open_play(away=t.squad(aggression=19))
    assert chance(rough, Kind.RUN_THROUGH, Kind.HOLD) < chance(t.open_play(), Kind.RUN_THROUGH, Kind.HOLD)
