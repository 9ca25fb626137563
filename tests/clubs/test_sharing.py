"""An owner lets others play with a club or copy it."""

import pytest
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from rugby.accounts.models import Manager
from rugby.clubs.line_up import remember, team_sheet
from rugby.clubs.models import Club
from rugby.matches.models import Match, Terms
from rugby.matches.play import starting
from rugby.matches.refusal import RefusedError
from tests.clubs.helpers import load, stored


def copy_of(client, club):
    client.post(
        "/clubs/new/", {"name": "Otterwick", "colour": "#000000", "trim": "#ffffff", "basis": club.pk}
    )
    return Club.objects.named("Otterwick").first()


def test_a_visitor_plays_with_a_shared_club_and_cannot_change_it(as_owner, club, client):
    as_owner.post(f"/clubs/{club.pk}/share/", {"shared": "yes"})
    assertContains(client.get(club.get_absolute_url()), "Play the computer")
    assertNotContains(client.get("/"), club.name)
    client.post(reverse("play_computer"), {"club": club.pk})
    assert Match.objects.get().seats.get(manager__isnull=False).club == club
    assert client.post(f"/clubs/{club.pk}/share/").status_code == 403


def test_a_copy_has_every_player_and_the_line_up(club, client):
    sheet = team_sheet(club)
    load("number,name,pronoun\n20,Spare Hand,she\n", club)
    remember(club, sheet.player_ids[:8], sheet.jobs)
    Club.objects.update(is_shared=True)
    assertContains(client.get(f"/clubs/new/?basis={club.pk}"), f'value="{club.pk}" checked')
    copy = copy_of(client, club)
    assert (stored(copy), copy.is_shared) == (stored(club), False)
    assert team_sheet(copy).squad.players == team_sheet(club).squad.players


@pytest.mark.parametrize("ended_by", ["its owner", "an admin"])
def test_it_can_be_ended(as_owner, club, client, ended_by):
    Club.objects.update(is_shared=True, is_hidden=ended_by == "an admin")
    if ended_by == "its owner":
        as_owner.post(f"/clubs/{club.pk}/share/")
    assert "Make your own copy" not in client.get(club.get_absolute_url()).text
    assertNotContains(client.get(f"/clubs/new/?basis={club.pk}"), club.name)
    client.post(reverse("play_computer"), {"club": club.pk})
    assert (Match.objects.exists(), copy_of(client, club)) == (False, None)
    with pytest.raises(RefusedError, match="can't be picked"):
        starting.check_entrant(starting.Entrant(Manager.objects.create_guest(), Club.objects.get()), Terms())
