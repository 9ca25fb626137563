"""What holds through whole matches, with any squads, any legal calls and any orders."""

from hashlib import sha256

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rugby.engine.athlete import Status
from rugby.engine.button_figures import button_figures
from rugby.engine.calls import LEAVE, Call, IllegalCallError, Kind
from rugby.engine.dice import CheckableDice
from rugby.engine.events import Event, FullTime, KickedAtGoal, TryScored
from rugby.engine.legal import legal_calls
from rugby.engine.pitch.picture import picture_of
from rugby.engine.rules import laws
from rugby.engine.rules.edition import Length
from rugby.engine.rules.editions import EDITIONS, rules_of
from rugby.engine.state import AFTER_A_PASS, Exchange, Moment, State
from rugby.engine.team import Side
from rugby.engine.turn import NO_ORDERS, play_turn
from rugby.matches.models.packing import pack, unpack
from tests.engine import training_ground as t
from tests.engine.all_odds import all_odds
from tests.engine.any_match import Mayhem, any_match

SEEDS = st.integers(0, 2**32)


def check_match(seed, dice):
    scored = [0, 0]
    for before, _, _, state, events in any_match(seed, dice, list(EDITIONS.values())[seed % len(EDITIONS)]):
        for event in events:
            if isinstance(event, TryScored | KickedAtGoal):
                scored[event.side] += event.points
            if event.frame:
                for x, y in (event.frame.ball, *(player[1:3] for player in event.frame.players)):
                    assert -laws.IN_GOAL <= x <= laws.DEAD_BALL_LINE, event
                    assert 0 <= y <= laws.WIDTH, event
        assert state.score == tuple(scored)
        assert state.elapsed > before.elapsed
        assert not (state.rules.whole_moves and state.situation == AFTER_A_PASS)
        assert [event.frame for event in events if event.frame][-1] == picture_of(state)
        assert isinstance(events[-1], FullTime) is state.over
        if not state.over:
            assert all(4 <= len(team.playing()) <= 7 for team in state.teams)
            assert state.athlete(state.carrier) in state.attack.free()
        if state.moment in (Moment.BALL_IN_HAND, Moment.LINE_BREAK):
            assert state.x < laws.LENGTH
            assert state.athlete(state.sweeper).status is Status.PLAYING
    assert state.winner is not None or not state.knock_out
    assert not legal_calls(state, Side.HOME) + legal_calls(state, Side.AWAY)


@settings(max_examples=60)
@given(SEEDS)
def test_every_match_ends_with_the_score_of_its_events_and_everyone_on_the_pitch(seed):
    check_match(seed, CheckableDice)


@settings(max_examples=150)
@given(SEEDS)
def test_and_so_does_one_where_everything_goes_wrong(seed):
    check_match(seed, Mayhem)


@settings(max_examples=15)
@given(SEEDS)
def test_a_twin_saved_and_restored_after_every_turn_stays_equal(seed):
    twin = None
    for before, calls, orders, after, events in any_match(seed):
        twin = unpack(pack(twin or before), State)
        assert twin == before  # so playing the turn has not changed its input either
        twin, twins_events = play_turn(twin, calls, orders, CheckableDice(str(seed), before.turn))
        assert twin == after
        assert unpack(pack(twins_events), list[Event]) == events


@settings(max_examples=10)
@given(SEEDS)
def test_the_events_hold_every_draw_in_the_order_it_was_made(seed):
    for before, _, _, _, events in any_match(seed):
        dice = CheckableDice(str(seed), before.turn)
        for roll in (roll for event in events for roll in event.rolls):
            assert (dice.draw(roll.contest), roll.contest.outcome_of(roll.draw)) == (roll.draw, roll.outcome)


@settings(max_examples=25)
@given(SEEDS)
def test_every_call_has_odds_however_few_are_left(seed):
    for before, *_ in any_match(seed, Mayhem):
        shown = button_figures(before)
        assert [*shown, LEAVE] == legal_calls(before, before.attacking)
        assert all(0 <= chance <= 1 for one in shown.values() for chance in (*one.chances, one.risk))
        assert all(0 <= odds.chance <= 1 for odds in all_odds(before))
        assert all(one.chance + one.risk <= 1 + 1e-9 for one in shown.values())


@pytest.mark.parametrize(
    ("calls", "message"),
    [
        ((Call(Kind.HOLD), Call(Kind.HOLD)), "Home can't call hold now."),
        ((Call(Kind.PASS, t.THEIR), LEAVE), "Home can't call pass:12 now."),
        ((Call(Kind.PASS, t.PROP), LEAVE), "Home can't call pass:0 now."),
        ((LEAVE, Call(Kind.EXPECT_SPACE)), "Away can't call expect-space now."),
        ((LEAVE, None), "Away have a call to make."),
    ],
)
def test_an_illegal_call_is_refused_by_name(calls, message):
    with pytest.raises(IllegalCallError) as refusal:
        play_turn(t.after_a_ruck(), calls, NO_ORDERS, t.ScriptedDice())
    assert str(refusal.value) == message


def test_a_side_with_nothing_to_decide_cannot_call_and_nor_can_anyone_after_full_time():
    state = t.kick_off()
    with pytest.raises(IllegalCallError, match="Away have no call"):
        play_turn(state, (LEAVE, LEAVE), NO_ORDERS, t.ScriptedDice())
    state.moment = Moment.FULL_TIME
    with pytest.raises(IllegalCallError, match="over"):
        play_turn(state, (None, None), NO_ORDERS, t.ScriptedDice())


def test_habits_count_the_calls_revealed_in_each_situation():
    state = t.after_a_ruck(**t.SPLIT)
    state = t.turn(state, Call(Kind.PASS, t.right_of(state)[0]), Kind.DRIFT, *t.CLEAN_PASS).state
    state = t.turn(state, Kind.RUN_SPACE, Kind.HOLD, "Pace: clean").state
    assert state.defence.habits == {"ball-in-hand": {"drift": 1}, "after-a-pass": {"hold": 1}}
    assert state.exchanges == (
        Exchange(t.HOME, Kind.PASS, Kind.DRIFT),
        Exchange(t.HOME, Kind.RUN_SPACE, Kind.HOLD),
    )


FINGERPRINTS = {
    (1, Length.FULL): "23a9e6e40db1e973",
    (2, Length.FULL): "313a69b90f488cb9",
    (2, Length.SHORT): "2d8ba6cab5d2ec5c",
    (3, Length.FULL): "66766e328fc8cde7",
    (3, Length.SHORT): "b3742ba81e98767c",
}


@pytest.mark.parametrize(("edition", "length"), FINGERPRINTS)
def test_a_released_edition_never_changes(edition, length):
    """A record replays only under the rules that made it. If this fails, add an edition."""
    digest = sha256()
    for seed in range(40):
        for *_, events in any_match(seed, (CheckableDice, Mayhem)[seed % 2], rules_of(edition, length)):
            for event in msgspec.to_builtins(events):
                event["rolls"] = [
                    (name, outcomes, weights, [reason[1] for reason in reasons], needs, draw, outcome)
                    for (name, outcomes, weights, reasons, needs), draw, outcome in event.get("rolls", [])
                ]
                digest.update(msgspec.json.encode(event, order="sorted"))
    assert digest.hexdigest()[:16] == FINGERPRINTS[edition, length]
