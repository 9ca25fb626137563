"""Reminders, by way of a real mail server."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from rugby.accounts.models import Manager
from rugby.competitions import organiser
from rugby.competitions.leagues import organising
from rugby.competitions.leagues.reminders import send_reminder
from rugby.competitions.models import LeagueEntry
from rugby.engine.team import Side
from rugby.worker import queue
from tests.accounts.helpers import browser_of
from tests.competitions.evenings import decide
from tests.competitions.seasons import instruct, meet, settle_round
from tests.lobby.helpers import words
from tests.support.tasks import run_tasks

ADDRESS = "home@example.com"
ORIGIN = "http://rugby.example.org"


@pytest.fixture
def asked(smtp, settings, fixture, home):
    settings.PUBLIC_ORIGIN = ORIGIN
    Manager.objects.update(email=ADDRESS)
    instruct(fixture.home, wants_reminders=True)


def test_a_manager_with_an_address_can_ask_and_stop(smtp, league, fixture, home):
    browser, path = browser_of(home), f"/leagues/{league.pk}/plan/"
    assert "give an email address" in words(browser.get(path))
    browser.post(path, {"wants_reminders": "on"})
    assert not LeagueEntry.of(fixture.home).wants_reminders

    Manager.objects.update(email=ADDRESS)
    assert "Email me before a deadline" in words(browser.get(path))
    for fields in ({"wants_reminders": "on"}, {}):
        browser.post(path, fields)
        assert LeagueEntry.of(fixture.home).wants_reminders == bool(fields)


def test_one_mail_a_round_a_day_before(asked, smtp, league, fixture, ann, wait):
    wait(days=5.9)
    run_tasks()
    assert smtp.mails == []
    wait(days=0.2)
    assert smtp.mails == []
    run_tasks()
    (mail,) = smtp.mails
    assert (mail["To"], mail["Subject"]) == (ADDRESS, f"Winter League: {fixture} is due")
    assert smtp.links == [ORIGIN + league.get_absolute_url()]
    assert f"{ORIGIN}/leagues/{league.pk}/plan/" in mail.get_content()

    send_reminder.call(fixture.home_id, 1)
    organising.move_deadline(league.pk, ann, timezone.now() + timedelta(hours=1))
    run_tasks()
    assert len(smtp.mails) == 1

    settle_round(league)
    wait(days=6.5)
    run_tasks()
    assert len(smtp.mails) == 2


def test_a_refused_mail_is_sent_later(asked, smtp, wait):
    smtp.refusing = True
    wait(days=6.5)
    queue.run(queue.claim("worker"))
    smtp.refusing = False
    DBTaskResult.objects.update(run_after=F("enqueued_at"))
    run_tasks()
    assert (len(smtp.links), len(smtp.mails)) == (2, 1)


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda fixture: decide(meet(fixture), Side.HOME),
        lambda fixture: instruct(fixture.home, wants_reminders=False),
        lambda fixture: Manager.objects.update(email=""),
        lambda fixture: organiser.cancel(fixture.competition_id, fixture.competition.organiser),
    ],
    ids=["played", "stopped them", "address removed", "cancelled"],
)
def test_a_reminder_that_is_no_use_by_then_is_not_sent(meanwhile, asked, smtp, fixture, wait):
    wait(days=6.5)
    assert DBTaskResult.objects.ready().count() == 1
    meanwhile(fixture)
    run_tasks()
    assert smtp.links == []
