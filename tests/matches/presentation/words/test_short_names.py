import pytest
from msgspec.structs import replace

from rugby.engine.dice import CheckableDice
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.engine.turn import start_match
from rugby.matches.presentation.words.short_names import short_names

HERONS, FORGE = (club.squad for club in STARTER_CLUBS[:2])


def cast_for(home, away):
    return short_names(start_match(home, away, CheckableDice("seed", 0))[0])


@pytest.mark.parametrize(
    ("home", "away", "called"),
    [
        ("Old Boys RFC", "Harbour Sevens", ("Boys", "Harbour")),
        ("North Lions", "South Lions", ("North Lions", "South Lions")),
        ("North Lions", "North Lions", ("Home Lions", "Away Lions")),
        ("RFC", "X", ("RFC", "X")),
    ],
)
def test_clubs_go_by_a_short_name_that_tells_them_apart(home, away, called):
    assert cast_for(replace(HERONS, name=home), replace(FORGE, name=away)).clubs == called


def test_a_clubs_own_short_name_comes_first_unless_its_rival_has_it_too():
    home = replace(HERONS, short_name="The Marsh")
    assert cast_for(home, replace(FORGE, name="Old Wanderers Women")).clubs == ("The Marsh", "Wanderers")
    assert cast_for(home, replace(FORGE, short_name="the marsh")).clubs == (HERONS.name, FORGE.name)


def test_brothers_go_by_their_whole_names():
    brothers = [replace(HERONS.players[0], name="Al Reed"), replace(HERONS.players[1], name="Bo Reed")]
    names = cast_for(replace(HERONS, players=(*brothers, *HERONS.players[2:])), FORGE)
    assert (names.players[0], names.players[1]) == ("Al Reed", "Bo Reed")
    assert " " not in names.players[2]
