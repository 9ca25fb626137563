"""A new name is the same player only where the file shows it or a person says so."""

from random import Random

import pytest
from msgspec.structs import asdict

from rugby.clubs import squad_generator
from rugby.clubs.line_up import team_sheet
from rugby.clubs.ready_made_squads import sign_squad
from rugby.clubs.rosters import export
from rugby.engine.squad import TYPICAL_ATTRIBUTES
from rugby.lobby.models import PlayerCareer
from tests.clubs.helpers import ROSTER, ROWS, as_text, load, stored


@pytest.fixture
def rows(club):
    """The club's export, with other names typed over its own."""
    PlayerCareer.objects.bulk_create(PlayerCareer(player=player, matches=3) for player in club.players.all())
    header = export.as_csv([]).strip().split(",")
    return [header, *([row[0], f"Real {row[0]}", *row[2:]] for row in stored(club))]


@pytest.mark.parametrize("replace", [False, True])
def test_names_typed_over_an_export_keep_careers_and_places(club, rows, replace):
    before = team_sheet(club)
    plan = load(as_text(rows), club, replace=replace)
    assert str(plan.clubs[0]) == "Larkmere Foxes: 12 renamed."
    after = team_sheet(club)
    assert (after.player_ids, after.jobs) == (before.player_ids, before.jobs)
    assert stored(club) == rows[1:]
    assert PlayerCareer.objects.count() == 12


@pytest.mark.parametrize(("column", "value"), [(2, "wing"), (3, "1"), (3, "")])
def test_with_only_the_number_in_common_it_is_a_choice(club, rows, column, value):
    rows[1][column] = value
    first = club.players.first()
    (offer,) = load(as_text(rows), club).possible_renames
    assert offer == (2, 1, first.name, "Real 1", False)
    club.players.get(name="Real 1").delete()
    load(as_text(rows), club, renames=frozenset([2]))
    assert PlayerCareer.objects.get(player__name="Real 1").pk == first.pk
    assert club.players.count() == 12


def test_another_squad_in_the_same_shirts_inherits_nothing(club, rows):
    plan = load(as_text([row[:3] for row in rows]), club, replace=True)
    assert str(plan.clubs[0]) == "Larkmere Foxes: 12 added, 12 removed."
    assert not PlayerCareer.objects.exists()


def test_a_player_who_is_still_in_the_file_is_not_renamed(club, rows):
    first = club.players.first()
    plan = load(as_text([rows[0], rows[1], ["20", first.name, *rows[1][2:]]]), club, renames=frozenset([2]))
    assert not plan.possible_renames
    assert not PlayerCareer.objects.filter(player__name="Real 1").exists()
    assert club.players.get(number=20) == first


def renumbered(rows):
    """In the reverse order of shirts, so that each has the number of another player."""
    return [rows[0], *([str(13 - int(row[0])), *row[1:]] for row in rows[1:])]


@pytest.mark.parametrize("typical", [False, True])
def test_names_and_numbers_typed_over_an_export_keep_careers_and_places(club, rows, typical):
    if typical:
        for player in club.players.all():
            club.players.filter(pk=player.pk).update(**asdict(TYPICAL_ATTRIBUTES[player.position]))
        rows[1:] = [[str(int(row[0]) + 20), f"Real {row[0]}", *row[2:]] for row in stored(club)]
    before = {f"Real {player.number}": player.pk for player in club.players.all()}
    plan = load(as_text(rows if typical else renumbered(rows)), club)
    assert str(plan.clubs[0]) == "Larkmere Foxes: 12 renamed."
    assert dict(club.players.values_list("name", "pk")) == before


def test_an_edited_row_is_offered_as_the_player_whom_it_resembles_and_not_by_its_new_number(club, rows):
    names = [player.name for player in club.players.all()]
    for row in rows[1:]:
        row[3] = "1"
    offers = load(as_text(renumbered(rows)), club).possible_renames
    assert [(offer.old_name, offer.new_name) for offer in offers] == [
        (name, f"Real {number}") for number, name in enumerate(names, start=1)
    ]


@pytest.mark.parametrize("made_from", ["a starter club", "a generated squad"])
def test_a_real_squad_takes_the_places_of_the_invented_players(club, made_from):
    if made_from == "a generated squad":
        club.players.all().delete()
        sign_squad(club, squad_generator.squad(club.name, Random(1)))
    plan = load(ROSTER, club)
    club.refresh_from_db()
    assert {player.name for player in team_sheet(club).squad.players} == {row[1] for row in ROWS[1:]}
    assert club.players.count() == 19
    assert "take the places of the invented ones" in plan.notices[-1]
    assert not any("Shares a number" in notice for notice in plan.notices)


def test_a_few_signings_or_a_second_real_squad_leave_the_seven_alone(club, rows):
    seven = team_sheet(club).player_ids[:7]
    load("name\nLate Signing\n", club)
    load(as_text(rows), club)
    load(ROSTER, club)
    club.refresh_from_db()
    assert team_sheet(club).player_ids[:7] == seven
