import pytest
from playwright.sync_api import expect

from rugby.accounts.models import Manager
from rugby.clubs.line_up import team_sheet
from rugby.clubs.models import Club
from rugby.matches.models import Match
from tests.clubs.helpers import ROWS, as_workbook, make_club, stored
from tests.support import browsers


@pytest.fixture
def admin_page(new_page):
    return new_page(Manager.objects.create_superuser("Root"))


def test_a_player_edited_in_the_admin_is_in_the_next_match(admin_page):
    page, club = admin_page, Club.objects.starters()[0]
    page.goto("/admin/clubs/player/")
    page.get_by_role("textbox", name="Search").fill(club.players.get(number=7).name)
    page.get_by_role("button", name="Search").click()
    page.get_by_role("link", name=club.players.get(number=7).name).click()
    page.get_by_label("Name").fill("Zebedee Quickfoot")
    page.get_by_label("Pace").fill("20")
    page.get_by_label("Hail Mary Pass").check()
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator(".messagelist")).to_contain_text("changed successfully")

    page.goto(club.get_absolute_url())
    page.get_by_role("button", name="Play the computer").click()
    expect(page.locator("#score")).to_be_visible()
    expect(page.locator("main")).to_contain_text("Zebedee Quickfoot")
    wing = Match.objects.get().seats.get(computer="").squad.players[6]
    assert (wing.name, wing.attributes.pace) == ("Zebedee Quickfoot", 20)
    assert "hail-mary-pass" in wing.skills


def test_a_workbook_is_imported_in_the_admin(admin_page, tmp_path):
    page, file = admin_page, tmp_path / "league.xlsx"
    rows = [["League of 2031"], [], ["Team", *ROWS[0]]]
    rows += [[club, *row] for club in ("North", "South") for row in ROWS[1:]]
    page.goto("/admin/clubs/club/")
    page.get_by_role("link", name="Import a roster").click()

    def preview(rows):
        file.write_bytes(as_workbook(rows))
        page.get_by_label("Roster file").set_input_files(file)
        page.get_by_role("button", name="Preview").click()

    preview([*rows, ["South", "8", "Slip Up", "wing", "30"]])
    expect(page.locator("#content").get_by_role("alert")).to_contain_text(
        "Row 18, column pace (E): 30 is out of range"
    )
    preview(rows)
    expect(page.get_by_role("heading", name="South (a new club): 7 added.")).to_be_visible()
    assert stored("South") == []
    page.get_by_role("button", name="Import").click()
    expect(page.locator(".messagelist")).to_contain_text("Imported into North")
    assert stored("North") == stored("South") == ROWS[1:]


def test_a_guest_builds_a_club_on_a_phone(new_page):
    page = new_page(**browsers.PHONE)
    page.goto("/clubs/")
    page.get_by_role("link", name="Create a club").tap()
    page.get_by_label("Name").fill("Larkmere Foxes")
    page.locator("details", has_text="Saltmarsh Herons").locator("summary").tap()
    page.get_by_label("Saltmarsh Herons").tap()
    page.get_by_role("button", name="Create the club").tap()
    page.get_by_role("link", name="Edit the squad").tap()
    club = Club.objects.named("Larkmere Foxes").get()
    before = stored(club)

    def saved():
        expect(page.locator("#save-state")).to_have_text("Saved")
        expect(page.locator("#budget b")).to_have_text(str(team_sheet(club).cost))
        return club.players.first()

    page.get_by_role("slider", name="Passing").fill("14")
    page.get_by_role("button", name="More passing").tap()
    assert saved().passing == 15
    expect(page.locator("#passing-grade")).to_contain_text("Grade 5, next at 18")
    expect(page.locator("#budget")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= browsers.PHONE["viewport"]["width"]

    page.get_by_label("Name").fill("")
    expect(page.locator("#problems")).to_contain_text("Name:")
    page.get_by_role("button", name="Undo").tap()
    saved()
    assert stored(club) == before

    # Moving on saves him, however quickly it follows the change.
    page.get_by_label("Stunty").tap()
    page.get_by_role("button", name=before[1][1]).tap()
    expect(page.get_by_label("Name")).to_have_value(before[1][1])
    assert "stunty" in club.players.first().skills


def test_picking_a_player_who_has_a_place_swaps_the_two_even_after_a_spell_offline(new_page):
    club = make_club("Larkmere Foxes", Manager.objects.create_guest())
    page = new_page(club.owner)
    page.goto(f"/clubs/{club.pk}/line-up/")
    page.context.set_offline(True)
    page.get_by_role("combobox", name="Wing").select_option(str(club.players.get(number=12).pk))
    expect(page.locator("#save-state")).to_contain_text("Not saved")
    page.context.set_offline(False)
    page.get_by_role("radio", name="Hooker as Kicker").check()
    expect(page.locator("#save-state")).to_have_text("Saved")
    page.errors.clear()  # of the request that failed
    club.refresh_from_db()
    squad = team_sheet(club).squad
    assert ([player.number for player in squad.players[6:]], squad.kicker) == ([12, 8, 9, 10, 11, 7], 1)


def test_a_second_tap_on_the_next_page_adds_no_player(new_page):
    club = make_club("Larkmere Foxes", owner := Manager.objects.create_user("Olwen"))
    page = new_page(owner, **browsers.PHONE)
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.goto(f"/players/{club.players.first().pk}/edit/")
    add = page.get_by_role("button", name="Add a player")
    box = add.bounding_box()
    with page.expect_navigation():
        add.tap()
    page.clock.run_for(400)
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.clock.run_for(1000)
    expect(page.get_by_label("Number")).to_have_value("13")
    add.tap()
    expect(page.get_by_label("Number")).to_have_value("14")
    assert club.players.count() == 14


def test_pick_for_me_fills_a_place_that_was_left_empty(new_page):
    club = make_club("Larkmere Foxes", owner := Manager.objects.create_user("Olwen"))
    club.players.filter(number=12).delete()
    page = new_page(owner)
    page.goto(f"/clubs/{club.pk}/line-up/")
    page.get_by_label("Bench 5").select_option(page.locator("#id_place_0").input_value())
    expect(page.locator("#save-state")).to_have_text("Not saved")
    page.get_by_role("button", name="Pick for me").click()
    expect(page.get_by_text("have gone to the players who suit them")).to_be_visible()
    expect(page.locator("#id_place_0")).not_to_have_value("")
