import re
from datetime import UTC, datetime
from pathlib import Path

import pytest
from django.conf import settings
from playwright.sync_api import expect
from pytest_django.asserts import assertContains

from rugby.accounts.models import Manager
from rugby.matches.models import Ending, Match
from tests.accounts.helpers import browser_of
from tests.matches.helpers import make_match
from tests.support import browsers

LATE = datetime(2025, 12, 31, 23, 30, 0, 123456, tzinfo=UTC)


def test_dates_are_in_the_readers_zone_on_the_site_and_in_the_admin(new_page):
    root = Manager.objects.create_superuser("Root", date_joined=LATE)
    with browsers.browser_paused():
        make_match(root, Manager.objects.create_user("Bob"), late=True)
    Match.objects.update(finished_at=LATE, ending=Ending.FULL_TIME)
    for zone, dates, in_admin in (
        ("Pacific/Auckland", ["January 2026", "1 Jan"], "1 Jan 2026, 12:30"),
        ("America/Lima", ["December 2025", "31 Dec"], "31 Dec 2025, 6:30"),
    ):
        page = new_page(root, timezone_id=zone)
        page.goto("/managers/Root/")
        expect(page.locator("time")).to_have_text(dates)
        page.goto(f"/admin/accounts/manager/{root.pk}/change/")
        expect(page.locator(".field-date_joined")).to_contain_text(in_admin)


@pytest.mark.parametrize(
    ("cookie", "shown"),
    [
        ("Gone/Away:330", "1 Jan 2026, 5 a.m."),
        ("../x:99999", "31 Dec 2025, 11:30"),
        ("", "31 Dec 2025, 11:30"),
    ],
)
def test_a_zone_that_the_server_does_not_know_goes_by_its_offset_or_as_utc(db, cookie, shown):
    root = Manager.objects.create_superuser("Root", date_joined=LATE)
    client = browser_of(root)
    client.cookies["time_zone"] = cookie
    assertContains(client.get(f"/admin/accounts/manager/{root.pk}/change/"), shown)


def test_no_page_writes_a_date_by_itself():
    templates = Path(settings.TEMPLATES[0]["DIRS"][0])
    writers = [path for path in templates.rglob("*.html") if re.search(r"\|(date|time)\b", path.read_text())]
    assert writers == [templates / "parts/date.html"]
