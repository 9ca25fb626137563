"""An evening on three phones and a big screen."""

from datetime import timedelta

from django.db.models import F
from django.utils import timezone
from playwright.sync_api import expect

from rugby.competitions.models import Competition
from rugby.competitions.presentation.qr_codes import qr_code
from rugby.lobby.models import Rating
from rugby.matches.models import Attendance, Match
from tests.competitions.evenings import fresh, next_fixture
from tests.matches.helpers import both_call, is_late, play_until
from tests.matches.presentation.browser.playing import PLAY_ON
from tests.support.browsers import PHONE
from tests.support.outages import forgive_the_outage
from tests.support.programs import wait_until
from tests.test_accessibility import faults


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def accessible(page):
    assert faults(page) == []
    page.set_viewport_size(PHONE["viewport"])


def win(tournament, entrant):
    fixture = next_fixture(tournament, entrant.manager)
    play_until(fixture.match, lambda state: state.winner == fixture.sides.index(entrant))


def miss_a_call(fixture, entrant):
    """Without the wait for its countdown."""
    side = fixture.sides.index(entrant)
    wait_until(lambda: not Attendance.objects.filter(room=fixture.match_id, side=side), "their socket to go")
    play_until(fixture.match, both_call)
    Match.objects.filter(pk=fixture.match_id).update(deadline=timezone.now())
    wait_until(lambda: fixture.match.seats.get(side=side).stand_in, "the computer to take their side")


def test_from_the_qr_code_to_the_winners_with_a_leaver_and_a_crash(server, new_page):
    ann, bo, cy = phones = [new_page(**PHONE) for _ in range(3)]
    ann.goto("/")
    ann.get_by_role("link", name="Competitions").click()
    ann.get_by_role("link", name="Host a tournament").click()
    ann.get_by_label("Name").fill("Friday Sevens")
    ann.get_by_text("More options").click()
    ann.get_by_label("Format").select_option("Straight knock-out")
    accessible(ann)
    press(ann, "Host a tournament")
    link = ann.get_by_label("The link to join", exact=True).input_value()
    tournament = Competition.objects.get()

    tv = new_page(viewport={"width": 960, "height": 540})
    tv.goto(ann.get_by_role("link", name="big screen").get_attribute("href"))
    assert f'd="{tv.locator(".qr-code path").last.get_attribute("d")}"' in qr_code(link)
    for page, name in zip(phones, ("Ann", "Bo", "Cy"), strict=True):
        page.goto(link)
        page.get_by_label("Your name").fill(name)
        press(page, "Join")
    expect(ann.get_by_text("Here", exact=True)).to_have_count(3)
    expect(tv.get_by_text("Cy", exact=True)).to_be_visible()
    accessible(ann)
    anns, bos, cys = (tournament.entrants.get(manager_name=name) for name in ("Ann", "Bo", "Cy"))
    Rating.objects.create(manager=anns.manager, mu=2000, sigma=100)  # The top seed meets the computer.
    press(ann, "Start now")
    expect(ann.get_by_role("timer")).to_be_visible()
    tournament.fixtures.update(due_at=F("due_at") + timedelta(hours=1))  # However slow the machine is.

    # Bo is ready first, and is taken to the match when Cy is. Cy then leaves, and the server dies.
    press(bo, "I’m ready")
    expect(bo.get_by_text("You are ready.")).to_be_visible()
    accessible(bo)
    press(cy, "I’m ready")
    for page in cy, bo:
        page.wait_for_url("**/matches/*/")
    cy.close()
    server.kill()
    expect(ann.get_by_text("Reconnecting.")).to_be_visible()
    server.start()
    expect(ann.get_by_text("Reconnecting.")).to_be_hidden()
    expect(tv.locator("#match")).to_contain_text("Bo")
    miss_a_call(next_fixture(tournament, cys.manager), cys)

    press(ann, "I’m ready")
    ann.wait_for_url("**/matches/*/")
    win(tournament, anns)
    expect(ann.get_by_role("heading", name="Final v the winner of")).to_be_visible()
    accessible(ann)
    ann.locator("#next-step", has_text="Watch").click()
    ann.wait_for_url(bo.url)
    win(tournament, bos)

    # From the match that Ann was watching, and from Bo's own last one.
    for page in ann, bo:
        press(page, "I’m ready")
    for page in ann, bo:
        expect(page.locator(".competition-link b")).to_have_text("Final")
    play_until(next_fixture(tournament, bos.manager).match, is_late)
    for page in ann, bo:
        page.evaluate(PLAY_ON)
    wait_until(lambda: fresh(tournament).over, "the final whistle")
    champion = tournament.entrants.get(place=1)
    bo.get_by_role("link", name="See the winners").click()
    expect(bo.locator(".champions")).to_contain_text(f"{champion} Managed by {champion.manager_name}")
    expect(bo.locator(".ranking li")).to_have_count(4)
    expect(bo.get_by_role("link", name="Watch the replay")).to_be_visible()
    accessible(bo)
    expect(tv.get_by_role("heading", name=f"Champions {champion}")).to_be_attached()
    for page in *phones, tv:
        forgive_the_outage(page)
