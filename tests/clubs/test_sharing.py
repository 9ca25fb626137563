"""A club is private until its owner shares its link or publishes it."""

import pytest
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from rugby.accounts.models import Manager
from rugby.api.models import Token
from rugby.clubs.line_up import save_line_up, team_sheet
from rugby.clubs.models import Club
from rugby.clubs.pickers import TEAM_SHEET_NOTICE
from rugby.clubs.ready_made_squads import load_starter_clubs
from rugby.competitions import organiser
from rugby.competitions.models import Competition
from rugby.matches.models import Match, Terms
from rugby.matches.play import challenges, starting
from rugby.matches.refusal import RefusedError
from tests.clubs.helpers import load, make_club, stored


def copy_of(client, basis):
    client.post("/clubs/new/", {"name": "Otterwick", "colour": "#000000", "trim": "#ffffff", "basis": basis})
    return Club.objects.named("Otterwick").first()


def share(as_owner, club, audience):
    """The address that the owner's page offers."""
    page = as_owner.post(f"/clubs/{club.pk}/share/", {"audience": audience}, follow=True)
    club.refresh_from_db()
    return page.context["link"]


def is_named_in_public(client, club):
    return any(club.name in client.get(path).text for path in ("/", "/clubs/", "/lobby/", "/api/v1/clubs"))


def can_be_used_by(client, choice):
    client.post(reverse("play_computer"), {"club": choice})
    client.post(reverse("play_computer"), {"rival_club": choice})
    offered = "Larkmere Foxes" in client.get("/clubs/new/", {"basis": choice}).text
    return offered or Match.objects.exists() or copy_of(client, choice) is not None


@pytest.mark.parametrize("audience", ["nobody", "link"])
def test_an_unpublished_club_is_in_no_list_and_its_id_leads_nowhere(as_owner, club, client, audience):
    load_starter_clubs()
    share(as_owner, club, audience)
    assert not is_named_in_public(client, club)
    assert client.get(f"/api/v1/clubs/{club.pk}").status_code == 404
    for key in ("", "0" * 32, club.share_key[:-1]):
        assert client.get(club.get_absolute_url(), {"key": key}).status_code == 404
    assert not can_be_used_by(client, club.pk)
    assertContains(as_owner.get("/clubs/"), club.name)


def test_the_link_leads_to_the_club_its_players_and_a_match_but_changes_nothing(as_owner, club, client):
    link = share(as_owner, club, "link")
    page, player = client.get(link), club.players.first()
    player_link = f"{player.get_absolute_url()}?key={club.share_key}"
    assertContains(page, player_link)
    assertContains(client.get(player_link), f"{club.get_absolute_url()}?key={club.share_key}")
    assertContains(page, f'name="club" value="{club.share_key}"')
    client.post(reverse("play_computer"), {"club": club.share_key})
    assert Match.objects.get().seats.get(manager__isnull=False).club == club
    assert client.post(f"/clubs/{club.pk}/share/?key={club.share_key}").status_code == 403
    assert client.get(f"/clubs/{club.pk}/roster.csv?key={club.share_key}").status_code == 403


def test_a_link_opens_no_other_club(as_owner, owner, club, client):
    share(as_owner, club, "link")
    other = make_club("Otterwick", owner)
    for page in (other, other.players.first()):
        assert client.get(page.get_absolute_url(), {"key": club.share_key}).status_code == 404


def test_a_published_club_is_listed_and_keeps_its_key_secret(as_owner, club, client):
    link = share(as_owner, club, "link")
    share(as_owner, club, "everyone")
    assert is_named_in_public(client, club)
    assert client.get(link).status_code == 200
    assertNotContains(client.get(club.get_absolute_url()), club.share_key)
    assert can_be_used_by(client, club.pk)


def test_a_copy_is_private_and_has_every_player_and_the_line_up(as_owner, club, client):
    sheet = team_sheet(club)
    load("number,name,pronoun\n20,Spare Hand,she\n", club)
    save_line_up(club, sheet.player_ids[:8], sheet.jobs)
    share(as_owner, club, "link")
    assertContains(client.get(f"/clubs/new/?basis={club.share_key}"), f'value="{club.share_key}" checked')
    copy = copy_of(client, club.share_key)
    assert (stored(copy), copy.is_published, copy.share_key) == (stored(club), False, "")
    assert team_sheet(copy).squad.players == team_sheet(club).squad.players


@pytest.mark.parametrize("audience", ["link", "everyone"])
@pytest.mark.parametrize("ended_by", ["its owner", "an admin"])
def test_sharing_can_be_ended(as_owner, club, client, audience, ended_by):
    link, choice = share(as_owner, club, audience), club.share_key or club.pk
    if ended_by == "its owner":
        share(as_owner, club, "nobody")
    else:
        Club.objects.update(is_hidden=True)
    assert client.get(link).status_code == 404
    assert not can_be_used_by(client, choice)
    with pytest.raises(RefusedError, match="can't be picked"):
        starting.check_entrant(starting.Entrant(Manager.objects.create_guest(), Club.objects.get()), Terms())


def test_sharing_again_makes_a_new_link_but_a_second_press_does_not(as_owner, club):
    first = share(as_owner, club, "link")
    assert share(as_owner, club, "link") == first
    share(as_owner, club, "nobody")
    assert share(as_owner, club, "link") != first


def test_the_api_shows_a_private_club_to_its_owners_token_only(club, owner, client):
    def status_for(manager):
        headers = {"Authorization": f"Bearer {Token.objects.issue(manager)[1]}"}
        return client.get(f"/api/v1/clubs/{club.pk}", headers=headers).status_code

    assert (status_for(owner), status_for(Manager.objects.create_user("Rhys"))) == (200, 404)


def test_a_profile_lists_a_private_club_to_its_owner_only(as_owner, owner, club, client):
    profile = reverse("profile", args=[owner.username])
    assertNotContains(client.get(profile), club.name)
    assertContains(as_owner.get(profile), club.name)


@pytest.mark.parametrize("public", [False, True])
def test_a_form_that_enters_a_club_in_public_says_what_it_shows(as_owner, club, public):
    rival = Manager.objects.create_user("Rhys")
    challenge = challenges.create(rival, make_club("Otterwick", rival), Terms(), public=public)
    competition = organiser.create(Competition(name="Cup", kind="tournament", is_public=public), rival)
    for page in (challenge, competition):
        assert (TEAM_SHEET_NOTICE in as_owner.get(page.get_absolute_url(), follow=True).text) == public
    assertContains(as_owner.get(reverse("lobby")), TEAM_SHEET_NOTICE)
