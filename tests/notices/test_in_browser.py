import pytest
from playwright.sync_api import expect

from rugby.notices.models import Notice
from rugby.notices.sending import notify
from tests.competitions.evenings import accounts
from tests.matches.helpers import both_call, make_match
from tests.matches.presentation.browser.playing import enter
from tests.support.browsers import DESKTOP, PHONE, browser_paused
from tests.support.programs import wait_until


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_notice_reaches_a_live_match_and_covers_neither_the_score_nor_the_calls(new_page, screen):
    ann, bo = accounts("Ann", "Bo")
    with browser_paused():
        match = make_match(ann, until=both_call)
    page = enter(new_page(ann, **screen), match)
    calls = page.locator("button[name=call]:visible")
    lowest = calls.last.bounding_box()["y"]

    notify([ann.pk], "paused", url="/rules/", competition="Friday Sevens")
    notify([ann.pk], "latecomer-asking", url="/lobby/", about=bo.pk, competition="Friday Sevens")
    banner = page.locator("#notices")
    expect(banner.get_by_role("link")).to_have_text(["Bo is asking for a place in Friday Sevens. Answer"])
    page.wait_for_function("() => parseFloat(document.body.style.getPropertyValue('--notices')) > 0")
    assert banner.bounding_box()["height"] <= page.locator("#score").bounding_box()["y"]
    assert calls.last.bounding_box()["y"] <= lowest + 1
    expect(calls.last).to_be_in_viewport(ratio=1)

    banner.get_by_role("button", name="Dismiss").click()
    wait_until(lambda: Notice.objects.count() == 1)
    banner.get_by_role("link", name="The organiser has paused").click()
    page.wait_for_url("**/rules/")
    expect(banner).to_be_empty()
    assert not Notice.objects.exists()


def test_dismissing_in_one_tab_clears_the_others(new_page):
    [ann] = accounts("Ann")
    notify([ann.pk], "cancelled", url="/rules/", competition="Friday Sevens")
    first, second = new_page(ann), new_page(ann)
    first.goto("/rules/")
    second.goto("/clubs/")
    expect(first.locator("#notices > div")).to_have_text("Friday Sevens has been cancelled. ×")
    expect(second.get_by_role("link", name="has been cancelled")).to_be_visible()
    first.get_by_role("button", name="Dismiss").press("Enter")
    expect(second.locator("#notices")).to_be_empty()
