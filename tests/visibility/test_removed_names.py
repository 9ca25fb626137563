from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection

from rugby.accounts.models import HeldName, Manager
from rugby.clubs.models import Club
from rugby.competitions import entries, organiser
from rugby.competitions.leagues import organising
from rugby.competitions.models import Entrant
from rugby.engine.team import Side
from rugby.lobby.models import DownloadPart
from rugby.matches.models import Match, Seat
from rugby.matches.records.verification import read, verify
from rugby.matches.reviews import retries
from tests.accounts.helpers import browser_of
from tests.competitions import evenings, seasons
from tests.guards.site_map import forms_in
from tests.lobby.helpers import result, words
from tests.matches.helpers import finish
from tests.notices.helpers import told
from tests.support.tasks import run_tasks
from tests.visibility.helpers import challenge_match, own_club

UPGRADE = import_module("rugby.competitions.migrations.0007_remove_private_names").Migration


def upgrade():
    for operation in UPGRADE.operations:
        operation.code(apps, None)


def tables_with(text):
    with connection.cursor() as cursor:
        return {
            table
            for table in connection.introspection.table_names()
            if cursor.execute(f'SELECT * FROM "{table}"') and text in str(cursor.fetchall())
        }


def simulate_a_round(league, by):
    organising.move_deadline(league.pk, by, None)
    run_tasks()


@pytest.fixture
def zelda(four, ann):
    """She has played live, won a tournament, and left a league in which her game plan played."""
    zelda = Manager.objects.create_user("Zelda")
    evenings.won_by(zelda, *four[:3])
    league = seasons.started_league([ann, zelda], size=4)
    simulate_a_round(league, ann)
    entries.leave(league.pk, zelda)
    assert Seat.objects.filter(match__simulated=True, manager_name="Zelda").exists()
    return zelda


def test_a_deleted_accounts_name_stays_only_where_it_is_reserved(zelda, ann, committed):
    match, rival = result(zelda, ann), browser_of(ann)
    addresses = match.get_absolute_url(), f"{match.get_absolute_url()}record.json", "/your-matches/"
    assert all("Zelda" in rival.get(address).text for address in addresses)
    rival.get("/your-matches/download/")
    run_tasks()
    assert DownloadPart.objects.filter(seat__match=match).exists()
    with committed():
        zelda.delete()
    assert tables_with("Zelda") == {"accounts_heldname"}
    assert not DownloadPart.objects.filter(seat__match=match).exists()
    for text in (rival.get(address).text for address in addresses):
        assert "Former manager" in text
        assert "Zelda" not in text


def test_upgrading_removes_the_names_of_accounts_that_were_deleted_before(zelda, ann):
    Seat.objects.filter(manager=zelda).update(manager=None)
    Entrant.objects.filter(manager=zelda).update(manager=None)
    Seat.objects.update(simulated_for=None)
    zelda.delete()
    HeldName.objects.all().delete()
    assert tables_with("Zelda") == {"matches_seat", "competitions_entrant"}
    upgrade()
    assert tables_with("Zelda") == set()
    assert ann.simulated_seats.get().manager_name == "Ann"


@pytest.mark.parametrize("hidden_before_upgrade", [False, True])
def test_a_hidden_clubs_name_goes_from_its_league_and_matches_until_it_is_shown_again(
    ann, bo, client, tmp_path, hidden_before_upgrade
):
    club = own_club(bo, "Rudeword Rovers")
    league = seasons.open_league(ann, [ann], size=4, is_public=True)
    entries.join(league.pk, bo, club)
    organiser.start(league.pk, ann)
    simulate_a_round(league, ann)
    friendly = finish(challenge_match(bo, club, ann, public=True))
    retries.try_again(ann, friendly, turn=2, side=Side.AWAY)
    matches = list(Match.objects.filter(seats__club_name=club.name))
    addresses = [league.get_absolute_url(), f"{league.get_absolute_url()}results.csv"]
    addresses += [match.get_absolute_url() for match in matches]
    addresses += [f"{match.get_absolute_url()}record.json" for match in matches if match.over]

    def showing():
        return [address for address in addresses if "Rudeword" in client.get(address).text]

    assert (len(matches), showing()) == (3, addresses)
    if hidden_before_upgrade:
        Club.objects.filter(pk=club.pk).update(is_hidden=True)
        upgrade()
    else:
        club.is_hidden = True
        club.save()
        assert told(bo)[0].startswith("An admin has hidden Rudeword Rovers.")
    assert showing() == []
    (tmp_path / "record.json").write_bytes(client.get(f"{friendly.get_absolute_url()}record.json").content)
    verify(read(tmp_path / "record.json"))
    club.is_hidden = False
    club.save()
    assert showing() == addresses


def test_a_match_says_that_its_manager_was_removed_and_not_that_they_conceded(four, ann, bo, client):
    tournament = evenings.started(four)
    match = evenings.kick_off(tournament, bo).match
    organiser.remove(tournament.pk, ann, bo.pk)
    page = words(client.get(match.get_absolute_url()))
    assert "The organiser removed Bo from the competition." in page
    assert not any(f"{name} conceded" in page for name in ("Bo", match.seats.get(manager=bo).club_name))
    assert told(bo) == ["The organiser has removed you from Friday Sevens."]


def test_an_admins_rename_is_told_and_an_admins_deletion_leaves_no_name_in_the_log(admin_user, bo):
    host, address = browser_of(admin_user), f"/admin/accounts/manager/{bo.pk}/"
    form = next(
        each for each in forms_in(host.get(f"{address}change/").text) if "display_name" in each.fields
    )
    host.post(f"{address}change/", form.fields | {"display_name": "Zelda"})
    assert told(bo) == ["An admin has changed the name that you are shown by."]
    host.post(f"{address}delete/", {"post": "yes"})
    assert tables_with("Zelda") == {"accounts_heldname"}
