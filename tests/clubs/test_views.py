from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pytest_django.asserts import assertContains, assertNotContains

from rugby.accounts.models import Manager
from rugby.clubs import prices, squad_generator
from rugby.clubs.line_up import team_sheet
from rugby.clubs.models import MOST_CLUBS, MOST_PLAYERS, Club, Player
from rugby.clubs.ready_made_squads import load_starter_clubs
from tests.clubs.helpers import load, player_fields, stored

pytestmark = pytest.mark.django_db

KIT = {"colour": "#112233", "trim": "#ffeedd"}
HTMX = {"headers": {"HX-Request": "true"}}


def test_the_starter_clubs_load_once_and_an_admins_changes_stay():
    assert load_starter_clubs() == 24
    Club.objects.starters().first().delete()
    assert (load_starter_clubs(), Club.objects.count(), Player.objects.count()) == (0, 23, 23 * 12)


def test_a_club_made_from_a_starter_club_has_its_own_copy_of_the_side(as_owner, owner):
    load_starter_clubs()
    starter = Club.objects.starters()[1]
    as_owner.post("/clubs/new/", {"name": " Otterwick  Stags", "basis": starter.pk, **KIT})
    club = owner.clubs.get()
    assert (club.name, club.colour, club.is_starter) == ("Otterwick Stags", "#112233", False)
    assert team_sheet(club).squad.players == team_sheet(starter).squad.players
    assert starter.players.count() == 12


def test_the_form_as_it_comes_makes_a_generated_club(client):
    initial = client.get("/clubs/new/").context["form"].initial
    client.post("/clubs/new/", {name: initial[name] for name in ("name", "colour", "trim")})
    sheet = team_sheet(Club.objects.get(owner__is_guest=True))
    assert (len(sheet.player_ids), sheet.within_cap) == (12, True)


@pytest.mark.parametrize("seed", range(10))
def test_a_generated_squad_just_fits_the_cap(seed):
    squad = squad_generator.squad("Otterwick", Random(seed))
    assert 0.97 * prices.CAP <= prices.squad_cost(squad.players) <= prices.CAP
    assert len({player.name for player in squad.players}) == 12


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"name": "larkmere FOXES"}, "Another club has that name"),
        ({"name": "\u200b"}, "nothing in it that can be seen"),
        ({"name": "x" * 41}, "at most 40"),
        ({"colour": "red"}, "six hex digits"),
        ({"basis": "999999"}, "valid choice"),
    ],
)
def test_a_refused_club_makes_no_club_and_no_guest(client, club, fields, message):
    assertContains(client.post("/clubs/new/", {"name": "Otterwick", **KIT, **fields}), message)
    assert (Club.objects.count(), Manager.objects.count()) == (1, 1)


def test_a_double_click_makes_one_club(as_owner):
    first, second = (as_owner.post("/clubs/new/", {"name": "Otterwick", **KIT}) for _ in range(2))
    assert first.url == second.url == Club.objects.get().get_absolute_url()


def test_a_managers_clubs_and_a_clubs_players_are_limited(as_owner, owner, club):
    for number in range(MOST_CLUBS - 1):
        Club.objects.create(name=f"Club {number}", owner=owner)
    assertContains(
        as_owner.post("/clubs/new/", {"name": "One more", **KIT}, follow=True), "can have 20 clubs"
    )
    load("name\n" + "".join(f"Player {number}\n" for number in range(MOST_PLAYERS - 12)), club)
    assertContains(as_owner.post(f"/clubs/{club.pk}/players/new/", follow=True), "at most 99 players")
    assert (owner.clubs.count(), club.players.count()) == (MOST_CLUBS, MOST_PLAYERS)


def test_an_edit_is_saved_and_answered_with_the_budget_and_the_odds(as_owner, club):
    player = club.players.get(number=4)
    fields = player_fields(player, passing=10, skills=["catch"])
    response = as_owner.post(f"/players/{player.pk}/edit/", fields, **HTMX)
    player.refresh_from_db()
    assert (player.passing, player.skills) == (10, ["catch"])
    assertContains(response, f"<b>{team_sheet(club).cost}</b> of {prices.CAP}")
    # A grade 3 thrower is accurate on 3+ at quick range; a grade 4 catcher with Catch holds 35 in 36.
    assert response.context["passes"]["quick"][0] == pytest.approx(100 * 4 / 6 * 35 / 36)
    assertContains(response, "Grade 3, next at 11")


def test_a_club_over_the_cap_is_saved_and_told_so(as_owner, club):
    player = club.players.first()
    fields = player_fields(player, **dict.fromkeys(player.attributes, 20))
    assertContains(as_owner.post(f"/players/{player.pk}/edit/", fields, **HTMX), "over: friendlies only")
    assert not team_sheet(club).within_cap


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"pace": 21}, "Pace: Must be from 1 to 20, not 21."),
        ({"number": 0}, "Number: Must be from 1 to 99, not 0."),
        ({"name": " "}, "Name: This field is required."),
        ({"skills": ["flight"]}, "flight is not one of the available choices"),
    ],
)
def test_a_refused_edit_says_why_and_stores_nothing(as_owner, club, changes, message):
    before, player = stored(club), club.players.first()
    for how in ({}, HTMX):
        fields = player_fields(player, strength=1, **changes)
        assertContains(as_owner.post(f"/players/{player.pk}/edit/", fields, **how), message)
    assert stored(club) == before


def test_players_added_to_an_empty_club_make_a_balanced_seven(as_owner, club):
    club.players.all().delete()
    for _ in range(7):
        as_owner.post(f"/clubs/{club.pk}/players/new/")
    assert [row[0] for row in stored(club)] == list("1234567")
    assert len({row[2] for row in stored(club)}) == 6


def test_names_stay_text_on_every_page(as_admin, club):
    Club.objects.update(name="<b>x</b>", style="<b>x</b>", is_published=True)
    Player.objects.update(name="<b>x</b>")
    player = club.players.first()
    pages = ["/clubs/", f"/players/{player.pk}/", f"/players/{player.pk}/edit/"]
    pages += [f"/clubs/{club.pk}/{page}" for page in ("", "edit/", "line-up/", "import/")]
    pages += ["/admin/clubs/club/", "/admin/clubs/player/", f"/admin/clubs/club/{club.pk}/change/"]
    for page in pages:
        response = as_admin.get(page)
        assertContains(response, "&lt;b&gt;x&lt;/b&gt;")
        assertNotContains(response, "<b>x</b>")


def test_queries_do_not_grow_with_clubs_or_players(as_admin, club):
    club.share(by_link=False, published=True)

    def queries():
        pages = ["/clubs/", f"/clubs/{club.pk}/", "/admin/clubs/club/", "/admin/clubs/player/"]
        with CaptureQueriesContext(connection) as captured:
            assert {as_admin.get(page).status_code for page in pages} == {200}
        return len(captured)

    queries()
    few = queries()
    load("name\n" + "".join(f"Player {number}\n" for number in range(20)), club)
    for number in range(30):
        Club.objects.create(name=f"Club {number}", owner=Manager.objects.create_guest(), is_published=True)
    assert queries() == few
    assert len(as_admin.get("/clubs/?page=2").context["page"]) == 7


ANYTHING = st.text(max_size=8) | st.sampled_from(["", "\0", "5", "-1", "9" * 30, "wing", "#000000", "pass"])
FIELDS = ["name", "number", "position", "pace", "skills", "colour", "basis", "go", "kicker", "place_0"]


@settings(max_examples=20)
@example(changes={"name": "\0"})
@given(changes=st.dictionaries(st.sampled_from([*FIELDS, "previewed", "file"]), ANYTHING, max_size=3))
@pytest.mark.slow
def test_no_input_is_a_server_error(as_owner, club, changes):
    player = club.players.first()
    pages = [f"/clubs/{club.pk}/{page}/" for page in ("edit", "line-up", "import")]
    for page in ["/clubs/new/", f"/players/{player.pk}/edit/", *pages]:
        assert as_owner.post(page, player_fields(player, **KIT | changes)).status_code in (200, 302)
