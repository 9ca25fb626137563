"""How challenges are made. `bench/daily.py` measures them over 60 days."""

from datetime import timedelta
from random import Random

import pytest
from django_tasks_db.models import DBTaskResult
from msgspec.structs import replace

from rugby.engine.calls import Kind
from rugby.engine.matchups import Move
from rugby.engine.state import Exchange
from rugby.practice.coaches import KEEPS_TO_HABITS, HabitualCoach, MixingCoach, ScoutingCoach
from rugby.practice.daily import challenges, fallbacks, selection, tasks, words
from rugby.practice.daily.play_outs import on_fresh_dice
from rugby.practice.daily.situations import Objective, candidate
from rugby.practice.habits import Habits, Pattern, Rule
from rugby.practice.lessons.catalogue import LESSONS
from rugby.practice.models import DailyChallenge
from rugby.practice.starting_positions import PLAYER, RIVAL
from tests.accounts.helpers import browser_of
from tests.practice.helpers import DAY
from tests.support.tasks import run_tasks


def test_the_fallbacks_still_give_the_situations_that_were_measured():
    """If this fails, run `bench/daily.py --write-fallbacks`."""
    entries = fallbacks.entries()
    assert len(entries) == 60
    for entry in entries:
        found = candidate(entry.objective, entry.seed)
        assert found
        assert fallbacks.entry_of(found) == entry
        assert words.headline(found.situation)
        assert len(set(words.scouting_report(found.situation))) == 4


@pytest.mark.parametrize(
    ("rule", "attacking", "x", "line", "expected"),
    [
        (Rule.FAVOURITE, PLAYER, 30, "They love to blitz.", Kind.BLITZ),
        (Rule.FAVOURITE, RIVAL, 30, "They love to go wide.", Move.WIDE),
        (
            Rule.BY_HALF,
            PLAYER,
            30,
            "They blitz in your half, and drift in their own. The ball is in your",
            Kind.BLITZ,
        ),
        (Rule.BY_HALF, PLAYER, 60, "The ball is in their half.", Kind.DRIFT),
        (Rule.BY_HALF, RIVAL, 30, "and switch in their own. The ball is in their half.", Move.SWITCH),
        (
            Rule.BY_HALF,
            RIVAL,
            60,
            "They go wide in your half, and switch in their own. The ball is in your",
            Move.WIDE,
        ),
        (Rule.IN_TURN, PLAYER, 30, "blitz, drift, hold, and round again.", Kind.HOLD),
        (Rule.IN_TURN, RIVAL, 30, "go wide, switch, carry, and round again.", Move.CARRY),
        (Rule.ANSWER, PLAYER, 30, "stopped your last move. That was Switch.", Kind.BLITZ),
        (Rule.ANSWER, RIVAL, 30, "beaten your last defence. That was Drift.", Move.SWITCH),
    ],
)
def test_the_scouting_line_is_true(rule, attacking, x, line, expected):
    """The last turn was a switch against a drift."""
    pattern, state = Pattern(rule, (1, 2, 0)), LESSONS["overlap"].opening().state
    state = replace(
        state, attacking=attacking, x=x, exchanges=(Exchange(attacking, Kind.SWITCH, Kind.DRIFT),)
    )
    habits, rng = Habits(pattern, pattern), Random(1)
    assert line in words.scouting_line(habits, state)
    chosen = [HabitualCoach(habits).choose(state, RIVAL, rng) for _ in range(1000)]
    assert chosen.count(expected) / 1000 == pytest.approx(KEEPS_TO_HABITS, abs=0.03)


def test_a_candidate_is_dropped_if_its_scouting_is_no_help(monkeypatch):
    monkeypatch.setattr(selection, "ScoutingCoach", lambda habits: MixingCoach())
    search = selection.advance(Objective.CHASE, "no help", selection.Search())
    assert search.number > 0
    assert search.pairs == 0


@pytest.mark.slow
def test_the_worker_chooses_a_day_ahead_and_it_meets_the_target_on_fresh_dice(
    ann, clock, monkeypatch, settings
):
    settings.SECRET_KEY = "the same for every run of this test"
    monkeypatch.setattr(tasks, "DAYS_AHEAD", 1)
    tomorrow = DAY + timedelta(days=1)
    for _ in range(2):
        browser_of(ann).post("/daily/")
    assert DBTaskResult.objects.filter(task_path=tasks.choose_challenge.module_path).count() == 1
    run_tasks()
    challenge = DailyChallenge.objects.get(day=tomorrow)
    assert not challenge.from_reserve
    assert challenge.coachs_match.winner == PLAYER
    assert challenges.situation_on(tomorrow) is None
    situation = challenges.situation_of(challenge)
    scouting, mixing = (
        sum(on_fresh_dice(situation, coach, f"fresh:{number}").won for number in range(150))
        for coach in (ScoutingCoach(situation.habits), MixingCoach())
    )
    assert scouting - mixing >= selection.TARGET * 150

    # A task that runs again changes nothing, and nor does one that is late for a day that has begun.
    for day in (tomorrow, DAY - timedelta(days=1)):
        tasks.choose_challenge.call(day.isoformat())
    assert DailyChallenge.objects.count() == 2
    assert not DBTaskResult.objects.ready().exists()
