import gc
from dataclasses import asdict
from itertools import islice
from operator import attrgetter
from random import Random
from types import FunctionType, ModuleType

import pytest
from msgspec.structs import astuple

from rugby import coach
from rugby.coaching.coaches import Players
from rugby.coaching.custom_coaches.match_copy import offline_view
from rugby.coaching.custom_coaches.seat_view import seat_view
from rugby.coaching.custom_coaches.simulation import CustomCoach, play_with_custom_coaches
from rugby.coaching.simulation import Fixture, SeededDice, turns_of
from rugby.engine.button_figures import button_figures
from rugby.engine.calls import Call, Contact, Kind, Orders, Replacement
from rugby.engine.legal import legal_calls
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.engine.state import State
from rugby.engine.team import Side
from rugby.engine.turn import NO_ORDERS, play_turn

SQUAD = STARTER_CLUBS[0].squad
FIXTURE = Fixture(SQUAD, SQUAD, "1:0", "players", "players")


def ball_in_hand(turns):
    return (state for state, _ in turns if state.situation == "ball-in-hand")


@pytest.fixture
def state():
    return next(state for state in ball_in_hand(turns_of(FIXTURE)) if state.attacking is Side.AWAY)


def played_out(match):
    turns = []
    while match.situation != "full-time":
        match = match.play()
        turns.append(match.last_turn)
    return turns


class Searches(coach.Coach):
    views = []

    def call(self, view):
        self.views.append(view)
        view.copy_match(view.turn).play(view.calls[0]).view(view.side)
        return "leave"


def test_a_copy_plays_the_calls_that_it_is_given_and_stays_as_it_was(state):
    view = offline_view(state, Side.AWAY, Orders(), None)
    match = view.copy_match(1)
    after = match.play("run-through", "blitz")
    assert (after.last_turn.call, after.last_turn.reply, after.view(1).turn) == (
        "run-through",
        "blitz",
        view.turn + 1,
    )
    assert (match.view(1), match.calls(1)) == (view, tuple(call.code for call in view.calls))
    assert (after.score, after.x, after.possession) == attrgetter("score", "x", "possession")(after.view(0))
    with pytest.raises(ValueError, match=r"'blitz' can't be ours in this copy\. Choose from: run-space"):
        match.play("blitz", "hold")


def test_the_same_seed_rolls_the_same_dice_and_another_does_not(state):
    view = offline_view(state, Side.HOME, Orders(), None)
    first, again, other = (played_out(view.copy_match(seed)) for seed in (1, 1, 2))
    assert first == again != other


def test_searching_changes_nothing_in_the_real_match():
    results = [
        play_with_custom_coaches(Fixture(SQUAD, SQUAD, "1:0", name, "players"))
        for name in ("players", f"{__name__}:Searches")
    ]
    assert results[0] == results[1]


@pytest.mark.parametrize("seed", ["1:0", "dice:1:0"])
def test_knowing_the_seed_of_the_run_does_not_give_the_real_dice(seed, state):
    calls = Call(Kind.HOLD), Call(Kind.RUN_SPACE)
    copy, real = offline_view(state, Side.HOME, Orders(), None).copy_match(seed), SeededDice("dice:1:0")
    draws = [
        [roll.draw for event in play_turn(state, calls, NO_ORDERS, dice)[1] for roll in event.rolls]
        for dice in (copy._dice, real)
    ]
    assert draws[0] != draws[1]


def test_a_view_holds_no_dice_and_nothing_of_a_rival_who_has_called_already():
    secret_orders, pending = Orders(Contact.OFFLOAD, (Replacement(0, 11),)), []

    class Rival(Players):
        def call(self, state, side, rng):
            pending.append(Call(*astuple(legal_calls(state, side)[0])))
            return pending[-1]

        def orders(self, state, side):
            return secret_orders

    Searches.views.clear()
    next(islice(ball_in_hand(turns_of(FIXTURE, (Rival(), CustomCoach(f"{__name__}:Searches")))), 2, None))
    view, reached = Searches.views[-1], {}
    waiting = [view]
    while waiting:
        if id(one := waiting.pop()) not in reached and not isinstance(one, type | ModuleType | FunctionType):
            reached[id(one)] = one
            waiting += gc.get_referents(one)
    assert any(isinstance(one, State) for one in reached.values())
    assert not any(isinstance(one, SeededDice | Random | Rival) for one in reached.values())
    assert not reached.keys() & set(map(id, (secret_orders, *pending)))
    assert view.copy_match(0).view(Side.HOME).orders == coach.Orders()


def test_only_the_coachs_own_orders_stand_in_a_copy(state):
    view = offline_view(state, Side.AWAY, Orders(Contact.GO_TO_GROUND, (Replacement(12, 19),)), None)
    match = view.copy_match(1)
    assert match.view(1).orders == coach.Orders("go-to-ground", (coach.Replacement(12, 19),))
    while match.situation not in ("kick-off", "penalty"):
        match = match.play()
    assert (match.view(1).us.players[0].status, match.view(1).orders.replacements) == ("replaced", ())


def test_online_a_view_has_the_same_fields_and_cannot_be_copied(state):
    online = seat_view(state, Side.HOME, legal_calls(state, Side.HOME), button_figures(state), Orders())
    offline = offline_view(state, Side.HOME, Orders(), None)
    assert (asdict(online), vars(online)) == (asdict(offline), vars(offline))
    with pytest.raises(RuntimeError, match="only offline"):
        online.copy_match(0)
