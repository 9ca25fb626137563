from playwright.sync_api import expect

from rugby.accounts.models import Manager
from rugby.competitions.models import Fixture
from rugby.series.models import Series
from tests.matches.presentation.browser.playing import (
    choose_auto,
    wait_for_call,
)
from tests.series.campaigns import at_the_last_tournament, begun, club_of, concede_rounds
from tests.support.browsers import PHONE, browser_paused
from tests.support.programs import wait_until
from tests.test_accessibility import faults, faults_at


def test_from_the_home_page_through_a_tournament_into_the_next_season(new_page):
    page, found = new_page(**PHONE), []
    page.on("dialog", lambda question: question.accept())
    carry_on = page.get_by_role("button", name="Continue")

    def check_the_page():
        found.extend(faults(page))
        page.set_viewport_size(PHONE["viewport"])

    page.goto("/")
    page.get_by_role("link", name="World Series", exact=True).tap()
    page.get_by_label("Women’s").check()
    check_the_page()
    page.get_by_role("button", name="Start the season").tap()
    expect(carry_on).to_be_in_viewport(ratio=1)
    with browser_paused():
        series = concede_rounds(Series.objects.get(pronoun="she"), divisions=[1])  # the other division
    carry_on.tap()
    wait_for_call(page)  # after three presses

    with browser_paused():
        at_the_last_tournament(series)
    page.goto("/")
    page.get_by_role("link", name="Continue").tap()
    expect(page.get_by_text("Under way")).to_be_visible()
    carry_on.tap()
    wait_for_call(page)
    choose_auto(page, "Simulate the rest")
    page.get_by_role("link", name="Back to").tap()
    expect(page.locator(".last .verdict")).to_be_visible()
    check_the_page()

    page.get_by_role("link", name="Squad").tap()
    page.get_by_label("Bench", exact=True).first.check()
    expect(page.locator("#count")).to_have_text("6 of 7 start")
    check_the_page()
    page.get_by_role("link", name="Next").tap()

    page.get_by_role("button", name="Simulate this tournament").tap()
    expect(page.get_by_role("progressbar", name="Matches played")).to_be_visible()
    to_come = Fixture.objects.exclude(stage=Fixture.Stage.PLAYED)
    while left := to_come.count():
        wait_until(lambda left=left: to_come.count() < left, "the next few matches")
    expect(page.get_by_text("series point")).to_be_visible()
    check_the_page()
    carry_on.tap()
    expect(page.get_by_role("heading", name="The final table")).to_be_visible()
    check_the_page()

    root, player = series.get_absolute_url(), club_of(series).players[0]
    paths = ["contracts/", "training/", "skills/", "table/", "history/", f"players/{player.id}/"]
    paths += ["leaders/", "clubs/12/"]
    found += faults_at(page, *(root + path for path in paths), "/series/")
    page.goto(root)
    carry_on.tap()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Season 2")
    expect(page.get_by_text("round 1")).to_be_visible()
    assert not found, "\n".join(found)


def test_a_tournaments_pools_show_every_column_on_a_desktop(new_page):
    page = new_page()
    with browser_paused():
        series = begun(Manager.objects.create_user("Ann"))
    page.goto(f"/series/{series.pk}/seasons/1/1/2/")
    overflow = "pools => pools.map((pool) => pool.scrollWidth - pool.clientWidth)"
    assert page.locator(".pool .table-scroll").evaluate_all(overflow) == [0, 0, 0]
