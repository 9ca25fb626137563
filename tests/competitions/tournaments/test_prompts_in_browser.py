"""What the rest of the site says to a manager whose match is near, or on."""

import re
from datetime import timedelta

from django.utils import timezone
from playwright.sync_api import expect

from rugby.competitions.models import Competition
from rugby.matches.models import Seat, Tick
from tests.competitions.evenings import accounts, next_fixture, started
from tests.support.programs import wait_until


def test_the_home_page_has_one_prompt_from_the_ready_call_to_the_match(server, new_page, monkeypatch):
    monkeypatch.setattr("rugby.competitions.limits.WAIT_FOR_READY", timedelta(hours=1))
    Tick.objects.all().delete()
    wait_until(Tick.objects.exists, "the server's tick")
    four = accounts("Ann", "Bo", "Cy", "Di")
    tournament, page = started(four, pace=120), new_page(four[0])
    prompts = page.get_by_role("link", name=re.compile("Get ready|Go to the match|Continue|Resume"))

    page.goto("/")
    expect(prompts).to_have_text(["You’re on next in Friday Sevens. Get ready"])
    expect(page).to_have_title(re.compile("^▶ You’re on next · Rugby"))
    expect(prompts).to_have_attribute("href", tournament.get_absolute_url())

    tournament.fixtures.filter(pk=next_fixture(tournament, four[0]).pk).update(due_at=timezone.now())
    Competition.objects.update(due_at=timezone.now())
    expect(page.locator(".resume li")).to_be_attached()
    expect(prompts).to_have_text([re.compile("has begun")])
    expect(page).to_have_title(re.compile("^▶ Your match has begun · Rugby"))

    page.goto(f"{tournament.get_absolute_url()}tv/")
    expect(page.get_by_role("heading", name="Friday Sevens").first).to_be_visible()
    expect(prompts).to_have_count(0)

    Seat.objects.update(has_called=True)
    page.goto("/")
    expect(prompts).to_have_text(["Continue"])
    expect(page.get_by_role("heading", name="You are playing")).to_be_hidden()
