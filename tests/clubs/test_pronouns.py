import json
import re
from pathlib import Path
from random import Random

import pytest
from django.conf import settings
from pytest_django.asserts import assertContains

from rugby.accounts.models import Manager
from rugby.clubs import squad_generator
from rugby.clubs.line_up import best_team_sheet, team_sheet
from rugby.clubs.models import Club, Player
from rugby.clubs.ready_made_squads import copy_players, sign_squad
from rugby.engine.squad import Pronoun
from tests.accounts.helpers import browser_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def women():
    club = Club.objects.create(name="Old Wanderers Women", short_name="The Olds", pronoun="she")
    sign_squad(club, squad_generator.squad(club.name, Random(1), Pronoun.SHE))
    club.players.filter(number=3).update(pronoun="they")
    return club


def pronouns(squad):
    return [player.pronoun for player in sorted(squad.players, key=lambda player: player.number)]


@pytest.mark.parametrize("pick", [team_sheet, best_team_sheet])
def test_the_team_sheet_has_the_short_name_and_each_pronoun(women, pick, django_assert_num_queries):
    with django_assert_num_queries(1):
        squad = pick(women).squad
    assert squad.short_name == "The Olds"
    assert pronouns(squad) == ["she", "she", "they", *["she"] * 9]


def test_players_with_no_pronoun_of_their_own_follow_the_club(women):
    women.pronoun = "he"
    assert pronouns(team_sheet(women).squad) == ["he", "he", "they", *["he"] * 9]


def test_a_copy_is_spoken_of_as_the_original_is(women):
    copy_players(women, Club.objects.create(name="Copy"))
    copy = Club.objects.get(name="Copy")
    assert (copy.pronoun, copy.players.exclude(pronoun="").get().number) == ("she", 3)


def test_a_script_that_knows_neither_field_leaves_them_as_they_are(women):
    client, player = browser_of(Manager.objects.create_superuser("Root")), women.players.get(number=3)
    client.post(f"/clubs/{women.pk}/edit/", {"name": "Renamed", "colour": "#000000", "trim": "#ffffff"})
    fields = {"name": "Al", "club": women.pk, "number": 3, "position": "prop", **player.attributes}
    client.post(f"/admin/clubs/player/{player.pk}/change/", fields)
    stored = Player.objects.filter(pk=player.pk)
    assert stored.values_list("name", "pronoun", "club__name", "club__pronoun", "club__short_name").get() == (
        "Al",
        "they",
        "Renamed",
        "she",
        "The Olds",
    )


def test_a_short_name_is_emptied_from_a_page_that_is_behind(women):
    client, path = browser_of(Manager.objects.create_superuser("Root")), f"/clubs/{women.pk}/edit/"
    seen = client.get(path).context["form"].stored()
    Club.objects.update(style="Changed elsewhere")
    client.post(path, seen | {"short_name": "", "seen": json.dumps(seen)})
    assert Club.objects.values_list("short_name", "style").get() == ("", "Changed elsewhere")


def test_an_admin_sets_pronouns_in_bulk_and_a_transfer_keeps_them(women):
    client = browser_of(Manager.objects.create_superuser("Root"))
    men = Club.objects.create(name="Men", pronoun="he")
    one, two, three, four = women.players.all()[:4]

    def act(action, player, **fields):
        client.post(
            "/admin/clubs/player/", {"action": action, "_selected_action": player.pk, "apply": 1, **fields}
        )

    act("change_several", three, pronoun="club")
    act("change_several", four, pronoun="they")
    act("move", one, club=men.pk)
    fields = {"name": "Al", "club": men.pk, "number": 2, "position": "prop", "pronoun": "", **two.attributes}
    client.post(f"/admin/clubs/player/{two.pk}/change/", fields)
    assert [player.pronoun for player in men.players.all()] == ["she", "she"]
    assert [player.pronoun for player in women.players.all()[:2]] == ["", "they"]


def test_the_admin_finds_players_and_clubs_without_their_accents(women):
    client = browser_of(Manager.objects.create_superuser("Root"))
    women.players.filter(number=1).update(name="Oisín O’Brien")
    Club.objects.create(name="Côte d'Émeraude")
    assertContains(client.get("/admin/clubs/player/", {"q": "oisin o'brien"}), "Oisín O’Brien")
    assertContains(client.get("/admin/clubs/club/", {"q": "d’emeraude"}), "Côte")


def test_no_page_about_clubs_or_managers_says_he():
    templates = Path(settings.TEMPLATES[0]["DIRS"][0])
    pages = [
        page
        for folder in ("accounts", "admin", "clubs", "lobby")
        for page in (templates / folder).rglob("*.html")
    ]
    gendered = re.compile(r"(?<!she, )\b(he|him|his|man)\b", re.IGNORECASE)
    assert [page for page in pages if gendered.search(page.read_text())] == []
