import io

import openpyxl
import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from rugby.accounts.names import tidy
from rugby.clubs.models import Club, Player
from rugby.clubs.rosters import export
from rugby.clubs.rosters.reading import read_roster
from tests.clubs.helpers import EXPORT, ROSTER, as_upload, as_workbook, load, stored

pytestmark = pytest.mark.django_db

AWKWARD = [
    "=1+1",
    "+44",
    "-",
    "@home",
    "<b>x</b>",
    "'=1+1",
    "'Aisea",
    "Jo (c)",
    'A "B", C; D',
    "007",
    "Total",
]
AWKWARD += ["#N/A", "name", "森 陸", "_x0041_", "=A (c)", "Jo Day 2", "Al Ash*"]


@pytest.fixture
def awkward_players():
    club = Club.objects.create(name="=Harbour")
    return [
        Player.objects.create(club=club, number=1, name=name, position="wing") for name in [*AWKWARD, "007"]
    ]


def test_an_export_is_the_clean_file():
    load(ROSTER)
    assert export.as_csv(Player.objects.all()) == EXPORT


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_an_export_imports_back_the_same(awkward_players, kind):
    content = export.as_file(awkward_players, kind, with_clubs=True)
    assert not load(content, club=None).changes_anything
    load(export.as_file(awkward_players[:-1], kind), "Copy")
    assert stored("Copy") == stored("=Harbour")[:-1]


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_pronouns_go_with_the_players_to_any_club(kind):
    load("name,pronoun\nA,she\nB,she\n")
    Player.objects.filter(name="B").update(pronoun="they")
    content = export.as_file(Player.objects.all(), kind)
    assert not load(content).changes_anything
    load(content, other := Club.objects.create(name="Other", pronoun="he"))
    assert [player.spoken_of_as for player in other.players.all()] == ["she", "they"]


def test_no_exported_cell_is_a_formula(awkward_players):
    assert "\n1,'=1+1,wing" in export.as_csv(awkward_players)
    sheet = openpyxl.load_workbook(io.BytesIO(export.as_workbook(awkward_players, with_clubs=True))).active
    assert {cell.data_type for cell in (*sheet["B"], *sheet["M"])} == {"s"}
    assert sheet["B2"].value == "=1+1"


def test_a_formula_that_was_never_worked_out_is_read_as_text():
    load(as_workbook([["name", "position"], ["=1+1", "wing"]]))
    assert Player.objects.get().name == "=1+1"


@settings(max_examples=60)
@given(st.text("'=+-@\"(c) ,;#*a", min_size=1, max_size=8) | st.text(min_size=1, max_size=20))
@example("''=a")
def test_any_name_survives_a_round_trip(typed):
    name = tidy(typed)
    assume(name and name.isprintable() and "\ufffd" not in name)
    for kind in export.CONTENT_TYPES:
        content = export.as_file([Player(club=Club(), number=1, name=name, position="wing")], kind)
        assert [entry.name for entry in read_roster(as_upload(content)).entries] == [name]
