import pytest
from django.core.management import call_command
from msgspec.structs import replace
from playwright.sync_api import expect

from rugby.accounts.models import Manager
from rugby.clubs.line_up import team_sheet
from rugby.clubs.models import Club, StarterSet
from rugby.clubs.ready_made_squads import load_starter_clubs
from rugby.clubs.short_names import short_name_for
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.engine.womens_clubs import WOMENS_CLUBS
from rugby.matches.models import Seat
from rugby.matches.play import starting
from rugby.rulebook.management import options
from tests.support import browsers

TERNS = WOMENS_CLUBS[0].squad


def starters(pronoun):
    return Club.objects.starters().filter(pronoun=pronoun)


def test_each_has_a_mens_clubs_numbers_and_names_and_colours_of_its_own():
    for women, men in zip(WOMENS_CLUBS, STARTER_CLUBS, strict=True):
        unnamed = [[replace(p, name="", pronoun="they") for p in club.squad.players] for club in (women, men)]
        assert unnamed[0] == unnamed[1]
        assert {player.pronoun for player in women.squad.players} == {"she"}
    everyone = (*STARTER_CLUBS, *WOMENS_CLUBS)
    assert len({short_name_for(club.squad.name) for club in everyone}) == 24
    assert len({club.colour for club in everyone}) == 24
    assert len({player.name.split()[-1] for club in WOMENS_CLUBS for player in club.squad.players}) == 144


def test_an_upgrade_brings_them_once_beside_a_managers_club_of_the_same_name(db):
    load_starter_clubs()
    starters("she").delete()
    StarterSet.objects.all().delete()  # as the first release left it
    own = Club.objects.create(name=TERNS.name.upper(), owner=Manager.objects.create_guest())
    assert (load_starter_clubs(), load_starter_clubs()) == (12, 0)
    assert Club.objects.named(TERNS.name).get() == own
    loaded = team_sheet(starters("she")[0]).squad
    assert (loaded.name, loaded.players[0]) == (f"{TERNS.name} Sevens", TERNS.players[0])


@pytest.mark.parametrize("pronoun", ["she", "he"])
def test_twelve_that_the_host_deleted_come_back_only_when_asked_for(db, pronoun):
    load_starter_clubs()
    starters(pronoun).delete()
    assert load_starter_clubs() == 0
    call_command("load_starter_clubs")
    assert (starters("she").count(), starters("he").count()) == (12, 12)


def test_simulate_knows_them_with_none_stored(db):
    assert options.squad("--home", "tidewater terns") == TERNS


@pytest.mark.parametrize("pronoun", ["she", "he"])
def test_a_rival_that_nobody_chose_is_of_the_same_kind(db, pronoun, monkeypatch):
    load_starter_clubs()
    club, *others = starters(pronoun)
    assert starting.default_club(None, rival=club) == others[0]
    drawn_from = []
    monkeypatch.setattr(starting.secrets, "choice", lambda among: drawn_from.append(among) or among[0])
    starting.against_computer(Manager.objects.create_guest(), club)
    assert others in drawn_from


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Old Wanderers Women", "Wanderers"),
        ("Harbour Women’s Sevens", "Harbour"),
        ("Larkmere RFC (Ladies) 2nd VII", "Larkmere"),
        ("Stade Rivois Féminin", "Rivois"),
        ("Otterwick University WRFC U18s", "Otterwick"),
        ("Fiji Men's 7s", "Fiji"),
        ("NZ Women", "NZ Women"),
        ("Old Girls", "Old Girls"),
        ("東京", "東京"),
    ],
)
def test_a_club_with_no_short_name_gets_one_that_tells_it_from_others(name, short):
    assert short_name_for(name) == short


def test_a_visitor_picks_a_womens_club_and_meets_another(new_page):
    page = new_page(**browsers.PHONE)
    page.goto("/")
    expect(page.locator("#club optgroup[label^=Women] option")).to_have_count(12)
    page.get_by_label("Your club").select_option(label=TERNS.name)
    page.get_by_role("button", name="Play the computer").tap()
    expect(page.locator("#score")).to_be_visible()
    assert {player.pronoun for seat in Seat.objects.all() for player in seat.squad.players} == {"she"}
