import pytest

from rugby.clubs.models import Club, Player
from rugby.clubs.rosters.messages import RosterError
from tests.clubs.helpers import ROSTER, ROWS, load, stored

pytestmark = pytest.mark.django_db


def test_importing_again_updates_players_and_does_not_double_them():
    load(ROSTER)
    ids = list(Player.objects.values_list("pk"))
    assert not load(ROSTER, "HARBOUR").changes_anything
    (part,) = load(ROSTER.replace("7,Tau Li,wing,20", "14,TAU  LI,wing,18")).clubs
    assert [how for _, how in part.changed] == ["number 7 → 14; name Tau Li → TAU LI; pace 20 → 18"]
    assert stored()[6][:4] == ["14", "TAU LI", "wing", "18"]
    assert list(Player.objects.values_list("pk")) == ids


def test_what_a_file_leaves_out_stays_as_it_is():
    load(ROSTER)
    plan = load("name,kicking\nSøren Vik,2\nNew Man,\n")
    assert str(plan.clubs[0]) == "Harbour: 1 added, 1 updated, 6 kept though not in the file."
    assert stored()[:7] == [*ROWS[1:6], [*ROWS[6][:7], "2", *ROWS[6][8:]], ROWS[7]]
    assert stored()[7][:2] == ["8", "New Man"]


def test_replacing_removes_the_players_who_are_not_in_the_file():
    load(ROSTER)
    load("name\nTau Li\n", replace=True)
    assert stored() == [ROWS[7]]


def test_namesakes_are_told_apart_by_number():
    load("number,name,pace\n1,Jo Day,5\n2,Jo Day,6\n")
    (part,) = load("number,name,pace\n2,Jo Day,16\n1,Jo Day,5\n").clubs
    assert ([how for _, how in part.changed], part.unchanged) == (["pace 6 → 16"], 1)


def test_a_club_column_loads_several_clubs():
    Club.objects.create(name="North")
    load("Name,Club,Team\nA,Employer,north\nB,Employer,\nA,Employer,South\n", club=None)
    assert [[row[1] for row in stored(club)] for club in ("North", "South")] == [["A", "B"], ["A"]]
    assert Club.objects.count() == 2


def test_one_mistake_stores_nothing_for_any_club():
    with pytest.raises(RosterError):
        load("name,club,pace\nA,North,10\nB,South,21\n", club=None)
    assert not Club.objects.exists()


def test_the_number_of_queries_does_not_grow_with_the_players(django_assert_max_num_queries):
    load("name,pace\n" + "".join(f"Player {number},5\n" for number in range(30)))
    with django_assert_max_num_queries(8):
        load("name,pace\n" + "".join(f"Player {number},6\n" for number in range(60)))
    assert Player.objects.filter(pace=6).count() == 60
