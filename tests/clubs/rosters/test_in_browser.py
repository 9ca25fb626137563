"""A manager's own spreadsheets, from the download to a friend who plays with the club."""

from playwright.sync_api import expect

from rugby.accounts.models import Manager
from rugby.clubs.line_up import team_sheet
from tests.clubs.helpers import make_club
from tests.support import browsers
from tests.test_accessibility import faults


def test_a_manager_brings_in_a_real_squad(new_page, tmp_path):
    club = make_club("Larkmere Foxes", owner := Manager.objects.create_user("Olwen"))
    places = team_sheet(club).player_ids
    page, file = new_page(owner, **browsers.PHONE), tmp_path / "squad.csv"
    page.goto(club.get_absolute_url())

    def preview(content):
        file.write_bytes(content)
        page.get_by_role("link", name="Import a roster").tap()
        page.get_by_label("Roster file").set_input_files(file)
        page.get_by_role("button", name="Preview").tap()

    def press(name):
        page.get_by_role("button", name=name).tap()

    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").tap()
    text = download.value.path().read_text("utf-8-sig")
    for player in club.players.all():
        text = text.replace(player.name, f"Noé {player.number}")
    preview(text.encode("mac-roman"))
    expect(page.get_by_role("heading", name="Which of these reads right?")).to_be_visible()
    assert not faults(page)
    press("Western European, Mac")
    expect(page.get_by_role("heading", name="12 renamed.")).to_be_visible()
    press("Import")
    expect(page.get_by_role("link", name="Noé 12")).to_be_visible()

    league = "Equipe;Numéro;Nom;Vitesse;Force\n" + "".join(
        f"{team};{number};Jiří {number};20;20\n" for team in ("Nord", "Sud") for number in range(1, 13)
    )
    preview(league.encode("cp1250"))
    press("Central European, Windows")
    expect(page.locator(".roster-mistakes")).to_contain_text("The file lists 2 teams")
    press("Sud")
    expect(page.get_by_label("Rename Noé 12 to Jiří 12")).not_to_be_checked()
    page.get_by_text("Names look wrong?").tap()
    assert not faults(page)
    press("Tick them all")
    expect(page.get_by_text("over the cap of")).to_be_visible()
    press("Import")
    press("Fit to the cap")
    expect(page.get_by_text("Larkmere Foxes fits the cap")).to_be_visible()
    sheet = team_sheet(club)
    assert (sheet.player_ids, sheet.within_cap, sheet.squad.players[0].name) == (places, True, "Jiří 1")

    press("Share the club")
    expect(page.get_by_label("Link to this club")).to_be_visible()
    assert not faults(page)
    friend = new_page()
    friend.goto(link := page.get_by_label("Link to this club").input_value())
    friend.get_by_role("link", name="Make your own copy").click()
    friend.get_by_role("button", name="Create the club").click()
    expect(friend.get_by_role("link", name="Jiří 12")).to_be_visible()
    friend.goto(link)
    friend.get_by_role("button", name="Play the computer").click()
    expect(friend.locator("#score")).to_be_visible()
    assert club.seats.get().manager != owner
