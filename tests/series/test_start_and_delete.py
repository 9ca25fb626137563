"""Starting a series, keeping it and deleting it."""

from datetime import timedelta
from operator import sub

from django.test import Client
from django.utils import timezone
from msgspec.structs import astuple

from rugby.accounts.models import Manager
from rugby.clubs.models import Club, Player
from rugby.clubs.ready_made_squads import sign_squad
from rugby.competitions.models import Competition
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.hosting import tidying
from rugby.matches.models import Ending, Match
from rugby.series import limits
from rugby.series.models import MatchMode, Series, SeriesClub
from rugby.series.play import actions
from tests.accounts.helpers import PASSWORD, browser_of, sign_in, sign_up
from tests.series.campaigns import begun, club_of, fresh, one_task, step_key
from tests.support.starter_clubs import add_starter_clubs
from tests.support.tasks import run_tasks


def start(client, club, kind="he"):
    return client.post("/series/new/", {"kind": kind, "level": "hard", f"club_{kind}": club.pk}, follow=True)


def test_a_visitor_starts_a_womens_series_and_keeps_it_on_signing_up(db):
    add_starter_clubs()
    client, club = Client(), Club.objects.starters().filter(pronoun="she")[2]
    assert client.get("/series/").url == "/series/new/"
    assert "Pick a starter club of that kind" in start(client, club, "he").text
    assert not Manager.objects.exists()

    page = start(client, club, "she")
    series = Series.objects.get()
    assert (series.club_name, series.level, series.manager.is_guest) == (club.name, "hard", True)
    assert ", round 1" in page.text
    assert {player.profile.pronoun for row in series.clubs.all() for player in row.club.players} == {"she"}

    sign_up(client, "Newcomer")
    assert fresh(series).manager.username == "Newcomer"
    assert f'href="{series.get_absolute_url()}">Continue' in client.get("/").text


def test_a_guest_who_signs_in_brings_the_series_along(db):
    account, guest = Manager.objects.create_user("Ann", password=PASSWORD), Manager.objects.create_guest()
    series = begun(guest)
    sign_in(browser_of(guest), "Ann")
    assert fresh(series).manager == account


def test_ones_own_club_is_copied_if_it_is_within_the_cap(ann):
    club, client = Club.objects.create(name="Ann's Own", owner=ann), browser_of(ann)
    assert "needs 7 more players" in start(client, club).text
    sign_squad(club, STARTER_CLUBS[0].squad)
    assert "Pick a starter club" in start(Client(), club).text
    start(client, club)
    series, first = Series.objects.get(), club.players.first()
    copy = club_of(series).players[0].profile
    assert (copy.name, copy.position, copy.skills) == (first.name, first.position, first.to_engine().skills)
    # The squad has had its first break's training.
    assert set(map(sub, astuple(copy.attributes), astuple(first.to_engine().attributes))) <= {0, 1}

    club.players.update(pace=20, strength=20)
    assert "is over the points cap" in start(client, club).text
    club.delete()
    assert club_of(series).players[0].profile == copy


def test_a_manager_keeps_only_a_few(ann, series, monkeypatch):
    monkeypatch.setattr(limits, "SERIES_A_MANAGER", 1)
    assert "Delete one to start another" in start(browser_of(ann), Club.objects.starters()[1]).text
    assert Series.objects.count() == 1


def test_deleting_leaves_only_the_matches_played_by_hand(ann, series, press):
    players = Player.objects.count()
    one_task()
    assert Match.objects.filter(simulated=True).exists()
    live = actions.continue_series(fresh(series), step_key(series), MatchMode.WHOLE)
    assert Client().post(f"/series/{series.pk}/delete/").status_code == 403

    assert "has been deleted" in press("delete").text
    assert press("continue").status_code == browser_of(ann).get(series.get_absolute_url()).status_code == 404
    run_tasks()
    assert [model.objects.count() for model in (Series, SeriesClub, Competition)] == [0, 0, 0]
    assert list(Match.objects.values_list("pk", "ending")) == [(live, Ending.STOPPED)]
    assert Player.objects.count() == players


def test_tidying_takes_a_guests_series_only_once_it_is_out_of_use(db):
    guest = Manager.objects.create_guest()
    series = begun(guest)
    actions.continue_series(series, step_key(series), MatchMode.WHOLE)  # a match that would wait for ever
    Manager.objects.update(last_seen=timezone.now() - timedelta(days=2))
    assert tidying.tidy(guest_days=1)["idle guests"] == 0

    Series.objects.update(played_at=timezone.now() - limits.IN_USE - timedelta(days=1))
    assert tidying.tidy(guest_days=1)["idle guests"] == 1
    run_tasks()
    assert [rows.count() for rows in (Series.objects, Competition.objects, Match.objects.live())] == [0, 0, 0]
