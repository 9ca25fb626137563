from random import Random

import pytest

from rugby.clubs import generator
from rugby.clubs.line_up import best_team_sheet, team_sheet
from rugby.clubs.models import Club
from rugby.clubs.starters import copy_players, sign_squad
from rugby.engine.squad import Pronoun

pytestmark = pytest.mark.django_db


@pytest.fixture
def women():
    club = Club.objects.create(name="Old Wanderers Women", short_name="The Olds", pronoun="she")
    sign_squad(club, generator.squad(club.name, Random(1), Pronoun.SHE))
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
