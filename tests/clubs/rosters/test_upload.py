"""Importing on the web: on a club's own page and in the admin."""

import re
from dataclasses import replace

import pytest
from django.contrib.admin.models import LogEntry
from pytest_django.asserts import assertContains, assertNotContains

from rugby.clubs.models import Club, Player
from rugby.clubs.rosters import reading_options, upload
from rugby.lobby.models import PlayerCareer
from tests.clubs.helpers import ROSTER, ROWS, as_upload, load, make_club, stored

ADMIN_IMPORT = "/admin/clubs/club/import/"


@pytest.fixture
def page(club):
    return f"/clubs/{club.pk}/import/"


def preview(client, page, content, **fields):
    return client.post(page, {"file": as_upload(content), **fields})


def confirm(client, page, previewed, **fields):
    return client.post(page, {"previewed": previewed.context["upload"].token, **fields}, follow=True)


def test_nothing_is_stored_until_the_preview_is_confirmed(as_owner, club, page):
    before = stored(club)
    previewed = preview(as_owner, page, ROSTER, replace="on")
    assertContains(previewed, "7 added, 12 removed")
    assertContains(previewed, "René Œuvray")
    assert stored(club) == before
    assertContains(confirm(as_owner, page, previewed), "Imported into Larkmere Foxes")
    assert stored(club) == ROWS[1:]


def test_confirming_twice_imports_once(as_owner, club, page):
    previewed = preview(as_owner, page, ROSTER)
    confirm(as_owner, page, previewed)
    confirm(as_owner, page, previewed)
    assert club.players.count() == 19


def test_a_preview_that_is_out_of_date_is_shown_again(as_owner, club, page):
    previewed = preview(as_owner, page, ROSTER, replace="on")
    load("name\nLate Signing\n", club)
    again = confirm(as_owner, page, previewed)
    assertContains(again, "<b>Late Signing</b> will be removed")
    assert club.players.count() == 13
    confirm(as_owner, page, again)
    assert club.players.count() == 7


def test_a_preview_is_good_for_one_club_only(as_owner, owner, page):
    other = make_club("Otterwick", owner)
    assertContains(
        confirm(as_owner, f"/clubs/{other.pk}/import/", preview(as_owner, page, ROSTER)), "too old"
    )
    assert other.players.count() == 12


def test_a_managers_club_column_reaches_no_other_club(as_owner, club, page):
    rival = make_club("Otterwick")
    previewed = preview(as_owner, page, "name,club\nMole,Otterwick\n")
    assertContains(previewed, "Ignored the column &quot;club&quot;")
    confirm(as_owner, page, previewed)
    assert (club.players.count(), rival.players.count()) == (13, 12)


def test_uploads_from_one_address_are_limited(as_owner, page, monkeypatch):
    monkeypatch.setattr(upload, "UPLOADS", replace(upload.UPLOADS, times=1))
    assert [preview(as_owner, page, ROSTER).status_code for _ in range(2)] == [200, 429]


def test_a_files_text_stays_text(as_owner, page):
    for content in ("name,<b>x</b>\n<b>x</b>,1\n", "name,pace\nA,<b>x</b>\n"):
        response = preview(as_owner, page, content)
        assertContains(response, "&lt;b&gt;x&lt;/b&gt;")
        assertNotContains(response, "<b>x</b>")


def test_a_roster_editor_loads_several_clubs_and_it_is_in_the_history(as_editor):
    previewed = preview(as_editor, ADMIN_IMPORT, "name,team\nA,North\nB,South\n")
    assertContains(previewed, "South (a new club): 1 added.")
    confirm(as_editor, ADMIN_IMPORT, previewed)
    assert list(Club.objects.values_list("name", "owner")) == [("North", None), ("South", None)]
    confirm(as_editor, ADMIN_IMPORT, preview(as_editor, ADMIN_IMPORT, "name,pace\nA,3\n", club="north"))
    notes = LogEntry.objects.filter(content_type__model="player", object_id=Player.objects.get(name="A").pk)
    assert {note.change_message for note in notes} == {"Imported.", "Imported: pace 11 → 3"}


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_a_download_uploads_with_nothing_to_change(as_owner, club, page, kind):
    download = as_owner.get(f"/clubs/{club.pk}/roster.{kind}")
    assert download["Content-Disposition"] == f'attachment; filename="larkmere-foxes.{kind}"'
    assertContains(preview(as_owner, page, download.content), "There is nothing to change")


def test_ticked_renames_are_made_once(as_owner, club, page):
    first, second = club.players.all()[:2]
    previewed = preview(as_owner, page, "number,name\n1,Ida Fell\n2,Una Gill\n")
    for _ in range(2):
        assertContains(confirm(as_owner, page, previewed, rename=["2", "x", "9"]), "Imported into")
    assert (club.players.get(name="Ida Fell"), club.players.get(name=second.name)) == (first, second)
    assert club.players.count() == 13


def test_a_tick_does_not_pass_to_whoever_has_the_shirt_by_now(as_owner, club, page):
    previewed = preview(as_owner, page, "number,name\n1,Ida Fell\n")
    club.players.filter(number=1).update(name="Late Signing")
    assertContains(confirm(as_owner, page, previewed, rename="2"), "The players changed")
    assert not club.players.filter(name="Ida Fell").exists()


def test_the_preview_warns_of_what_the_club_would_lose(as_owner, as_admin, club, page):
    veteran = PlayerCareer.objects.create(player=club.players.first(), matches=40).player
    few = preview(as_admin, ADMIN_IMPORT, "name\nA\n", club=club.name, replace="on")
    assert few.context["upload"].warnings == [
        "Larkmere Foxes belongs to the manager Olwen, who isn't asked.",
        f"Removing {veteran} deletes their career statistics for good.",
        "With 1 player, Larkmere Foxes can't play: a side needs 7.",
    ]
    stars = "name,pace,footwork,strength\n" + "".join(f"Star {n},20,20,20\n" for n in range(6))
    assert not preview(as_owner, page, stars).context["upload"].warnings, "those not picked are free"
    club.players.filter(number__gt=7).delete()
    previewed = preview(as_owner, page, stars)
    (warning,) = previewed.context["upload"].warnings
    over = confirm(as_owner, page, previewed).context["overview"].over
    assert warning.startswith(f"At {over} over the cap")


def test_a_file_too_large_to_carry_is_asked_for_again(as_owner, page, monkeypatch):
    monkeypatch.setattr(reading_options, "MOST_BYTES_CARRIED", 10)
    content = "team,name\nNorth,A\nSouth,A\n"
    assertContains(preview(as_owner, page, content), "To read it another way, choose the file again")
    assertContains(preview(as_owner, page, content, team="North", encoding="nonsense"), "1 added")
    assertContains(
        as_owner.post(page, {"carried": "é", "team": "\0"}), "Choose a file, or paste a team sheet"
    )


def test_a_pasted_team_sheet_is_previewed_and_stored_like_a_file(as_owner, club, page):
    text = "1. Ida Fell (c), prop\r\n2. Una Gill"
    assertContains(as_owner.post(page, {"pasted": text, "file": as_upload(ROSTER)}), "but not both")
    confirm(as_owner, page, as_owner.post(page, {"pasted": text, "replace": "on"}))
    assert [row[:3] for row in stored(club)] == [["1", "Ida Fell", "prop"], ["2", "Una Gill", "hooker"]]


def test_the_preview_asks_about_an_unusual_encoding(as_owner, club, page):
    question = preview(as_owner, page, "name\nIşıl Doğan\n".encode("cp1254"))
    assertContains(question, "Which of these reads right?")
    assertContains(question, "Işıl Doğan")
    assertNotContains(question, 'name="previewed"')
    answer = {
        "carried": re.search(r'name="carried" value="(.*?)"', question.text)[1],
        "encoding": "windows-1254",
    }
    confirm(as_owner, page, as_owner.post(page, answer))
    assert club.players.filter(name="Işıl Doğan").exists()
