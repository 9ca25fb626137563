import pytest

from rugby.engine.calls import Kind
from rugby.engine.chance.reasons import Cause
from rugby.engine.events import Injured, MadeDead, Passed, Rucked, Scrummed, Tackled
from rugby.engine.rules.editions import FIRST
from rugby.engine.squad import Skill
from rugby.engine.state import Moment
from rugby.engine.turn import NO_ORDERS
from tests.engine import training_ground as t

HELD = "Ball in the tackle: held"


def tackled(*script, state=None, orders=t.TO_GROUND):
    return t.turn(
        state or t.open_play(), Kind.RUN_THROUGH, Kind.DRIFT, "Strength: tackled", *script, orders=orders
    )


def test_ordered_to_ground_he_sets_up_a_ruck():
    assert tackled(HELD, "Ruck: attack").one(Rucked).side is t.HOME


def test_ordered_to_offload_he_passes_at_a_disadvantage_in_the_tacklers_zone():
    turn = tackled(HELD, *t.CLEAN_PASS, orders=t.OFFLOAD)
    assert {(Cause.HARD_STYLE, -1, "offload"), (Cause.TACKLE_ZONES, -1, 1)} <= set(
        t.reasons(turn.rolled("Throw")[0])
    )
    assert turn.state.carrier == turn.one(Passed).receiver
    assert turn.state.athlete(turn.one(Tackled).carrier).tied_in
    assert turn.state.athlete(turn.one(Tackled).tackler).tied_in


def test_left_to_himself_a_good_passer_offloads_more_often():
    def offloads(passing):
        script = (HELD, "In contact: goes to ground", "Ruck: attack")
        turn = tackled(*script, state=t.open_play(home=t.squad(passing=passing)), orders=NO_ORDERS)
        return turn.rolled("In contact")[0].chance("passes")

    assert offloads(6) < offloads(12) < offloads(18)
    assert tackled(HELD, "In contact: passes", *t.CLEAN_PASS, orders=NO_ORDERS).one(Passed).style == "offload"


@pytest.mark.parametrize(("who", "feeds"), [("carrier", t.AWAY), ("tackler", t.HOME)])
def test_a_knock_on_by_either_is_the_others_scrum(who, feeds):
    assert tackled(f"Ball in the tackle: {who} knocks on", *t.SCRUM_WON).set_pieces() == [("scrum", feeds)]


@pytest.mark.parametrize(("side", "who"), [("home", "carrier"), ("away", "tackler")])
def test_handling_makes_a_knock_on_rarer(side, who):
    def knocks_on(handling):
        turn = tackled(HELD, "Ruck: attack", state=t.open_play(**{side: t.squad(handling=handling)}))
        return turn.rolled("Ball in the tackle")[0].chance(f"{who} knocks on")

    assert knocks_on(18) < knocks_on(6)


@pytest.mark.parametrize(("against", "awarded"), [("attack", t.AWAY), ("defence", t.HOME)])
def test_a_penalty_stops_play_at_once(against, awarded):
    turn = tackled(HELD, f"Penalty against: {against}", orders=t.OFFLOAD)
    assert (turn.state.moment, turn.state.attacking) == (Moment.PENALTY, awarded)
    assert not turn.all(Passed)


def test_near_touch_he_may_be_put_out_for_their_line_out():
    out = tackled("Touchline: in touch", *t.LINE_OUT_WON, state=t.open_play(y=3))
    assert out.set_pieces() == [("line-out", t.AWAY)]
    assert tackled("Touchline: stays in", HELD, "Ruck: attack", state=t.open_play(y=3)).one(Rucked)


def test_over_the_line_he_scores_or_is_held_up_for_a_five_metre_scrum():
    assert tackled("Over the line: grounded", *t.CONVERTED, state=t.open_play(99)).state.score == (7, 0)
    scrum = tackled("Over the line: held up", *t.SCRUM_WON, state=t.open_play(99)).one(Scrummed)
    assert (scrum.side, scrum.frame.ball) == (t.HOME, (95, 35))


def test_behind_his_own_line_he_gives_them_a_five_metre_scrum():
    turn = tackled(*t.SCRUM_WON, state=t.open_play(-6))
    assert turn.one(MadeDead).carried_back
    assert (turn.one(Scrummed).side, turn.one(Scrummed).frame.ball) == (t.AWAY, (5, 35))


def test_a_dump_off_goes_before_the_tackle_and_has_no_disadvantage():
    turn = tackled(*t.CLEAN_PASS, state=t.open_play(home=t.squad(skills=[Skill.DUMP_OFF])), orders=t.OFFLOAD)
    assert (turn.one(Passed).style, turn.one(Passed).range) == ("dump-off", "quick")
    assert t.reasons(turn.rolled("Throw")[0]) == [
        (Cause.RATED, 0, "passing", 12),
        (Cause.RANGE, 1, "quick"),
        (Cause.TACKLE_ZONES, -1, 1),
    ]


def test_no_dump_off_under_an_order_to_go_to_ground():
    state = t.open_play(home=t.squad(skills=[Skill.DUMP_OFF]))
    assert not tackled(HELD, "Ruck: attack", state=state).all(Passed)


def test_with_support_beyond_quick_range_a_dump_off_becomes_an_offload():
    state = t.open_play(home=t.squad(skills=[Skill.DUMP_OFF]))
    for mate in state.attack.playing():
        mate.x -= 12 * (mate.id != state.carrier)
    passed = tackled(HELD, *t.CLEAN_PASS, state=state, orders=t.OFFLOAD).one(Passed)
    assert (passed.style, passed.range) == ("offload", "short")


@pytest.mark.parametrize(
    ("rules", "order"),
    [
        (t.RULES, ["In contact", "Injury", "Penalty against"]),
        (FIRST, ["Injury", "Penalty against", "In contact"]),
    ],
    ids=["as specified", "first edition"],
)
def test_the_carrier_chooses_before_the_test_for_a_penalty(rules, order):
    script = (*t.HELD, "In contact: goes to ground", "Ruck: attack")
    turn = t.turn(t.open_play(rules=rules), Kind.RUN_THROUGH, Kind.DRIFT, *script, orders=NO_ORDERS)
    assert [contest.name for contest in turn.contests[1:5]] == ["Ball in the tackle", *order]


def test_a_penalty_stops_an_offload_that_was_chosen():
    script = (*t.HELD, "In contact: passes", "Penalty against: defence")
    turn = t.turn(t.open_play(), Kind.RUN_THROUGH, Kind.DRIFT, *script, orders=NO_ORDERS)
    assert (turn.state.moment, turn.all(Passed)) == (Moment.PENALTY, [])


def test_a_player_can_be_hurt_in_grounding_the_ball_and_the_try_stands():
    script = (
        "Strength: tackled",
        "Over the line: grounded",
        "Injury: knock",
        "Who is hurt: home 5",
        *t.CONVERTED,
    )
    turn = t.turn(t.open_play(99), Kind.RUN_THROUGH, Kind.DRIFT, *script)
    assert (turn.state.score, turn.one(Injured).player) == ((7, 0), t.FLY_HALF)
    assert not turn.rolled("Penalty against")
