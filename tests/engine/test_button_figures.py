"""The figures on the buttons are what then happens."""

from collections import Counter, defaultdict
from itertools import islice, product
from math import sqrt
from random import Random

import pytest

from rugby.coaching.simulation import Fixture, SeededDice, turns_of
from rugby.engine import events as e
from rugby.engine import lookahead
from rugby.engine.button_figures import best_of_each_move, button_figures, stops
from rugby.engine.calls import DEFENCES, KICKS, PASSES, RUNS, Call, Kind
from rugby.engine.legal import legal_calls, replies
from rugby.engine.matchups import RUNNING_MOVES, Move
from rugby.engine.odds import call_odds
from rugby.engine.squad import BASIC_SKILLS
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.engine.state import Moment
from rugby.engine.team import Side
from rugby.engine.turn import play_turn
from tests.engine import training_ground as t

HOLD = Call(Kind.HOLD)
SIGMAS = 3.5
LOSSES = ("intercepted", "forward pass", "knock-on", "carrier knocks on", "in touch", "in own in-goal")
PROS = {"home": t.squad(skills=BASIC_SKILLS), "away": t.squad(skills=BASIC_SKILLS)}


class Flawless:
    """Every die is a six, and nobody gets to a pass."""

    def draw(self, contest):
        return contest.total - 1


def states(*moments, edition=3):
    rng = Random("button_figures")
    for number in range(1000):
        squads = [rng.choice((t.any_squad(rng), rng.choice(STARTER_CLUBS).squad)) for _ in Side]
        for state, _ in turns_of(Fixture(*squads, str(number), "random", "players", edition=edition)):
            if state.moment in moments:
                yield state


def play(state, call, reply, dice):
    reply = reply or next(iter(legal_calls(state, state.attacking.other)), None)
    return play_turn(state, (call, reply)[:: 1 if state.attacking is Side.HOME else -1], t.TO_GROUND, dice)


class Surprise:
    """How far the outcomes of each group are from their figures."""

    def __init__(self):
        self.surplus, self.variance = defaultdict(float), defaultdict(float)

    def add(self, group, chance, happened):
        self.surplus[group] += happened - chance
        self.variance[group] += chance * (1 - chance)

    def check(self):
        for group, surplus in self.surplus.items():
            assert abs(surplus) <= SIGMAS * sqrt(self.variance[group]), group


def test_a_second_edition_run_shows_the_chance_of_the_contests_that_it_would_roll():
    for state in islice(states(Moment.BALL_IN_HAND, edition=2), 0, 900, 6):
        for way, run in lookahead.look_ahead(state).runs.items():
            exact = [float(call_odds(state, Call(way), Call(defence)).chance) for defence in DEFENCES]
            assert run.breaks == pytest.approx(exact)


def test_a_second_edition_pass_shows_that_it_arrives_and_the_best_run_that_its_receiver_will_be_shown():
    agreed = Counter()
    for state in islice(states(Moment.BALL_IN_HAND, edition=2), 0, 900, 6):
        passes = lookahead.look_ahead(state).passes
        for call, deliveries in (pair for pair in passes.items() if pair[0].kind is not Kind.HAIL_MARY):
            for defence, delivery in zip(DEFENCES, deliveries, strict=True):
                exact = call_odds(state, call, Call(defence)).chance
                assert delivery.arrives + delivery.through == pytest.approx(float(exact))
                after, events = play(state, call, Call(defence), Flawless())
                if after.moment is Moment.BALL_IN_HAND and all(
                    getattr(event, "outcome", "complete") == "complete" and not isinstance(event, e.Returned)
                    for event in events
                ):
                    best = max(call_odds(after, Call(way), HOLD).chance for way in RUNS)
                    agreed[delivery.breaks == pytest.approx(float(best))] += 1
    # The rest are ties: two defenders exactly as near, or a gap of exactly half a metre to round.
    assert agreed[True] > 0.97 * agreed.total() > 2000


@pytest.mark.slow
def test_second_edition_runs_and_passes_break_the_line_and_lose_the_ball_as_often_as_they_show():
    rng, dice, surprise = Random(1), SeededDice("moves"), Surprise()
    for state in islice(states(Moment.BALL_IN_HAND, edition=2), 1200):
        shown = button_figures(state)
        call = rng.choice([call for call in shown if call.kind in (*RUNS, *PASSES[:3])])
        after, events = play(state, call, HOLD, dice)
        if call.kind in PASSES and all(
            getattr(event, "outcome", "complete") == "complete" for event in events
        ):
            runs = button_figures(after)
            events += play(after, max(map(Call, RUNS), key=lambda run: runs[run].chance), HOLD, dice)[1]
        broke = any(isinstance(event, e.Ran) and event.outcome != "tackled" for event in events)
        lost = any(
            event.outcome in ("forward pass", "knock-on", "carrier knocks on", "in touch", "in own in-goal")
            for event in events
            if isinstance(event, e.Spilled | e.Tackled)
        )
        for figure, happened in (("chance", broke), ("risk", lost)):
            chance = getattr(shown[call], figure)
            for group in (call.kind, int(chance * 5)):
                surprise.add((figure, group), chance, happened)
    surprise.check()


def test_every_move_and_call_on_a_break_shows_the_exact_odds_of_its_contests():
    for state in islice(states(Moment.BALL_IN_HAND, Moment.LINE_BREAK), 0, 600, 6):
        for call, figures in button_figures(state).items():
            exact = [float(call_odds(state, call, reply).chance) for reply in replies(state)]
            shown = [figures.in_touch] * len(exact) if call.kind is Kind.KICK_TOUCH else figures.chances
            assert shown == pytest.approx(exact), call


@pytest.mark.slow
def test_moves_break_the_line_and_lose_the_ball_as_often_as_they_show():
    rng, dice, surprise = Random(1), SeededDice("moves"), Surprise()
    for state in islice(states(Moment.BALL_IN_HAND, Moment.LINE_BREAK), 500):
        shown = button_figures(state)
        calls = [call for call in shown if call.kind not in KICKS]
        for call, (column, reply) in product(rng.sample(calls, 3), enumerate(replies(state))):
            events = play(state, call, reply, dice)[1]
            lost = any(
                event.winner is event.side.other if isinstance(event, e.Rucked) else event.outcome in LOSSES
                for event in events
                if isinstance(event, e.Passed | e.Spilled | e.Tackled | e.Rucked)
            )
            for group in (call.kind, events[0].matchup):
                surprise.add(("chance", group), shown[call].chances[column], events[0].came_off)
                # A penalty in the tackle stops the ruck, and a chase may end in one. Neither is in the risk.
                if not any(isinstance(event, e.Penalised | e.Chased) for event in events):
                    surprise.add(("risk", group), shown[call].risks[column], lost)
    surprise.check()


def test_a_kick_off_wins_the_ball_as_often_as_it_shows():
    dice, surprise = SeededDice("restarts"), Surprise()
    for state in islice(states(Moment.KICK_OFF, Moment.DROP_OUT), 100):
        for call, figures in [*button_figures(state).items()] * 6:
            events = play(state, call, None, dice)[1]
            has_it = next(
                ev for ev in events if isinstance(ev, e.LinedUp | e.Gathered | e.FullTime | e.PeriodEnded)
            )
            if getattr(has_it, "play", None) != "penalty" and hasattr(has_it, "side"):
                for group in (call.kind, int(figures.chance * 10)):
                    surprise.add(group, figures.chance, has_it.side is state.attacking)
    surprise.check()


def test_each_defence_has_a_figure_for_each_move_and_they_show_what_it_is_for():
    stopping = stops(button_figures(t.after_a_ruck(y=30, **PROS)))
    assert [list(stopped) for stopped in stopping.values()] == [list(Move)] * len(DEFENCES)
    best = [max(stopping, key=lambda defence: stopping[defence][move]).kind for move in Move]
    assert best == [Kind.HOLD, Kind.DRIFT, Kind.BLITZ, Kind.DROP_BACK]


def test_a_move_is_aimed_at_its_best_runner():
    state = t.after_a_ruck(**PROS)
    neighbour, centre, wing = t.right_of(state)
    t.change(state, neighbour, strength=20, footwork=20)
    t.change(state, wing, pace=20)
    best = best_of_each_move(button_figures(state))
    assert [best[move].code for move in RUNNING_MOVES] == [
        f"pop:{neighbour}",
        f"pass:{wing}",
        f"switch:{centre}",
    ]


def test_a_blitz_stops_unskilled_hands_more_often_than_a_line_that_holds():
    state = t.after_a_ruck(y=8)
    stopping = stops(button_figures(state))
    assert stopping[Call(Kind.BLITZ)][Move.WIDE] > stopping[HOLD][Move.WIDE]
