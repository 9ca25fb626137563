from playwright.sync_api import expect

from rugby.clubs.line_up import team_sheet
from rugby.clubs.models import Club
from tests.support import browsers
from tests.support.programs import wait_until


def test_a_visitor_makes_a_womens_club_and_sets_how_it_is_spoken_of(new_page):
    page = new_page(**browsers.PHONE)
    page.goto("/clubs/new/")
    page.get_by_label("Name", exact=True).fill("Old Wanderers Women")
    page.get_by_role("radio", name="Women", exact=True).check()
    page.get_by_role("button", name="Create the club").tap()

    page.get_by_role("link", name="Name and colours").tap()
    expect(page.get_by_label("Pronoun")).to_have_value("she")
    expect(page.get_by_label("Short name")).to_have_attribute("placeholder", "Wanderers")
    page.get_by_label("Short name").fill("The Olds")
    page.get_by_role("button", name="Save").tap()

    late = []  # as on a slow line, the script that saves arrives after the change
    page.route("**/autosave*.js", lambda route: late.append(route))
    page.get_by_role("link", name="Edit the squad").tap()
    expect(page.get_by_label("Pronoun").locator("option:checked")).to_have_text("Club’s (she)")
    page.get_by_label("Pronoun").select_option("they")
    wait_until(lambda: page.title() and late)
    late[0].continue_()
    club = Club.objects.get(is_starter=False)
    wait_until(club.players.filter(pronoun="they").exists)
    squad = team_sheet(club).squad
    assert (squad.short_name, [player.pronoun for player in squad.players]) == (
        "The Olds",
        ["they", *["she"] * 11],
    )
