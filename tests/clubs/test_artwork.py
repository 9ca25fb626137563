"""Faces and crests."""

from hashlib import sha256
from xml.etree import ElementTree

import msgspec
import pytest
from pytest_django.asserts import assertContains

from rugby.clubs.artwork import faces
from rugby.clubs.artwork.crests import crest_svg
from rugby.clubs.line_up import team_sheet
from rugby.clubs.models import Club
from rugby.clubs.ready_made_squads import copy_players
from rugby.engine.squad import Pronoun
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.matches.play import starting
from tests.clubs.helpers import load, player_fields


def face_of(player):
    player.refresh_from_db()
    return faces.face_url(player.to_engine(), "#112233")


def test_a_face_is_a_picture_that_needs_no_database_and_sets_no_cookie(client):
    response = client.get(faces.face_url(STARTER_CLUBS[0].squad.players[0], "#AB12CD"))
    assert (response["Content-Type"], "immutable" in response["Cache-Control"]) == ("image/svg+xml", True)
    assert not response.cookies
    assert ElementTree.fromstring(response.content).tag.endswith("svg")
    assert "#ab12cd" in response.text


def test_an_upgrade_of_the_library_changes_no_face():
    drawn = [faces.draw_face(seed, pronoun, "#112233") for pronoun in Pronoun for seed in range(0, 2020, 101)]
    assert len(set(drawn)) > 50
    assert sha256("".join(drawn).encode()).hexdigest()[:16] == "9770a5b3b280135f"


def test_a_figure_on_the_pitch_has_the_skin_of_its_face():
    for player in STARTER_CLUBS[0].squad.players:
        assert faces.complexion_of(player).skin in faces.draw_face(
            faces.seed_of(player), player.pronoun, "#000000"
        )


def test_a_face_outlasts_a_new_name_by_any_way_of_renaming(as_owner, club):
    load("number,name\n20,Ida Fell\n", club)
    generated, imported = club.players.first(), club.players.last()
    before = face_of(generated), face_of(imported)
    as_owner.post(f"/players/{generated.pk}/edit/", player_fields(generated, name="Una Gill"))
    load("number,name\n20,Eve Holt\n", club, renames=frozenset([2]))
    assert (face_of(generated), face_of(imported)) == before
    assert (generated.name, imported.name) == ("Una Gill", "Eve Holt")


def test_an_owner_draws_another_face_which_copies_and_later_matches_keep(as_owner, owner, club):
    player = club.players.first()
    first, earlier = face_of(player), starting.against_computer(owner, club)
    page = as_owner.post(f"/players/{player.pk}/face/", follow=True)
    assert face_of(player) != first
    assertContains(page, faces.face_url(player.to_engine(), club.colour))
    copy_players(club, copy := Club.objects.create(name="Otterwick"))
    assert face_of(copy.players.first()) == face_of(player)
    later = starting.against_computer(owner, club)
    in_matches = [
        faces.face_url(match.seats.first().squad.players[0], "#112233") for match in (earlier, later)
    ]
    assert in_matches == [first, face_of(player)]


def test_a_squad_whose_faces_follow_from_its_names_is_stored_as_it_always_was(club):
    assert b"face" not in msgspec.json.encode(team_sheet(club).squad)


@pytest.mark.parametrize(("trim", "emblem"), [("#f5d547", "#f5d547"), ("#14532e", "#ffffff")])
def test_a_crest_has_the_clubs_colours_and_an_emblem_that_can_be_seen(trim, emblem):
    paths = list(ElementTree.fromstring(crest_svg("<Larkmere> & Co", "#14532d", trim)))
    assert (paths[0].get("fill"), paths[-1].get("fill")) == ("#14532d", emblem)


def test_clubs_in_the_same_colours_have_different_crests():
    assert len({crest_svg(club.squad.name, "#000000", "#ffffff") for club in STARTER_CLUBS}) >= 10
