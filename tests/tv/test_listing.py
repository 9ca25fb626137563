"""What the big screen is told to show."""

import re

import pytest

from rugby.competitions import organiser
from rugby.competitions.models import Competition, Kind, Shape
from rugby.competitions.presentation.overview import Overview
from rugby.matches.models import Match, Seat
from rugby.tv import exhibition, whole_server
from tests.competitions.evenings import accounts, gathered, started
from tests.matches.helpers import both_call, call, make_match, play_until
from tests.tv.helpers import kick_off_round, simulate_round


@pytest.fixture
def managers(db):
    return accounts("ann", "bob")


def best_first():
    live = whole_server.listing("http://club.test/").live
    return [row.match_id for row in sorted(live, key=lambda row: -row.interest)]


def headings(client, tournament):
    shown = client.get(f"/competitions/{tournament.pk}/tv/listing/").text
    return [" ".join(re.sub("<.*?>", "", found).split()) for found in re.findall("<h2>(.*?)</h2>", shown)]


def test_close_and_late_comes_first_and_the_exhibition_last(managers):
    shown = exhibition.current()
    rout, early, late, solo = (make_match(*managers) for _ in range(4))
    Match.objects.update(win_probability=0.5)
    Match.objects.filter(pk=rout.pk).update(win_probability=0.99, period=2)
    Match.objects.filter(pk=late.pk).update(win_probability=0.45, period=2, clock=400)
    Seat.objects.filter(match=solo, side=1).update(stand_in=True)
    assert best_first() == [match.pk for match in (late, early, solo, rout, shown)]


def test_a_busy_server_takes_few_queries_and_rows(managers, django_assert_num_queries):
    for _ in range(whole_server.MOST_ROWS + 2):
        make_match(*managers)
    with django_assert_num_queries(2):
        assert len(best_first()) == whole_server.MOST_ROWS


def test_a_row_names_the_last_try(managers):
    match = play_until(make_match(*managers), lambda state: max(state.score) >= 5)
    [row] = whole_server.listing("http://club.test/").live
    scored = next(score for score in match.tally.scores if score.kind == "try")
    assert row.tries == 1
    assert row.last_try.startswith(match.state.athlete(scored.player).player.name)


def test_a_managers_own_browser_gets_the_spectators_view(managers, client):
    match = make_match(*managers, until=both_call)
    call(match, managers[0])
    watching = client.get(f"/tv/matches/{match.pk}/").text
    client.force_login(managers[0])
    assert client.get(f"/tv/matches/{match.pk}/").text == watching


def test_a_tournament_from_its_qr_code_to_its_champions(managers, client):
    tournament = gathered(managers[0], managers, name="<i>Friday</i>", size=8)
    page = client.get(f"/competitions/{tournament.pk}/tv/").text
    assert all(words in page for words in ('class="qr-code"', "2 in so far", "&lt;i&gt;Friday"))
    assert f"testserver{tournament.get_absolute_url()}".rstrip("/") in page
    assert "<i>Friday" not in page
    assert f"/competitions/{tournament.pk}/tv/" in client.get(tournament.get_absolute_url()).text
    organiser.start(tournament.pk, managers[0])
    tournament.refresh_from_db()
    assert headings(client, tournament) == ["The pools", "Up next"]
    while not Overview(tournament).pools_over:
        simulate_round(tournament)
    assert headings(client, tournament)[:3] == ["Cup", "Plate", "The pools"]
    while simulate_round(tournament):
        pass
    champions = tournament.entrants.get(place=1).club_name
    assert headings(client, tournament) == [f"Champions {champions}", "Final places", "Results"]


def test_a_cancelled_tournament_says_so_and_nothing_else_has_a_screen(managers, client):
    tournament = started(managers, shape=Shape.KNOCK_OUT)
    kick_off_round(tournament)
    assert {"Bracket", "Live"} <= set(headings(client, tournament))
    organiser.cancel(tournament.pk, tournament.organiser)
    assert headings(client, tournament) == ["Friday Sevens has been cancelled"]
    Competition.objects.update(kind=Kind.SERIES)
    assert client.get(f"/competitions/{tournament.pk}/tv/").status_code == 404
