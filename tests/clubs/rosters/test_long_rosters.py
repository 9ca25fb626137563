"""A long file holds up no live match."""

import pytest
from django.core.management import call_command
from django.db import connection
from django.urls import reverse

from rugby.accounts.models import Manager
from rugby.clubs.models import MOST_OTHERS_LISTED, Club, Player
from rugby.clubs.ready_made_squads import load_starter_clubs
from rugby.clubs.rosters import storing, workbooks
from rugby.clubs.rosters.messages import RosterError
from rugby.clubs.rosters.plan import Plan
from rugby.clubs.rosters.reading import read_roster
from rugby.guards import batches
from rugby.matches.models import Seat
from tests.accounts.helpers import browser_of
from tests.clubs.helpers import as_text, as_upload, as_workbook, load, make_club, repacked


def league(clubs, players=7):
    rows = [(f"Club {club}", f"Player {number}") for club in range(clubs) for number in range(players)]
    return as_text([("club", "name"), *rows])


def test_sqlites_lock_is_let_go_between_batches(transactional_db, monkeypatch):
    seen = []
    monkeypatch.setattr(storing, "ROWS_AT_A_TIME", 15)
    monkeypatch.setattr(
        batches.time, "sleep", lambda _: seen.append((connection.in_atomic_block, Player.objects.count()))
    )
    plan = load(league(5), club=None)
    assert seen == ([(False, 14), (False, 28)] if connection.vendor == "sqlite" else [])
    assert [part.club.players.count() for part in plan.clubs] == [7] * 5


def fails_at_its_second_club(monkeypatch):
    monkeypatch.setattr(storing, "ROWS_AT_A_TIME", 7)
    plan = Plan(read_roster(as_upload(league(2)), with_clubs=True))
    load(as_text([("name",), *((f"Other {number}",) for number in range(99))]), club="Club 1")
    with pytest.raises(RosterError) as failure:
        storing.store(plan)
    return str(failure.value)


def test_on_postgresql_it_is_all_or_nothing(postgres_db, monkeypatch):
    assert "The limit is 99" in fails_at_its_second_club(monkeypatch)
    assert not Club.objects.named("Club 0").exists()


def test_on_sqlite_an_import_that_stops_part_way_says_so(server, monkeypatch):
    assert "stopped after 1 of 2 clubs" in fails_at_its_second_club(monkeypatch)


@pytest.mark.parametrize("ending", [SystemExit, KeyboardInterrupt])
def test_an_import_that_is_cut_short_is_reported_until_it_is_run_again(
    transactional_db, monkeypatch, as_admin, capsys, ending
):
    def cut_short(items, *arguments):
        yield next(batches.in_batches(items, *arguments))
        raise ending

    monkeypatch.setattr(storing, "ROWS_AT_A_TIME", 7)
    with monkeypatch.context() as patch:
        patch.setattr(storing, "in_batches", cut_short)
        with pytest.raises((ending, storing.PartlyStoredError)):
            load(league(3), club=None)
    is_partial, warning = connection.vendor == "sqlite", "has stored only 1 of its 3 clubs"
    assert Club.objects.count() == is_partial
    assert (warning in as_admin.get("/admin/clubs/club/").text) == is_partial
    make_club("Harbour")
    call_command("export_roster", "--club", "Harbour")
    assert (warning in capsys.readouterr().err) == is_partial
    load(league(3), club=None)
    assert "has stored only" not in as_admin.get("/admin/clubs/club/").text


@pytest.mark.parametrize(("rows", "columns"), [(9000, 45), (11_000, 1)])
def test_an_oversized_workbook_is_refused_before_it_is_parsed(monkeypatch, rows, columns):
    row = b"<row>" + b"<c><v>1</v></c>" * columns + b"</row>"
    content = repacked(as_workbook([["name"]]), lambda xml: xml.replace(b"</row>", b"</row>" + row * rows))
    monkeypatch.setattr(workbooks.openpyxl, "load_workbook", lambda *_, **__: pytest.fail("It was parsed."))
    with pytest.raises(RosterError, match="over 10,000 rows or about 200,000 cells"):
        read_roster(as_upload(content))


def test_a_clubs_page_applies_its_row_limit_after_the_choice_of_team(db):
    ann = Manager.objects.create_user("Ann")
    address, browser = reverse("clubs:import", args=[make_club("Harbour", ann).pk]), browser_of(ann)

    def preview(content, **fields):
        return browser.post(address, {"file": as_upload(content), **fields}).text

    assert "The file lists 150 teams" in preview(league(150))
    assert "7 added" in preview(league(150), team="Club 149")
    assert "over 1,000 rows" in preview(league(1, players=1001), team="Club 0")


def test_the_home_page_lists_only_the_first_imported_clubs_and_the_rest_can_still_play(db, client):
    load_starter_clubs()
    load(league(MOST_OTHERS_LISTED + 1), club=None)
    last, page = Club.objects.latest("pk"), client.get("/").text
    assert f">Club {MOST_OTHERS_LISTED - 1}<" in page
    assert f">{last.name}<" not in page
    client.post(reverse("play_computer"), {"club": last.pk})
    assert Seat.objects.filter(club=last).exists()
