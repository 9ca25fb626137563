"""The three ways to play a fixture, and the deadline."""

from datetime import timedelta
from unittest import mock

import pytest
from django.utils import timezone

from rugby.coaching import replayable_match
from rugby.coaching.game_plan import DEFAULT_PLAN, Defence, GamePlan, Width
from rugby.competitions import entries
from rugby.competitions.leagues import playing, ready_check
from rugby.competitions.models import Fixture, LeagueEntry
from rugby.competitions.pages.poller import room_of
from rugby.engine.team import Side
from rugby.matches.models import Attendance, Match, Tick
from rugby.matches.play import commands, timekeeper_election
from rugby.matches.refusal import RefusedError
from tests.competitions.evenings import accounts, decide, fresh, tick
from tests.competitions.seasons import (
    due,
    instruct,
    managers_of,
    meet,
    season,
    settle_round,
    settle_until,
    started_league,
)
from tests.matches.helpers import finish, read
from tests.support.tasks import run_tasks

WEEK = timedelta(weeks=1)
WIDE = GamePlan(width=Width.WIDE, defence=Defence.BLITZ)


def waiting(league):
    return [entry.entrant.manager for entry in ready_check.waits_in(league)]


def test_two_managers_meet_by_each_pressing_once(league, fixture, home, away):
    assert playing.play_live(league.pk, away).match is None
    assert playing.play_live(league.pk, away).match is None
    match = playing.play_live(league.pk, home).match
    assert [(seat.manager, seat.stand_in) for seat in match.seats.all()] == [(home, False), (away, False)]
    assert (match.pace, match.occasion, match.rated) == (league.pace, "league", False)
    assert playing.play_live(league.pk, away).match == playing.play_alone(league.pk, home).match == match
    assert (waiting(league), Match.objects.count()) == ([], 1)


def test_a_match_never_starts_behind_a_waiting_managers_back(league, home, away, wait):
    playing.play_live(league.pk, home)
    wait(minutes=2)
    assert playing.play_live(league.pk, away).match is None
    assert waiting(league) == [away]

    Attendance.objects.create(id="page", room=room_of(league.pk, away.pk))
    wait(minutes=14)
    assert playing.play_live(league.pk, home).match


def test_a_wait_runs_out_or_is_given_up(league, home, away, wait):
    playing.play_live(league.pk, home)
    playing.stop_waiting(league.pk, home)
    assert playing.play_live(league.pk, away).match is None
    wait(minutes=15)
    assert waiting(league) == []


def test_the_home_manager_plays_alone_from_halfway(league, fixture, home, away, wait):
    instruct(fixture.away, stored_plan={"width": "wide", "defence": "blitz"})
    wait(days=3.4)
    with pytest.raises(RefusedError, match="second half"):
        playing.play_alone(league.pk, home)
    revision = fresh(league).revision
    wait(days=0.2)
    assert fresh(league).revision > revision
    with pytest.raises(RefusedError, match="Only the home manager"):
        playing.play_alone(league.pk, away)

    match = playing.play_alone(league.pk, home).match
    instruct(fixture.away, stored_plan={})
    assert (match.pace, match.deadline, match.home.stand_in, match.away.stand_in) == (None, None, False, True)
    assert read(match).view(Side.AWAY).own.plan == WIDE
    assert read(match).view(Side.HOME).own.plan == DEFAULT_PLAN


def test_the_visitors_may_allow_it_sooner_and_there_is_one_attempt(league, fixture, home):
    instruct(fixture.home, allows_early_play=True)
    with pytest.raises(RefusedError, match="second half"):
        playing.play_alone(league.pk, home)
    instruct(fixture.away, allows_early_play=True)
    commands.perform(playing.play_alone(league.pk, home).match_id, home.pk, commands.Concede())
    tick()
    assert fresh(fixture).score.points == (0, 21)
    for again in (playing.play_alone, playing.play_live):
        with pytest.raises(RefusedError, match="one attempt"):
            again(league.pk, home)


def test_the_computers_club_is_played_at_any_time_home_or_away(ann):
    league, sides = started_league([ann]), set()
    while not fresh(league).over:
        if any(ann in managers_of(fixture) for fixture in due(league)):
            with pytest.raises(RefusedError, match="nobody to wait for"):
                playing.play_live(league.pk, ann)
            seat = playing.play_alone(league.pk, ann).match.seats.get(manager=ann)
            sides.add((seat.side, seat.stand_in))
        settle_round(league)
    assert sides == {(0, False), (1, False)}


def test_the_deadline_plays_what_is_left_and_finishes_what_has_begun(league, fixture, wait):
    (other,) = (each for each in due(league) if each != fixture)
    instruct(other.away, stored_plan={"width": "wide", "defence": "blitz"})
    match, first_deadline = meet(fixture).match, season(league).deadline
    wait(days=7, seconds=-5)
    assert (fresh(other).stage, read(match).unattended) == (Fixture.Stage.TO_COME, False)

    wait(seconds=5, look=False)
    with pytest.raises(RefusedError, match="deadline has passed"):
        playing.play_live(league.pk, other.home.manager)
    tick()
    assert read(match).unattended
    assert not read(match).may_take_back(Side.HOME)
    with mock.patch.object(replayable_match, "simulate", wraps=replayable_match.simulate) as simulate:
        run_tasks()
    assert [(coach.plan, coach.level) for coach in simulate.call_args.args[2]] == [
        (DEFAULT_PLAN, "medium"),
        (WIDE, "medium"),
    ]
    assert (fresh(other).match.simulated, season(league).round) == (True, 1)

    finish(match)
    tick()
    assert fresh(fixture).score.points == (match.home_score, match.away_score)
    assert (season(league).round, season(league).deadline) == (2, first_deadline + WEEK)


def test_a_round_that_ends_early_keeps_the_calendar_and_an_old_page_starts_nothing(league, home):
    first_deadline = season(league).deadline
    settle_round(league)
    assert (season(league).round, season(league).deadline) == (2, first_deadline + WEEK)
    with pytest.raises(RefusedError, match="That round is over"):
        playing.play_live(league.pk, home, round=1)
    assert waiting(league) == []


def test_a_stopped_worker_takes_nothing_from_the_next_round(league, wait):
    wait(days=7)
    wait(days=5)
    run_tasks()
    assert season(league).deadline - timezone.now() > WEEK - timedelta(minutes=1)


def test_time_that_the_server_was_down_is_given_back(league, wait):
    before = season(league)
    timekeeper_election.tick("here")
    wait(days=9)  # The clock looks before the first tick has counted the gap.
    timekeeper_election.tick("here")
    tick()
    lost, after = Tick.objects.get().downtime, season(league)
    assert lost > timedelta(days=9)
    assert (after.deadline, after.halfway) == (before.deadline + lost, before.halfway + lost)
    assert {fixture.stage for fixture in due(league)} == {Fixture.Stage.TO_COME}

    wait(hours=1, look=False)
    timekeeper_election.tick("here")
    tick()
    assert season(league).deadline == before.deadline + Tick.objects.get().downtime


def test_a_bye_a_stranger_and_a_leaver(four, eve):
    league = started_league(four[:3])
    (fixture,) = due(league)
    (resting,) = set(four[:3]) - set(managers_of(fixture))
    for manager, why in ((resting, "no fixture in this round"), (eve, "aren’t in"), (None, "aren’t in")):
        with pytest.raises(RefusedError, match=why):
            playing.play_live(league.pk, manager)

    home, away = managers_of(fixture)
    instruct(fixture.away, stored_plan={"width": "wide"})
    playing.play_live(league.pk, home)
    entries.leave(league.pk, away)
    assert (waiting(league), LeagueEntry.of(fixture.away).plan) == ([], DEFAULT_PLAN)
    assert playing.play_alone(league.pk, home).match.away.computer == "medium"


@pytest.mark.parametrize("play_off", ["live", "plans"])
def test_the_play_off(play_off, db, wait):
    league = settle_until(started_league(accounts(*"ABCD"), play_off=play_off), round=7)
    semi_final = due(league)[0]
    instruct(semi_final.away, allows_early_play=True)
    with pytest.raises(RefusedError, match="plan against plan"):
        playing.play_alone(league.pk, semi_final.home.manager)
    if play_off == "live":
        assert meet(semi_final).match.knock_out
        decide(fresh(semi_final), Side.AWAY)
    else:
        with pytest.raises(RefusedError, match="plan against plan"):
            meet(semi_final)
    for _ in range(2):
        wait(seconds=(season(league).deadline - timezone.now()).total_seconds())
        run_tasks()
    final = league.fixtures.get(key="for1of2-1")
    assert fresh(league).status == "finished"
    assert final.sides[final.score.winner].place == 1
