"""A page that was left open saves only what was changed on it."""

import html
import json

import pytest
from django.contrib.admin.models import LogEntry
from pytest_django.asserts import assertContains, assertNotContains

from rugby.accounts.models import Manager
from rugby.clubs.line_up import team_sheet
from rugby.clubs.models import Club, Player
from tests.clubs.helpers import stored
from tests.guards.site_map import forms_in

PLAYERS = "/admin/clubs/player/"
HTMX = {"headers": {"HX-Request": "true"}}


class OpenPage:
    """The biggest form of a page, as a browser holds it."""

    def __init__(self, client, path):
        self.client, self.path = client, path
        self._hold(client.get(path))

    def save(self, changes=(), **options):
        response = self.client.post(self.path, self.fields | dict(changes), **options)
        if response.status_code == 200 and not options:
            self._hold(response)
        return response

    def _hold(self, response):
        self.fields = max((form.fields for form in forms_in(response.text)), key=len)


def shirt(club, number):
    return club.players.get(number=number)


def change(club, number, **fields):
    club.players.filter(number=number).update(**fields)


def side(club):
    squad = team_sheet(Club.objects.get(pk=club.pk)).squad
    return [player.number for player in squad.players], squad.players[squad.kicker].number


def swap(page, one, other):
    one, other = f"place_{one}", f"place_{other}"
    return {one: page.fields[other], other: page.fields[one]}


@pytest.fixture
def club_page(as_admin, club):
    return OpenPage(as_admin, f"/admin/clubs/club/{club.pk}/change/")


@pytest.fixture
def line_ups(as_owner, club):
    """The same line-up, open on two devices. Number 5 kicks."""
    path = f"/clubs/{club.pk}/line-up/"
    OpenPage(as_owner, path).save({"kicker": 4})
    return OpenPage(as_owner, path), OpenPage(as_owner, path)


def test_saving_a_clubs_style_keeps_all_that_its_owner_did_meanwhile(club_page, club):
    change(club, 1, name="New Name", pace=3, skills=["stunty"])
    shirt(club, 2).delete()
    club.players.create(number=20, name="Late Comer", position="wing")
    Club.objects.update(trim="#123456", is_hidden=True)
    players = stored(club)
    assert club_page.save({"style": "Kicks a lot"}).status_code == 302
    assert stored(club) == players
    assert Club.objects.values_list("style", "trim", "is_hidden").get() == ("Kicks a lot", "#123456", True)
    assert LogEntry.objects.get().change_message == "style none → Kicks a lot"


def test_a_true_conflict_is_shown_with_the_typing_kept_and_can_then_be_saved(club_page, club):
    change(club, 1, pace=3, kicking=2)
    refused = club_page.save({"style": "Typed", "players-0-pace": 19, "players-0-kicking": 2})
    assertContains(refused, "since you opened this page", count=1)
    assertContains(refused, "Changed to “3”")
    assert (shirt(club, 1).pace, Club.objects.get().style) == (3, "")
    club_page.save()
    assert (shirt(club, 1).pace, Club.objects.get().style) == (19, "Typed")


def test_skills_are_merged_one_by_one(as_admin, club):
    change(club, 1, skills=["pass", "catch"])
    page = OpenPage(as_admin, f"{PLAYERS}{shirt(club, 1).pk}/change/")
    change(club, 1, skills=["pass", "catch", "stunty"])
    page.save({"skills": ["catch"]})
    assert set(shirt(club, 1).skills) == {"catch", "stunty"}


def test_an_edit_to_a_released_player_is_named_and_the_rest_can_be_saved(club_page, club):
    released = shirt(club, 1)
    released.delete()
    refused = club_page.save({"players-0-pace": 1, "players-2-pace": 2})
    assertContains(refused, f"{html.escape(released.name)} has left the club")
    assertContains(refused, "pace 1.")
    assert club_page.save().status_code == 302
    assert (shirt(club, 3).pace, club.players.count()) == (2, 11)


def test_the_list_of_players_keeps_each_refused_row_beside_its_own_name(as_admin, club):
    page = OpenPage(as_admin, PLAYERS)
    shirt(club, 1).delete()
    club.players.create(number=2, name="Late Comer", position="wing")
    change(club, 3, pace=3)
    change(club, 4, pace=4)
    refused = page.save({"_save": "", "form-0-pace": 1, "form-2-pace": 19})
    assertContains(refused, "Number 1 has left the club")
    assertNotContains(refused, "Late Comer")
    row = next(row for row in refused.text.split("<tr") if html.escape(shirt(club, 3).name) in row)
    assert '-pace" value="19"' in row
    page.save({"_enter": ""})
    assert (shirt(club, 3).pace, shirt(club, 4).pace) == (19, 4)


def test_a_list_whose_only_row_has_gone_says_so(as_admin, club):
    page = OpenPage(as_admin, f"{PLAYERS}?position__exact=fly+half")
    club.players.filter(position="fly half").delete()
    refused = page.save({"_save": "", "form-0-pace": 1})
    assertContains(refused, "has left the club")
    assertNotContains(refused, "Save again")


def test_a_refused_list_can_be_saved_again_though_its_rows_no_longer_match_the_filter(as_admin, club):
    page = OpenPage(as_admin, f"{PLAYERS}?position__exact=fly+half")
    club.players.filter(position="fly half").update(position="wing", pace=3)
    assertContains(page.save({"_save": "", "form-0-pace": 1}), 'name="_save"')
    page.save({"_save": ""})
    assert shirt(club, 5).pace == 1


def test_renaming_a_manager_does_not_lift_a_newer_suspension(as_admin, owner):
    page = OpenPage(as_admin, f"/admin/accounts/manager/{owner.pk}/change/")
    Manager.objects.filter(pk=owner.pk).update(is_active=False)
    page.save({"display_name": "Renamed"})
    owner.refresh_from_db()
    assert (owner.display_name, owner.is_active) == ("Renamed", False)


def test_the_name_and_colours_page_keeps_a_newer_name(as_owner, club):
    page = OpenPage(as_owner, f"/clubs/{club.pk}/edit/")
    Club.objects.update(name="Renamed")
    page.save({"style": "Typed"})
    assert Club.objects.values_list("name", "style").get() == ("Renamed", "Typed")


def test_the_builder_knows_its_own_unanswered_saves_from_somebody_elses(as_owner, club):
    page = OpenPage(as_owner, f"/players/{shirt(club, 1).pk}/edit/")
    was = page.fields["pace"]
    page.save({"pace": 1}, **HTMX)
    assertContains(page.save({"pace": 2}, **HTMX), "Keep mine")
    page.save({"pace": was, "seen": [*page.fields["seen"], json.dumps({"pace": ["1"]})]}, **HTMX)
    assert [str(shirt(club, 1).pace)] == was


def test_the_builder_of_a_released_player_says_so(as_owner, club):
    page = OpenPage(as_owner, f"/players/{shirt(club, 1).pk}/edit/")
    shirt(club, 1).delete()
    for how in (HTMX, {"follow": True}):
        assertContains(page.save({"go": "club"}, **how), "has left the club")


def test_the_builder_refuses_a_number_in_use_but_not_one_already_shared(as_owner, club):
    player = shirt(club, 1)
    page = OpenPage(as_owner, f"/players/{player.pk}/edit/")
    assertContains(page.save({"number": 7}), f"{html.escape(shirt(club, 7).name)} wears 7. 13 is free.")
    club.players.filter(number=2).update(number=1)
    assert page.save({"number": 1, "pace": 1}).status_code == 302


def test_the_admin_warns_of_a_shared_number_but_not_of_a_swap(
    as_admin, club, club_page, django_capture_on_commit_callbacks
):
    assertNotContains(club_page.save({"players-0-number": 2, "players-1-number": 1}, follow=True), "share")
    assertContains(club_page.save({"players-2-number": 4}, follow=True), "share number 4")
    with django_capture_on_commit_callbacks(execute=True):
        answer = OpenPage(as_admin, PLAYERS).save({"_save": "", "form-0-number": 12})
    assert any("share number 12" in str(message) for message in answer.wsgi_request._messages)


def test_players_added_in_the_admin_can_pass_and_catch(as_admin, club, club_page):
    OpenPage(as_admin, f"{PLAYERS}add/").save(
        {"club": club.pk, "name": "New", "number": 20, "position": "wing"}
    )
    assert set(Player.objects.get(name="New").skills) == {"pass", "catch"}
    new_row = as_admin.get(club_page.path).context["inline_admin_formsets"][0].formset.empty_form
    assert set(new_row["skills"].value()) == {"pass", "catch"}


def test_changes_to_different_places_of_a_line_up_both_stand(line_ups, club):
    phone, laptop = line_ups
    phone.save(swap(phone, 6, 11) | {"kicker": 1})
    laptop.save(swap(laptop, 1, 2))
    assert side(club) == ([1, 3, 2, 4, 5, 6, 12, 8, 9, 10, 11, 7], 2)


def test_moving_one_player_to_two_places_is_a_conflict(line_ups, club):
    phone, laptop = line_ups
    phone.save(swap(phone, 0, 7))
    refused = laptop.save({"place_1": laptop.fields["place_7"], "place_7": laptop.fields["place_1"]})
    assertContains(refused, "somewhere else")
    assertNotContains(refused, "more than once")
    assert side(club)[0][:2] == [8, 2]
    laptop.save()
    assert side(club)[0][:8] == [1, 8, 3, 4, 5, 6, 7, 2]


def test_a_job_follows_its_player_within_the_seven_and_else_stays_with_the_place(line_ups, club, as_owner):
    page = line_ups[0]
    page.save(swap(page, 4, 5))
    assert side(club)[1] == 5
    page = OpenPage(as_owner, page.path)
    page.save(swap(page, 5, 7))
    assert side(club)[1] == 8


def test_done_on_a_line_up_that_names_a_released_player_changes_nothing(line_ups, club):
    shirt(club, 7).delete()
    before = side(club)
    assert line_ups[0].save().status_code == 302
    assert side(club) == before
