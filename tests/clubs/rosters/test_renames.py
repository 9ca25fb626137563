"""A new name is the same player only where the file shows it or a person says so."""

import pytest

from rugby.clubs.line_up import team_sheet
from rugby.clubs.rosters import export
from rugby.lobby.models import PlayerCareer
from tests.clubs.helpers import as_text, load, stored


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
