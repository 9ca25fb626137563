"""Two devices on one club, a line that drops, and a keyboard."""

import pytest
from playwright.sync_api import expect

from rugby.accounts.models import Manager
from rugby.clubs.line_up import team_sheet
from rugby.clubs.models import Club
from tests.clubs.helpers import make_club


@pytest.fixture
def club(server):
    return make_club("Larkmere Foxes", Manager.objects.create_superuser("Olwen"))


def saved(page):
    expect(page.locator("#save-state")).to_have_text("Saved")


def slide(page, attribute, value):
    page.get_by_role("slider", name=attribute).fill(str(value))


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def side(club):
    squad = team_sheet(Club.objects.get(pk=club.pk)).squad
    return [player.number for player in squad.players[:8]], squad.players[squad.kicker].number


def test_the_builder_open_on_two_devices(new_page, club):
    player, page = club.players.filter(number=1), new_page(club.owner)
    page.goto(f"/players/{player.get().pk}/edit/")

    player.update(pace=3, name="New Name")
    slide(page, "Kicking", 19)
    saved(page)
    assert player.values_list("name", "pace", "kicking").get() == ("New Name", 3, 19)
    expect(page.get_by_label("Name", exact=True)).to_have_value("New Name")

    for theirs, choice, result in ((4, "Use theirs", 4), (5, "Keep mine", 18)):
        player.update(pace=theirs)
        slide(page, "Pace", 17)
        expect(page.locator("#problems")).to_contain_text(f"Pace: changed to “{theirs}”")
        slide(page, "Pace", 18)
        press(page, "Done")
        expect(page.locator("#save-state")).to_have_text("Not saved")
        assert player.get().pace == theirs
        press(page, choice)
        saved(page)
        assert player.get().pace == result
        expect(page.get_by_role("slider", name="Pace")).to_have_value(str(result))

    player.update(pace=6)
    press(page, "Done")
    page.wait_for_url(f"**{club.get_absolute_url()}")
    assert player.get().pace == 6

    page.go_back()
    player.delete()
    slide(page, "Pace", 1)
    expect(page.locator("#problems")).to_contain_text("has left the club")


def test_done_pressed_offline_loses_nothing_nor_does_a_lost_answer(new_page, club):
    player, page = club.players.filter(number=1), new_page(club.owner)
    page.goto(path := f"/players/{player.get().pk}/edit/")
    page.route(f"**{path}", lambda route: (route.fetch(), route.abort()), times=1)
    slide(page, "Pace", 1)
    expect(page.locator("#save-state")).to_contain_text("Not saved")
    page.context.set_offline(True)
    slide(page, "Pace", 2)
    press(page, "Done")
    expect(page.locator("#problems")).to_contain_text("can't be reached")
    page.context.set_offline(False)
    saved(page)
    assert player.get().pace == 2
    page.errors.clear()  # of the requests that failed


def test_arrow_keys_look_through_a_list_and_enter_picks_with_the_job_kept(new_page, club):
    page = new_page(club.owner)
    page.goto(f"/clubs/{club.pk}/line-up/")
    page.get_by_role("radio", name="Hooker as Kicker").check()
    saved(page)
    hooker = page.get_by_role("combobox", name="Hooker")
    for key in ("ArrowDown", "ArrowDown", "Escape", "ArrowDown", "ArrowDown", "ArrowDown"):
        hooker.press(key)
    expect(page.locator("#save-state")).to_have_text("Enter picks")
    assert side(club) == ([1, 2, 3, 4, 5, 6, 7, 8], 2)
    hooker.press("Enter")
    expect(page.get_by_role("radio", name="Fly half as Kicker")).to_be_checked()
    saved(page)
    assert side(club) == ([1, 5, 3, 4, 2, 6, 7, 8], 2)

    # Leaving the list picks too, and Done waits for it.
    page.get_by_role("combobox", name="Wing").press("ArrowDown")
    press(page, "Done")
    page.wait_for_url(f"**{club.get_absolute_url()}")
    assert side(club) == ([1, 5, 3, 4, 2, 6, 8, 7], 2)


def test_enter_in_the_admins_list_saves_that_edit_and_no_more(new_page, club):
    page = new_page(club.owner)
    page.goto("/admin/clubs/player/?q=Larkmere")
    club.players.filter(number=2).update(pace=3)
    club.players.filter(number=3).delete()
    page.locator("[name=form-0-pace]").fill("1")
    page.keyboard.press("Enter")
    expect(page.locator(".messagelist")).to_contain_text("1 player was changed")
    assert [player.pace for player in club.players.all()[:2]] == [1, 3]
