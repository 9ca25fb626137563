from datetime import timedelta
from unittest import mock

from django.utils import timezone

from rugby.lobby import listings
from rugby.lobby.models import ClubCareer
from rugby.matches import limits
from rugby.matches.models import Attendance, Ending, Match, Turn
from rugby.matches.play import deadlines
from rugby.tv import exhibition
from tests.matches.helpers import finish
from tests.support.tasks import run_tasks


def test_everybody_is_sent_to_the_same_one(db, client):
    assert "Watch an exhibition" in client.get("/").text
    addresses = {client.post("/exhibition/").url for _ in range(2)}
    assert addresses == {Match.objects.get().get_absolute_url()}


def test_two_viewers_at_once_start_one(db):
    first = exhibition.current()
    with mock.patch.object(exhibition, "_live", side_effect=[None, first]):
        assert exhibition.current() == first == Match.objects.get()


def test_it_stands_still_unwatched_and_is_then_abandoned(db):
    match, now = exhibition.current(), timezone.now()
    Match.objects.update(countdown_from=now, computer_deadline=now)
    locked = deadlines.expire(match.pk, now)
    assert locked.match.computer_deadline == locked.match.countdown_from > now
    assert not deadlines.expire(match.pk, now + timedelta(seconds=5)).match.over
    over = deadlines.expire(match.pk, now + limits.EXHIBITION_UNWATCHED).match
    assert (over.ending, over.turn) == (Ending.ABANDONED, 1)


def test_it_goes_on_while_it_is_watched(db):
    match, now = exhibition.current(), timezone.now()
    Attendance.objects.create(id="viewer", process="test", room=match.pk, address="here")
    Match.objects.update(countdown_from=now, computer_deadline=now)
    watched = deadlines.expire(match.pk, now + limits.EXHIBITION_UNWATCHED)
    assert not watched.match.over
    assert not watched.waits_for_spectators()


def test_they_count_nowhere_and_do_not_pile_up(db, client):
    first = finish(exhibition.current())
    run_tasks()
    assert not listings.results()
    assert not ClubCareer.objects.exists()
    client.post(f"{first.get_absolute_url()}try-again/", {"turn": 2, "side": 0})
    assert Match.objects.get() == first
    for _ in range(exhibition.KEPT + 2):
        deadlines.expire((match := exhibition.current()).pk, match.deadline)
    assert Match.objects.count() == exhibition.KEPT + 1
    assert not Turn.objects.filter(match=first.pk).exists()
    run_tasks()  # Those of a match that has gone do nothing.
