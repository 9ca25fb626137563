from playwright.sync_api import expect

from rugby.accounts.models import Manager
from rugby.matches.models import Match
from tests.accounts.helpers import PASSWORD
from tests.api.helpers import Program
from tests.support.programs import wait_until
from tests.test_accessibility import faults, faults_at


def test_an_account_becomes_a_bot_and_shares_a_match_with_a_browser(server, new_page):
    page = new_page(Manager.objects.create_user("Robo", password=PASSWORD))
    page.goto("/accounts/")
    page.get_by_role("link", name="Bots and API tokens").click()
    page.get_by_role("link", name="Make this a bot’s account").click()
    page.get_by_label("Your password").fill(PASSWORD)
    found = faults(page)
    page.get_by_role("button", name="Make it a bot’s for good").click()
    expect(page.get_by_text("so its tokens can play")).to_be_visible()
    page.get_by_label("Your password").fill(PASSWORD)
    page.get_by_role("button", name="Make a token").dblclick()
    robo = Program(server=server)
    robo.token = page.get_by_label("Your new token").input_value()
    expect(page.get_by_role("button", name="Revoke")).to_have_count(1)
    found += faults(page) + faults_at(page, "/api/", "/leaderboard/bots/")
    assert not found, "\n".join(found)

    person = new_page()
    person.goto(f"/challenges/{robo.post('challenges', pace=120).json()['id']}/")
    person.get_by_role("button", name="Accept").click()
    expect(person.locator("#manager-0")).to_have_text("Bot Robo")
    wait_until(Match.objects.filter(waiting_to_start=False).exists, "the person to arrive")
    match = Match.objects.get()
    while (shown := robo.read(match))["turn"] < 4:
        if shown["calls"]:
            robo.call(match)
        else:
            waiting = robo.start_waiting(f"matches/{match.pk}?after={shown['revision']}")
            expect(person.locator("[name=turn]").first).to_have_value(str(shown["turn"]))
            person.locator("button[name=call]:enabled:visible").first.click()
            assert waiting.answer().json()["turn"] == shown["turn"] + 1
    expect(person.locator(".offline").first).to_be_hidden()
    robo.post(f"matches/{match.pk}/concede")
    expect(person.get_by_text("Robo (bot) conceded.").first).to_be_visible()
