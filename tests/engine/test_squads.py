from random import Random

import pytest
from msgspec.structs import replace

from rugby.engine.selection import pick_squad
from rugby.engine.squad import LINE_UP, Skill, Squad
from rugby.engine.starter_clubs import STARTER_CLUBS
from tests.engine import training_ground as t


def test_twelve_distinct_starter_clubs_of_twelve_with_every_skill_among_them():
    players = [player for club in STARTER_CLUBS for player in club.squad.players]
    assert len({player.name for player in players}) == len(players) == 12 * 12
    for detail in (lambda club: club.squad.name, lambda club: club.colour, lambda club: club.style):
        assert len(set(map(detail, STARTER_CLUBS))) == 12
    assert {skill for player in players for skill in player.skills} == set(Skill)


def test_picking_a_side_puts_players_in_their_own_positions_and_the_best_boot_as_kicker():
    players = list(t.squad().players[:7])
    players[6] = replace(players[6], attributes=replace(t.ORDINARY, kicking=20))
    Random(1).shuffle(players)
    squad = pick_squad("Picked", players)
    assert tuple(player.position for player in squad.players) == LINE_UP
    assert squad.kicker == t.WING


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: t.squad(size=6), "7 to 12 players, not 6"),
        (lambda: t.squad(pace=21), "pace must be 1 to 20"),
        (lambda: Squad("Level", t.squad().players, 7, 0, 0), "must be starters"),
        (lambda: pick_squad("Thin", t.squad().players[:5]), "Thin has 5"),
    ],
)
def test_a_squad_that_cannot_play_is_refused(make, message):
    with pytest.raises(ValueError, match=message):
        make()
