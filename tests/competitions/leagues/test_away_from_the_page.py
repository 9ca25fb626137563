"""What a league tells a manager's calendar and devices."""

from datetime import timedelta

from django.db.models import F
from django.test import Client
from django.utils import timezone
from icalendar import Calendar

from rugby.competitions.leagues import organising, playing
from rugby.competitions.models import Competition
from rugby.engine.team import Side
from rugby.matches.models import Tick
from rugby.notices.models import Notice
from tests.accounts.helpers import browser_of
from tests.competitions.evenings import decide, tick
from tests.competitions.seasons import meet, season, settle_until
from tests.notices.helpers import pushed, subscribed, told


def address(entrant):
    return f"/leagues/{entrant.competition_id}/calendar/{entrant.number}.ics"


def events(entrant):
    """By their UIDs, as a calendar's server fetches them: with no cookie."""
    return {event.uid: event for event in Calendar.from_ical(Client().get(address(entrant)).content).events}


def test_the_feed_has_each_deadline_still_to_come(league, fixture, home):
    name = "Winter; League, one\\two"
    Competition.objects.update(name=name)
    page = browser_of(home).get(league.get_absolute_url()).text
    assert f'href="webcal://testserver{address(fixture.home)}"' in page
    found = list(events(fixture.home).values())
    deadlines = [season(league).deadline_of(round).replace(microsecond=0) for round in range(1, 7)]
    assert [event.start for event in found] == deadlines
    assert (found[0]["summary"], name in found[0]["description"]) == (f"Deadline: {fixture}", True)
    decide(meet(fixture), Side.HOME)
    assert list(events(fixture.home)) == [event.uid for event in found[1:]]
    assert Client().get(f"/leagues/{league.pk}/calendar/99.ics").status_code == 404


def test_a_deadline_that_moves_keeps_its_uid_and_raises_its_sequence(league, fixture, ann):
    def downtime():
        Tick.objects.get_or_create(pk=1, defaults={"at": timezone.now()})
        Tick.objects.update(downtime=F("downtime") + timedelta(hours=1))
        tick()

    for move in (lambda: organising.move_deadline(league.pk, ann, timezone.now() + timedelta(9)), downtime):
        before = events(fixture.home)
        move()
        after = events(fixture.home)
        assert after.keys() == before.keys()
        assert all(after[uid].start > old.start for uid, old in before.items())
        assert all(after[uid].sequence > old.sequence for uid, old in before.items())


def test_a_subscription_follows_its_manager_into_the_next_season(league, fixture, ann):
    settle_until(league)
    assert events(fixture.home) == {}
    following = organising.start_next_season(league.pk, ann)
    found = events(fixture.home).values()
    assert len(found) == 6
    assert all(following.pk in event["url"] and str(fixture.home) in event["summary"] for event in found)


def test_a_device_is_told_once_of_a_near_deadline_and_of_a_waiting_rival(
    push_service, league, fixture, home, away, wait
):
    def pushed_just_now():
        Notice.objects.update(created_at=timezone.now())  # Its default takes no notice of `wait`.
        return pushed(push_service)

    subscribed(push_service, home)
    before = told(home)
    wait(days=5.9)
    assert pushed_just_now() == []
    wait(days=0.2)
    assert pushed_just_now() == [
        (str(home), f"You have less than a day left to play your fixture in {league}.")
    ]
    playing.play_live(league.pk, away)
    assert pushed_just_now() == [(str(home), f"{away} is waiting to play you in {league}.")]
    assert told(home) == before
