"""A deadline keeps its hour in the organiser's time zone."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from rugby.competitions.leagues import organising
from rugby.competitions.models import LeagueSeason
from rugby.matches.models import Tick
from tests.competitions.evenings import tick
from tests.competitions.seasons import season, settle_round, settle_until

LONDON = ZoneInfo("Europe/London")


@pytest.mark.parametrize(
    ("first", "expected"),
    [
        (datetime(2040, 3, 18, 23, 30), ["Sun 23:30"] * 3),
        (datetime(2040, 10, 21, 23, 30), ["Sun 23:30"] * 3),
        # On 25 March 2040 London has no 01:30, and the week after it does again.
        (datetime(2040, 3, 18, 1, 30), ["Sun 01:30", "Sun 02:30", "Sun 01:30"]),
    ],
)
def test_it_keeps_its_hour_when_the_clocks_change(league, ann, wait, first, expected):
    first = first.replace(tzinfo=LONDON)
    wait(look=False, seconds=(first - timezone.now() - timedelta(days=1)).total_seconds())
    LeagueSeason.objects.update(deadline=timezone.now() + timedelta(hours=1))
    organising.move_deadline(league.pk, ann, first)
    announced = [season(league).deadline_of(round) for round in (1, 2, 3)]
    kept = [season(settle_until(league, round)).deadline for round in (1, 2, 3)]
    assert announced == kept
    assert [f"{deadline.astimezone(LONDON):%a %H:%M}" for deadline in kept] == expected


def test_a_new_league_takes_the_organisers_time_zone(client, ann):
    client.force_login(ann)
    client.post("/leagues/new/", {"name": "Winter", "zone": "Europe/London:0"})
    assert LeagueSeason.objects.get().time_zone == "Europe/London"


@pytest.mark.parametrize(("minutes_down", "minutes_later"), [(2, 0), (120, 120)])
def test_only_a_long_outage_moves_the_later_deadlines(league, minutes_down, minutes_later):
    before = season(league).deadline
    Tick.objects.create(at=timezone.now(), downtime=timedelta(minutes=minutes_down))
    tick()
    assert season(league).deadline == before + timedelta(minutes=minutes_down)
    settle_round(league)
    assert season(league).deadline == before + timedelta(weeks=1, minutes=minutes_later)
