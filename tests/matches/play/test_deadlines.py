import asyncio
from datetime import timedelta
from unittest import mock

import pytest
from django.db import DatabaseError, connection
from django.utils import timezone

from rugby.engine.events import Revealed
from rugby.engine.team import Side
from rugby.matches.live import timekeeper
from rugby.matches.models import Attendance, Ending, Match, Terms, Tick
from rugby.matches.play import deadlines, queries, timekeeper_election, timing
from tests.matches.helpers import both_call, call, make_match, read


def run_out(match):
    return deadlines.expire(match.pk, read(match).match.deadline)


@pytest.mark.parametrize(("pace", "first"), [(15, 60), (30, 60), (120, 120)])
def test_the_countdown_starts_after_the_animation_and_the_first_is_longer(ann, bob, pace, first):
    match = make_match(ann, bob, Terms(pace))
    assert match.deadline - match.countdown_from == timedelta(seconds=first)
    before = timezone.now()
    played = run_out(match)
    animation = timedelta(seconds=timing.seconds_to_watch(played.last.events))
    assert before + animation <= played.match.countdown_from <= timezone.now() + animation
    assert played.match.deadline - played.match.countdown_from == timedelta(seconds=pace)


def test_when_time_runs_out_the_player_decides_and_the_other_call_stands(ann, bob):
    match = make_match(ann, bob, until=lambda state: both_call(state) and state.attacking == 0)
    call(match, bob, "blitz")
    assert deadlines.overdue(match.deadline - timedelta(seconds=1)) == []
    assert deadlines.overdue(match.deadline) == [match.pk]
    run_out(match)
    events = queries.played_turns(match.pk)[-1].events
    revealed = next(event for event in events if isinstance(event, Revealed))
    assert (revealed.call_left_to_player, revealed.reply.code) == (True, "blitz")
    assert [seat.misses for seat in read(match).seats] == [1, 0]


def test_a_deadline_that_somebody_has_beaten_does_nothing(ann, bob):
    match = make_match(ann, bob, until=both_call)
    Match.objects.update(deadline=(now := timezone.now()))
    call(match, ann)
    call(match, bob)
    version = read(match).version
    deadlines.expire(match.pk, now)
    assert read(match).version == version


def test_a_match_that_both_have_left_is_abandoned(ann, bob):
    match = make_match(ann, bob)
    while not (after := run_out(match)).match.over:
        pass
    assert (after.match.ending, after.match.winner) == (Ending.ABANDONED, None)
    assert min(seat.misses for seat in after.seats) == 3


def test_a_match_goes_on_while_a_manager_is_connected(ann, bob):
    match = make_match(ann, bob)
    match.seats.update(misses=3)
    Attendance.objects.create(id="spectator", room=match.pk)
    manager = Attendance.objects.create(id="manager", room=match.pk, side=1)
    assert not run_out(match).match.over
    manager.delete()
    assert run_out(match).match.ending == Ending.ABANDONED


def test_against_the_computer_there_is_no_countdown_but_a_day(ann):
    match = make_match(ann)
    assert read(match).view(Side.HOME).deadline is None
    assert timedelta(hours=23) < match.deadline - timezone.now() <= timedelta(days=1)
    assert run_out(match).match.ending == Ending.ABANDONED


def test_downtime_is_given_back_before_anything_expires(ann, bob):
    match, now = make_match(ann, bob), timezone.now()
    went_down = now - timedelta(hours=1)
    Tick.objects.create(pk=1, at=went_down)
    Match.objects.update(started_at=went_down, deadline=went_down + timedelta(seconds=20))

    back_at = timekeeper_election.tick("here")

    assert deadlines.overdue(back_at) == []
    after = read(match).match
    assert after.deadline == back_at + timedelta(seconds=20) + timekeeper_election.TIME_TO_RECONNECT
    assert after.revision == match.revision + 1


@pytest.mark.parametrize(
    ("calls_stored", "was_down"),
    [((9, 7, 5, 3, 1), False), ((9, 7, 1), True), ((9, 7), True), ((3, 1), True)],
)
def test_a_late_tick_is_downtime_only_if_calls_stopped_too(ann, bob, monkeypatch, calls_stored, was_down):
    match, now = make_match(ann, bob), timezone.now()
    Tick.objects.create(pk=1, at=now - timedelta(seconds=10))
    Match.objects.update(started_at=now - timedelta(minutes=1))
    monkeypatch.setattr(timekeeper_election, "_active_since", now - timedelta(days=1))
    monkeypatch.setattr(timekeeper_election, "_last_active", now - timedelta(days=1))
    for seconds_ago in calls_stored:
        with mock.patch.object(timezone, "now", return_value=now - timedelta(seconds=seconds_ago)):
            timekeeper_election.note_activity()
    with mock.patch.object(timezone, "now", return_value=now):
        timekeeper_election.tick("here")
    assert (read(match).match.deadline > match.deadline) == bool(Tick.objects.get().downtime) == was_down


def test_the_log_claims_no_extension_that_was_rolled_back(ann, bob, caplog):
    match, went_down = make_match(ann, bob), timezone.now() - timedelta(hours=1)
    Tick.objects.create(pk=1, at=went_down)
    Match.objects.update(started_at=went_down)
    disk_full = mock.patch.object(connection, "savepoint_commit", side_effect=[DatabaseError, None])
    with disk_full, pytest.raises(DatabaseError):
        timekeeper_election.tick("here")
    assert read(match).match.deadline == match.deadline
    assert "extended" not in caplog.text
    timekeeper_election.tick("here")
    assert "extended 1 deadlines" in caplog.text


def test_an_ordinary_tick_gives_nothing_back(ann, bob):
    match = make_match(ann, bob)
    Tick.objects.create(pk=1, at=timezone.now() + timedelta(minutes=1))
    timekeeper_election.tick("here")
    assert read(match).match.deadline == match.deadline


def test_one_process_keeps_time_until_its_tick_goes_stale(db, django_assert_num_queries):
    at = timekeeper_election.tick("first")
    with mock.patch.object(timezone, "now", return_value=at) as now:
        with django_assert_num_queries(1):
            assert timekeeper_election.tick("second") is None
        now.return_value += timekeeper_election.TAKE_OVER_AFTER
        assert timekeeper_election.tick("second") == now.return_value
        assert (timekeeper_election.tick("first"), timekeeper_election.is_timekeeper) == (None, False)
        now.return_value -= timedelta(hours=1)  # The clock is put back, and the second process has gone.
        assert timekeeper_election.tick("first") == now.return_value
    assert not Tick.objects.get().downtime


def test_a_damaged_match_is_set_aside_and_holds_up_no_other(transactional_db, ann, bob, caplog):
    async def run_deadlines():
        await timekeeper.run_deadlines()
        await asyncio.gather(*timekeeper._expiring.values())

    damaged, sound = make_match(ann, bob), make_match(ann, bob)
    Match.objects.filter(pk=damaged.pk).update(packed_state=b"damaged")
    Match.objects.update(deadline=timezone.now())
    asyncio.run(run_deadlines())
    assert read(sound).match.turn == 2
    assert deadlines.overdue(timezone.now()) == []
    assert f"Match {damaged.pk}, turn 1: can't be played" in caplog.text
