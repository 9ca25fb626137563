"""What each choice does to the calls and orders. `bench/game_plans.py` measures whole matches."""

from statistics import fmean

import msgspec
import pytest

from rugby.coaching.calibration.balance import SQUADS
from rugby.coaching.computer import Computer, Level
from rugby.coaching.game_plan import (
    DEFAULT_PLAN,
    EVERY_PLAN,
    Bench,
    Defence,
    GamePlan,
    Kicking,
    Offloading,
    PlannedComputer,
    Width,
)
from rugby.coaching.simulation import Fixture, turns_of
from rugby.coaching.style import Style
from rugby.engine.calls import Call, Contact, Kind
from rugby.engine.legal import has_call
from rugby.engine.matchups import MOVE_OF, Move
from rugby.engine.state import Moment
from rugby.engine.team import SIDES, Side

FIXTURE = Fixture(SQUADS[0], SQUADS[1], "plans", "players", "players")


@pytest.fixture(scope="module")
def states():
    """From a match in which nobody is replaced for being tired."""
    return [state for state, _ in turns_of(FIXTURE) if not state.over]


@pytest.fixture(scope="module")
def open_play(states):
    return [state for state in states if state.moment is Moment.BALL_IN_HAND][::2]


def mean_in_attack(plan, states, measure):
    mixes = [(state, PlannedComputer(plan).mix(state, state.attacking)) for state in states]
    return fmean(sum(share * measure(state, call) for call, share in mix.items()) for state, mix in mixes)


def is_a_kick(state, call):
    return call.kind in (Kind.KICK_LONG, Kind.KICK_SHORT)


def test_the_default_plan_has_no_habit_and_no_plan_gives_master_one(states):
    wide = GamePlan(Width.WIDE, defence=Defence.BLITZ)
    assert PlannedComputer(wide).style(states[0], Side.HOME) == Style(Move.WIDE, Kind.BLITZ)
    for computer in (PlannedComputer(DEFAULT_PLAN), PlannedComputer(wide, Level.MASTER)):
        assert computer.style(states[0], Side.HOME) == Style(None, None)


@pytest.mark.parametrize(
    ("width", "move"), [("narrow", Move.CARRY), ("wide", Move.WIDE), ("switch", Move.SWITCH)]
)
def test_the_favoured_move_is_called_more_but_not_always(width, move, open_play):
    usual, favoured = (
        mean_in_attack(plan, open_play, lambda _, call: MOVE_OF[call.kind] is move)
        for plan in (DEFAULT_PLAN, GamePlan(Width(width)))
    )
    assert usual + 0.15 < favoured < 0.8


def test_kicking_sets_how_often_the_side_kicks(open_play):
    rarely, sometimes, often = (mean_in_attack(GamePlan(kicking=k), open_play, is_a_kick) for k in Kicking)
    assert 0 < rarely < sometimes / 2 < 1.5 * sometimes < often


@pytest.mark.parametrize("defence", [Defence.HOLD, Defence.BLITZ, Defence.DRIFT])
def test_the_favoured_defence_is_called_more_but_not_always(defence, open_play):
    usual, favoured = (
        fmean(
            PlannedComputer(plan).mix(state, state.attacking.other)[Call(Kind(defence))]
            for state in open_play
        )
        for plan in (DEFAULT_PLAN, GamePlan(defence=defence))
    )
    assert usual + 0.15 < favoured < 0.8


def test_offloading_is_the_order_in_contact_until_the_side_runs_down_the_clock(states):
    orders = [
        PlannedComputer(GamePlan(offloading=choice)).orders(states[0], Side.HOME) for choice in Offloading
    ]
    assert [one.contact for one in orders] == [Contact.GO_TO_GROUND, Contact.PLAYERS_CHOICE, Contact.OFFLOAD]
    closing = states[-1].copy()
    closing.teams[Side.HOME].points = closing.teams[Side.AWAY].points + 1
    assert (
        PlannedComputer(GamePlan(offloading=Offloading.ALWAYS)).orders(closing, Side.HOME).contact
        is Contact.GO_TO_GROUND
    )


def test_the_bench_is_called_on_early_when_tired_or_in_the_last_quarter(states):
    early, when_tired, late = (
        next(
            state
            for state in states
            if PlannedComputer(GamePlan(bench=bench)).orders(state, Side.HOME).replacements
        )
        for bench in Bench
    )
    assert early.elapsed < when_tired.elapsed < late.elapsed
    assert (late.period, late.clock >= late.rules.half_seconds / 2) == (2, True)


@pytest.mark.parametrize("level", Level)
def test_a_planned_mix_has_the_same_calls_and_adds_up_at_every_level(level, states):
    for state, plan in zip(states, EVERY_PLAN[::7], strict=False):
        for side in (side for side in SIDES if has_call(state, side)):
            mix = PlannedComputer(plan, level).mix(state, side)
            assert list(mix) == list(Computer(level).mix(state, side))
            assert sum(mix.values()) == pytest.approx(1)
            assert min(mix.values()) >= 0


def test_every_plan_can_be_stored_as_json():
    assert msgspec.json.decode(msgspec.json.encode(EVERY_PLAN), type=tuple[GamePlan, ...]) == EVERY_PLAN
    assert msgspec.json.decode(b"{}", type=GamePlan) == DEFAULT_PLAN
