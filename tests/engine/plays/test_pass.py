"""A test with `t.SPLIT` looks at the turn that followed a pass before the third edition."""

import pytest

from rugby.engine.athlete import Status
from rugby.engine.calls import DEFENCES, Call, Kind
from rugby.engine.chance.reasons import Cause
from rugby.engine.events import Carded, Gathered, Passed, Penalised, Scrambled, Scrummed, Spilled
from rugby.engine.legal import legal_calls
from rugby.engine.moves import pass_plan
from rugby.engine.odds import call_odds
from rugby.engine.pitch import formation
from rugby.engine.pitch.geometry import opposite
from rugby.engine.rules.editions import rules_of
from rugby.engine.squad import Skill
from rugby.engine.state import Moment
from tests.engine import training_ground as t

GOES_FOR_IT, STAYS_IN_LINE = "Shooting out of the line: gets there", "Shooting out of the line: too late"
THROUGH = "Pace: clean"
LOOSE = ("Failed pass: loose", "Race for the ball: attack")


def pass_(*script, to=0, kind=Kind.PASS, defence=Kind.HOLD, state=None, skills=(), their_skills=(), **rules):
    state = state or t.after_a_ruck(home=t.squad(skills=skills), away=t.squad(skills=their_skills), **rules)
    return t.turn(state, Call(kind, t.right_of(state)[to]), defence, *script)


def space_of(state):
    return abs(opposite(formation.defensive_line(state), state.y).y - state.y)


@pytest.mark.parametrize(("edition", "metres"), [(1, 1), (2, 0.5)])
def test_a_pass_to_a_neighbour_is_quick_and_costs_a_little_ground(edition, metres):
    turn = pass_(*t.CLEAN_PASS, state=t.after_a_ruck(rules=rules_of(edition)))
    assert (turn.one(Passed).range, turn.state.carrier) == ("quick", turn.one(Passed).receiver)
    assert 50 - turn.state.x == metres
    assert turn.came_off


def test_through_the_hands_is_one_call_and_every_pass_is_rolled():
    line = t.right_of(t.after_a_ruck())
    assert [passed.receiver for passed in pass_(*t.CLEAN_PASS * 3, THROUGH, to=2).all(Passed)] == line


def test_it_stops_at_the_first_pass_that_fails():
    turn = pass_(*t.CLEAN_PASS, "Throw: 6", "Catch: 1", "Metres back: 5", *LOOSE, to=2)
    assert [passed.outcome for passed in turn.all(Passed)] == ["complete", "dropped"]
    assert not turn.came_off


def test_passing_makes_space_least_against_a_drift_and_more_from_a_better_passer():
    def made(defence, to=2, passing=12):
        blitz = [STAYS_IN_LINE] if defence is Kind.BLITZ else []
        state = t.after_a_ruck(home=t.squad(passing=passing), **t.SPLIT)
        return space_of(pass_(*blitz, *t.CLEAN_PASS * (to + 1), to=to, defence=defence, state=state).state)

    spaces = {defence: made(defence) for defence in DEFENCES}
    assert min(spaces, key=spaces.get) is Kind.DRIFT
    assert made(Kind.HOLD, to=0) < made(Kind.HOLD, to=1) < spaces[Kind.HOLD]
    assert made(Kind.DRIFT, passing=19) > spaces[Kind.DRIFT] > made(Kind.DRIFT, passing=6)


def test_the_man_who_dropped_back_is_out_of_the_line_for_the_next_move_too():
    state = pass_(*t.CLEAN_PASS, defence=Kind.DROP_BACK, **t.SPLIT).state
    assert len(formation.defensive_line(state)) == 5
    assert state.x > 50


@pytest.mark.parametrize("failure", [["Throw: 1"], ["Throw: 6", "Catch: 1"]])
@pytest.mark.parametrize("back", [5, 10])
def test_a_failed_pass_goes_back_loose_with_the_passing_side_nearer(failure, back):
    turn = pass_(*failure, f"Metres back: {back}", *LOOSE)
    assert turn.one(Gathered).frame.ball[0] == 50 - back
    assert turn.rolled("Race for the ball")[0].chance("attack") > 0.6


@pytest.mark.parametrize(("spill", "x"), [("knock-on", 43), ("forward pass", 50)])
def test_or_it_is_a_knock_on_or_forward_and_their_scrum(spill, x):
    turn = pass_("Throw: 1", "Metres back: 7", f"Failed pass: {spill}", *t.SCRUM_WON)
    assert turn.one(Spilled).outcome == spill
    assert (turn.one(Scrummed).side, turn.one(Scrummed).frame.ball[0]) == (t.AWAY, x)


def test_pass_and_catch_each_re_roll_once():
    basics = [Skill.PASS, Skill.CATCH]
    assert pass_("Throw: 1", "Throw: 2", "Catch: 1", "Catch: 2", THROUGH, skills=basics).came_off
    assert (
        pass_("Throw: 1", "Throw: 1", "Metres back: 5", *LOOSE, skills=basics).one(Passed).outcome
        == "fumbled"
    )


def inaccurate(astray, *script, skills=(), defence=Kind.HOLD, their_skills=()):
    state = t.after_a_ruck(home=t.squad(passing=5, skills=skills), away=t.squad(skills=their_skills))
    blitz = [STAYS_IN_LINE] if defence is Kind.BLITZ else []
    return pass_(
        *blitz,
        "Throw: 3",
        f"Metres astray: {astray}",
        "Metres back: 5",
        *script,
        state=state,
        defence=defence,
    )


def test_an_inaccurate_ball_that_comes_down_on_a_player_may_be_caught_without_the_bonus():
    turn = inaccurate(2, "Catch: 3")
    assert (turn.one(Passed).outcome, turn.rolled("Catch")[0].needs) == ("inaccurate", 3)
    assert turn.state.carrier == turn.one(Scrambled).player == turn.one(Passed).receiver
    assert not inaccurate(2, "Catch: 2", *LOOSE).one(Scrambled).caught


def test_only_a_diving_catch_reaches_one_that_comes_down_near_him():
    assert not inaccurate(4, *LOOSE).all(Scrambled)
    assert inaccurate(4, "Catch: 3", skills=[Skill.DIVING_CATCH]).one(Scrambled).diving
    assert not inaccurate(-6, *LOOSE, skills=[Skill.DIVING_CATCH]).all(Scrambled)


def test_two_divers_cancel_out_and_a_defender_who_dives_alone_can_take_it():
    dives = [Skill.DIVING_CATCH]
    assert not inaccurate(4, *LOOSE, skills=dives, their_skills=dives, defence=Kind.BLITZ).all(Scrambled)
    assert inaccurate(4, "Catch: 6", their_skills=dives, defence=Kind.BLITZ).state.attacking is t.AWAY


def test_a_miss_pass_skips_a_man_at_a_disadvantage_and_gives_an_advantage_on_the_next_move():
    turn = pass_(*t.CLEAN_PASS, to=1, kind=Kind.MISS_PASS, **t.SPLIT)
    assert (Cause.HARD_STYLE, -1, "miss-pass") in t.reasons(turn.rolled("Throw")[0])
    state = turn.state
    for call, worth in (
        (Call(Kind.RUN_SPACE), 3),
        (Call(Kind.KICK_SHORT), 3),
        (Call(Kind.PASS, t.right_of(state)[0]), 1),
    ):
        first = call_odds(state, call, Call(Kind.HOLD)).steps[0]
        assert (Cause.AFTER_A_MISS_PASS, worth) in t.reasons(first.contest)
    assert not pass_(*t.CLEAN_PASS, state=state).state.missed_a_man


def test_long_passes_and_bombs_arise_on_a_stretched_field():
    def miss_pass_range(tied_in):
        state = t.open_play(y=4, tied_in=tied_in)
        return pass_plan.plan(state, Call(Kind.MISS_PASS, t.right_of(state)[1]), Kind.HOLD)[0].range

    forwards = [t.PROP, t.HOOKER, t.TIGHTHEAD]
    assert [miss_pass_range(out) for out in ([], forwards, [*forwards, t.WING])] == ["short", "long", "bomb"]


def test_a_pop_is_only_a_catch_and_changes_the_carrier_without_making_space():
    before = t.after_a_ruck(**t.SPLIT)
    turn = pass_("Catch: 2", kind=Kind.POP, state=before)
    assert turn.state.carrier == t.right_of(before)[0]
    assert (turn.state.x, turn.state.y, space_of(turn.state)) == (before.x, before.y, 0)


def test_a_pop_cannot_be_intercepted_and_catch_re_rolls_it():
    assert pass_(
        "Catch: 1",
        "Catch: 3",
        "Strength: broke the tackle",
        kind=Kind.POP,
        defence=Kind.BLITZ,
        skills=[Skill.CATCH],
    ).came_off


def test_a_blitz_puts_a_zone_on_the_first_passer_and_receiver_and_is_then_beaten():
    turn = pass_(STAYS_IN_LINE, *t.CLEAN_PASS * 2, to=1, defence=Kind.BLITZ, **t.SPLIT)
    for name in ("Throw", "Catch"):
        assert [(Cause.TACKLE_ZONES, -1, 1) in t.reasons(test) for test in turn.rolled(name)] == [True, False]
    run = call_odds(turn.state, Call(Kind.RUN_SPACE), Call(Kind.HOLD))
    assert (Cause.PAST_THE_BLITZ, t.RULES.past_the_blitz_points) in t.reasons(run.steps[0].contest)


def test_an_interception_comes_first_and_leaves_only_the_sweeper():
    turn = pass_(GOES_FOR_IT, "Interception: 5", "Metres back: 8", defence=Kind.BLITZ)
    state = turn.state
    assert (state.moment, state.attacking, state.x) == (Moment.LINE_BREAK, t.AWAY, 58)
    assert (state.carrier, state.sweeper) == (turn.one(Passed).interceptor, t.SWEEPER)


def test_an_interception_over_the_line_is_a_try():
    script = (GOES_FOR_IT, "Interception: 6", "Metres back: 8", *t.CONVERTED)
    assert pass_(*script, defence=Kind.BLITZ, state=t.after_a_ruck(x=4)).state.score == (0, 7)


def test_a_miss_pass_is_easier_to_intercept():
    state = t.open_play(y=20)
    passes = [Call(Kind.PASS, t.right_of(state)[0]), Call(Kind.MISS_PASS, t.right_of(state)[1])]
    assert [
        pass_plan.plan(state, call, Kind.BLITZ)[0].interception.attempt.contest.needs for call in passes
    ] == [5, 4]


def test_pace_gets_a_defender_there_and_catch_re_rolls_his_attempt():
    script = (GOES_FOR_IT, "Interception: 1", "Interception: 6", "Metres back: 5")
    slow, quick = (
        pass_(
            *script, defence=Kind.BLITZ, state=t.after_a_ruck(away=t.squad(pace=pace, skills=[Skill.CATCH]))
        )
        for pace in (12, 18)
    )
    assert quick.contests[0].chance("gets there") > slow.contests[0].chance("gets there")


def test_safe_throw_can_cancel_an_interception():
    taken = (GOES_FOR_IT, "Interception: 6")
    options = {"defence": Kind.BLITZ, "skills": [Skill.SAFE_THROW]}
    assert pass_(*taken, "Safe Throw: 3", *t.CLEAN_PASS, **options).state.attacking is t.HOME
    assert pass_(*taken, "Safe Throw: 2", "Metres back: 5", **options).state.attacking is t.AWAY


def test_a_failed_attempt_lets_the_receiver_through_to_the_sweeper():
    turn = pass_(GOES_FOR_IT, "Interception: 4", *t.CLEAN_PASS, to=2, defence=Kind.BLITZ)
    assert (turn.state.moment, turn.state.carrier) == (Moment.LINE_BREAK, turn.one(Passed).receiver)
    assert turn.came_off


def test_a_deliberate_knock_on_is_a_penalty_and_always_a_yellow_card():
    spoiled = (GOES_FOR_IT, "Interception: 1", "Throw: 1", "Metres back: 5")
    turn = pass_(*spoiled, "Deliberate knock-on: deliberate", defence=Kind.BLITZ)
    offender = turn.one(Passed).interceptor
    assert (turn.one(Penalised).offender, turn.one(Carded).card) == (offender, "yellow")
    assert turn.state.athlete(offender).status is Status.SIN_BIN
    assert (turn.state.moment, turn.state.attacking) == (Moment.PENALTY, t.HOME)
    assert pass_(*spoiled, "Deliberate knock-on: fair attempt", *LOOSE, defence=Kind.BLITZ).one(Gathered)


def test_only_a_player_with_the_skill_has_a_hail_mary_and_it_goes_to_anyone():
    def targets(skills):
        calls = legal_calls(t.open_play(y=3, home=t.squad(skills=skills)), t.HOME)
        return {call.target for call in calls if call.kind is Kind.HAIL_MARY}

    assert (len(targets([])), len(targets([Skill.HAIL_MARY_PASS]))) == (0, 6)


def test_a_hail_mary_is_fumbled_on_a_one_and_otherwise_inaccurate_and_never_intercepted():
    options = {"kind": Kind.HAIL_MARY, "defence": Kind.BLITZ, "skills": [Skill.HAIL_MARY_PASS], **t.SPLIT}
    assert pass_("Hail Mary: 1", "Metres back: 5", *LOOSE, **options).one(Passed).outcome == "fumbled"
    caught = pass_("Hail Mary: 6", "Metres astray: 0", "Metres back: 5", "Catch: 3", to=2, **options)
    assert (caught.one(Passed).outcome, caught.came_off) == ("inaccurate", True)
    assert space_of(caught.state) > 10


def test_a_ball_that_is_scrambled_after_a_failed_attempt_leaves_only_the_sweeper_too():
    def moment(**rules):
        script = (
            GOES_FOR_IT,
            "Interception: 1",
            "Throw: 3",
            "Metres astray: 0",
            "Metres back: 5",
            "Catch: 6",
        )
        state = t.after_a_ruck(home=t.squad(passing=5), **rules)
        return pass_(*script, defence=Kind.BLITZ, state=state).state.moment

    assert (moment(), moment(**t.SPLIT)) == (Moment.LINE_BREAK, Moment.BALL_IN_HAND)
