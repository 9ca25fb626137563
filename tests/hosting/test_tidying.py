import asyncio
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.core.management import CommandError, call_command
from django.utils import timezone

from rugby.accounts.models import Manager
from rugby.clubs.models import Club
from rugby.hosting import background, tidying
from rugby.matches.models import Challenge, Match
from rugby.matches.play import challenges, timekeeper_election
from tests.lobby.helpers import end, post_challenge
from tests.matches.helpers import make_match


def away_for(days, manager):
    Manager.objects.filter(pk=manager.pk).update(last_seen=timezone.now() - timedelta(days=days))
    return manager


def test_an_idle_guest_goes_with_their_clubs_and_their_matches_stay(db, capsys):
    idle, recent, playing = (away_for(days, Manager.objects.create_guest()) for days in (367, 364, 400))
    account = away_for(1000, Manager.objects.create_user("Ann"))
    Club.objects.create(name="Left Behind", owner=idle)
    finished, live = end(make_match(idle, account)), make_match(playing, account)

    call_command("tidy")

    assert "idle guests: 1," in capsys.readouterr().out
    assert set(Manager.objects.all()) == {recent, playing, account}
    assert not Club.objects.named("Left Behind").exists()
    assert Match.objects.get(pk=finished.pk).home.manager_name == "Former manager"
    assert list(Match.objects.live()) == [live]


def test_a_host_can_clear_guests_sooner(db):
    away_for(31, Manager.objects.create_guest())
    recent = away_for(29, Manager.objects.create_guest())
    call_command("tidy", "--guest-days", "30")
    assert list(Manager.objects.all()) == [recent]
    with pytest.raises(CommandError, match="from 1 to"):
        call_command("tidy", "--guest-days", "0")


def test_dead_challenges_and_sessions_go_and_no_match_with_them(db):
    ann, bo = Manager.objects.create_user("Ann"), Manager.objects.create_user("Bo")
    make_match(ann)
    fresh, _, accepted = (post_challenge(ann) for _ in range(3))
    challenges.accept(accepted.pk, bo, accepted.club)
    Challenge.objects.exclude(pk=fresh.pk).update(expires_at=timezone.now())
    for days in (-1, 1):
        Session.objects.create(pk=f"in {days} days", expire_date=timezone.now() + timedelta(days=days))

    assert tidying.tidy() == {
        "idle guests": 0,
        "dead challenges": 2,
        "abandoned competitions": 0,
        "expired sessions": 1,
        "finished tasks": 0,
    }
    assert list(Challenge.objects.all()) == [fresh]
    assert Match.objects.count() == 2


async def test_a_running_server_tidies_by_itself(transactional_db, monkeypatch):
    assert tidying.HOURLY in background.JOBS
    monkeypatch.setattr(timekeeper_election, "is_timekeeper", True)
    await Session.objects.acreate(pk="expired", expire_date=timezone.now())
    task = asyncio.create_task(tidying.HOURLY.run_forever())
    async with asyncio.timeout(60):
        while await Session.objects.aexists():
            await asyncio.sleep(0.01)
    task.cancel()
