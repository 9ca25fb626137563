"""Three guests on their phones, from a clubhouse's link to its honours board."""

import re

from django.test import Client
from playwright.sync_api import expect

from rugby.accounts.models import Manager
from rugby.clubhouses.models import Clubhouse
from rugby.competitions.models import Competition
from rugby.competitions.presentation.qr_codes import qr_code
from rugby.matches.models import Match
from tests.competitions.evenings import fresh, next_fixture, side_of
from tests.competitions.tournaments.test_in_browser import accessible, press
from tests.matches.helpers import is_late, play_until
from tests.matches.presentation.browser.playing import PLAY_ON
from tests.support.browsers import PHONE, browser_paused
from tests.support.outages import forgive_the_outage
from tests.support.programs import wait_until
from tests.visibility.crawler import crawl, entry_points
from tests.visibility.test_strangers_crawl import leaks


def follow(page, name):
    page.get_by_role("link", name=name).click()


def member(page, name):
    return page.locator("li[data-member]", has_text=name)


def play_out(*pages):
    """The last few calls of the match that these pages have open."""
    for page in pages:
        page.wait_for_url("**/matches/*/")
    match = Match.objects.get(pk=pages[0].url.split("/")[-2])
    wait_until(lambda: not fresh(match).waiting_to_start, "both managers to be there")
    play_until(match, is_late)
    for page in pages:
        page.evaluate(PLAY_ON)
    for page in pages:
        expect(page.get_by_role("heading", name="Full time")).to_be_visible()


def win(tournament, name):
    manager = Manager.objects.get(display_name=name)
    fixture = next_fixture(tournament, manager)
    play_until(fixture.match, lambda state: state.winner == side_of(fixture, manager))


def test_from_the_link_to_the_honours_board_with_a_restart(server, new_page):
    ann, bo, cy = phones = [new_page(**PHONE) for _ in range(3)]
    ann.goto("/clubhouses/")
    ann.get_by_label("Name of the clubhouse").fill("Hush House")
    ann.get_by_label("Your name").fill("Hush Ann")
    press(ann, "Start the clubhouse")
    link = ann.get_by_label("The link to join", exact=True).input_value()
    assert f'd="{ann.locator(".qr-code path").last.get_attribute("d")}"' in qr_code(link)
    for page, name in (bo, "Hush Bo"), (cy, "Hush Cy"):
        page.goto(link)
        page.get_by_label("Your name").fill(name)
        press(page, "Join the clubhouse")
    expect(ann.get_by_text("Here", exact=True)).to_have_count(3)
    expect(member(ann, "Ann").get_by_role("link", name="Challenge")).to_be_hidden()

    # Ann challenges Bo, who is away. The challenge is still waiting after a restart.
    bo.goto("about:blank")
    member(ann, "Bo").get_by_role("link", name="Challenge").click()
    accessible(ann)
    press(ann, "Send the challenge")
    expect(ann.get_by_role("heading", name="Challenge sent")).to_be_visible()
    server.kill()
    server.start()
    bo.goto(link)
    follow(bo, "Hush Ann challenges you to a match.")
    press(bo, "Accept")
    expect(cy.locator("[data-section=now]")).to_contain_text("Live now")
    play_out(ann, bo)
    expect(cy.locator(".ladder tbody tr")).to_have_count(2)

    # Cy plays Ann's game plan.
    ann.goto("/")
    press(ann, "Play my game plan")
    cy.goto(ann.get_by_label("The link to your game plan").input_value())
    ann.goto(link)
    press(cy, "Kick off")
    play_out(cy)
    expect(ann.locator("#notices")).to_contain_text("game plan")
    expect(ann.locator("[data-section=results] li")).to_have_count(2)

    # Bo's tournament needs no new link.
    for page in bo, cy:
        page.goto(link)
    follow(bo, "Host a tournament")
    bo.get_by_label("Name").fill("Hush Cup")
    bo.get_by_text("More options").click()
    bo.get_by_label("Format").select_option("Straight knock-out")
    press(bo, "Host a tournament")
    follow(ann, "Hush Bo has opened Hush Cup in Hush House.")
    cy.locator("[data-section=now]").get_by_role("link", name="Open").click()
    for page in phones:
        press(page, "Join")
        expect(page.get_by_role("heading", name="You’re in")).to_be_visible()
    press(bo, "Start now")
    tournament = Competition.objects.get()
    for page in phones:
        press(page, "I’m ready")
    for page in phones:
        page.wait_for_url("**/matches/*/")
    cys_rival = next(page for page in phones if page.url != cy.url)
    finalist = "Hush Ann" if cys_rival is ann else "Hush Bo"
    for name in "Hush Cy", finalist:
        win(tournament, name)
    for page in cy, cys_rival:
        press(page, "I’m ready")
    wait_until(lambda: tournament.fixtures.last().match_id, "the final to kick off")
    watcher = bo if cys_rival is ann else ann
    watcher.goto(f"{link}tv/")
    expect(watcher.locator("#now-showing")).to_have_text("Final")
    watcher.goto(link)
    win(tournament, "Hush Cy")
    honours = watcher.get_by_role("region", name="Honours board").get_by_role("listitem")
    expect(honours).to_contain_text([re.compile(rf"Hush Cy\s+Hush Cup.*Second: {finalist}", re.DOTALL)])
    accessible(watcher)

    # A removed member's open page is shut out, and the others' pages move to the new link.
    for page in bo, cy:
        page.goto(link)
    ann.goto(f"{link}manage/")
    accessible(ann)
    ann.on("dialog", lambda dialog: dialog.accept())
    ann.get_by_role("listitem").filter(has_text="Hush Bo").get_by_role("button", name="Remove").click()
    expect(bo.get_by_role("heading", name="This link opens no clubhouse")).to_be_visible()
    clubhouse = Clubhouse.objects.get()
    cy.wait_for_url(f"**{clubhouse.get_absolute_url()}")
    bo.errors[:] = [error for error in bo.errors if "404" not in error]
    for page in phones:
        page.goto("about:blank")
        forgive_the_outage(page)

    with browser_paused():
        pages = crawl(Client(), entry_points(range(1, 4), ["live", "results", clubhouse.pk]))
    secrets = ["Hush", clubhouse.key, tournament.pk, *Match.objects.values_list("pk", flat=True)]
    assert len(secrets) == 3 + 5
    assert {"/", "/lobby/", "/competitions/", "/clubhouses/", "/tv/", "/api/v1/matches"} <= pages.keys()
    assert leaks(pages, secrets) == []
