"""Each thing that can happen to a manager, and who is told of it."""

from datetime import timedelta

import pytest
from django.utils import timezone

from rugby.accounts.models import Manager
from rugby.clubs.models import Club, Player
from rugby.clubs.ready_made_squads import sign_squad
from rugby.competitions import entries, organiser, tidying
from rugby.competitions.leagues import organising, playing
from rugby.competitions.models import Competition, Fixture
from rugby.competitions.tournaments import actions
from rugby.engine.squad import ATTRIBUTE_NAMES
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.lobby import quick_match
from rugby.worker.models import Worker
from tests.accounts.helpers import browser_of
from tests.competitions import seasons
from tests.competitions.evenings import decide, gathered, kick_off, side_of, started, tick
from tests.lobby.helpers import result, words
from tests.notices.helpers import prompted, told
from tests.support.starter_clubs import add_starter_clubs
from tests.support.tasks import run_tasks

ASKING = "Eve is asking for a place in Friday Sevens."
NOW_ORGANISER = "You are now the organiser of Friday Sevens."
NO_WORKER = "worker isn’t running"


def test_a_latecomer_and_a_change_of_organiser(ann, bo, eve):
    tournament = started([ann, bo])
    entries.ask_for_a_place(tournament.pk, eve)
    assert (told(ann), told(bo)) == ([ASKING], [])

    organiser.hand_over(tournament.pk, ann, bo.pk)
    assert told(ann) == ["Bo is now the organiser of Friday Sevens, in your place."]
    assert told(bo) == [ASKING, NOW_ORGANISER]

    club = organiser.give_place(tournament.pk, bo, eve.pk)
    assert told(eve) == [f"You have a place in Friday Sevens. Your club is {club}."]
    assert told(bo) == [NOW_ORGANISER]


def test_a_latecomer_who_stops_asking_leaves_no_notice(ann, eve):
    tournament = started([ann])
    entries.ask_for_a_place(tournament.pk, eve)
    entries.leave(tournament.pk, eve)
    assert told(ann) == []


def test_whoever_inherits_a_tournament_from_a_deleted_account(ann, bo, committed):
    gathered(ann, [ann, bo])
    with committed():
        ann.delete()
    assert told(bo) == [NOW_ORGANISER]


def test_a_pause_is_told_for_as_long_as_it_lasts_and_shows_on_the_big_screen(ann, bo, client):
    tournament = started([ann, bo])
    listing = f"{tournament.get_absolute_url()}tv/listing/"
    actions.pause(tournament.pk, ann)
    assert told(ann) == []
    assert told(bo) == ["The organiser has paused Friday Sevens. No new match starts until it resumes."]
    assert 'data-hold-up="Paused"' in client.get(listing).text
    actions.resume(tournament.pk, ann)
    assert told(bo) == []
    assert "Paused" not in client.get(listing).text


def test_a_manager_who_waits_for_the_knock_out_sees_the_pause_in_their_next_step(ann):
    tournament = started([ann], size=8)
    while "The knock-out is next" not in words(browser_of(ann).get(tournament.get_absolute_url())):
        fixture = kick_off(tournament, ann)
        decide(fixture, side_of(fixture, ann))
        if tournament.fixtures.filter(stage=Fixture.Stage.PLAYED, round=3).count() == 0:
            run_tasks()
    actions.pause(tournament.pk, ann)
    page = words(browser_of(ann).get(tournament.get_absolute_url()))
    assert "The knock-out is next After the break" in page


def test_a_cancellation_by_the_organiser_or_by_tidying(ann, bo, eve):
    tournament = started([ann, bo])
    entries.ask_for_a_place(tournament.pk, eve)
    organiser.cancel(tournament.pk, ann)
    assert (told(ann), told(bo), told(eve)) == ([], *[["Friday Sevens has been cancelled."]] * 2)

    gathered(ann, [bo], name="Forgotten")
    Competition.objects.update(changed_at=timezone.now() - timedelta(days=31))
    tidying.tidy()
    assert told(ann) == told(bo) == ["Forgotten has been deleted, because nobody started it."]


def test_a_start_time_that_passes_with_nobody_entered(ann):
    gathered(ann)
    Competition.objects.update(starts_at=timezone.now(), due_at=timezone.now())
    tick()
    assert told(ann) == ["Friday Sevens could not start at the time that you set. It is still open."]


def test_a_leagues_start_deadline_waiting_rival_and_next_season(four, ann, bo):
    league = seasons.started_league(four)
    assert (told(ann), told(bo)) == ([], ["Winter League has begun."])
    organising.move_deadline(league.pk, ann, timezone.now() + timedelta(days=2))
    assert told(bo) == ["The organiser has moved this round’s deadline in Winter League."]

    home, away = seasons.managers_of(seasons.due(league)[0])
    playing.play_live(league.pk, home)
    assert (prompted(home), prompted(away)) == ([], [f"{home} is waiting to play you in Winter League."])

    seasons.settle_until(league)
    organising.start_next_season(league.pk, ann)
    assert (told(ann), told(bo)) == ([], ["The next season has begun: Winter League, season 2."])


@pytest.mark.parametrize("over_the_cap", [True, False])
def test_a_quick_match_between_accounts_says_why_it_is_a_friendly(ann, bo, over_the_cap):
    add_starter_clubs()
    club = Club.objects.create(name="Giants", owner=bo)
    sign_squad(club, STARTER_CLUBS[0].squad)
    if over_the_cap:
        Player.objects.filter(club=club).update(**dict.fromkeys(ATTRIBUTE_NAMES, 20))
    quick_match.join(ann, Club.objects.starters()[0])
    quick_match.join(bo, club)
    assert quick_match.poll(bo).match.rated != over_the_cap
    friendly = "Your quick match is a friendly, because your {} is over the points cap."
    expected = [friendly.format("rival’s club"), friendly.format("club")]
    assert told(ann) + told(bo) == (expected if over_the_cap else [])


def test_a_guest_whose_nickname_an_account_takes(db):
    guest = Manager.objects.create_guest()
    guest.display_name = "Sam"
    guest.save()
    Manager.objects.create_user("Sam")
    assert told(guest) == ["An account has taken your nickname, so “(guest)” now follows it."]


@pytest.mark.parametrize("is_down", [True, False])
def test_a_worker_that_is_down_is_said_wherever_someone_waits_for_it(ann, bo, settings, is_down):
    settings.EMAIL_ENABLED = True
    if not is_down:
        Worker.objects.create(id="1", host="here", pid=1, seen_at=timezone.now() + timedelta(hours=1))
    match, tournament = result(ann, bo), started([ann], size=8)
    client, address = browser_of(ann), tournament.get_absolute_url()
    for path in match.get_absolute_url(), "/your-matches/download/", "/accounts/reset/":
        assert (NO_WORKER in client.get(path).text) == is_down, path
    assert ('id="worker-warning" role="status">' in client.get(address).text) == is_down
    assert ("Waiting for the server’s worker" in client.get(f"{address}tv/listing/").text) == is_down
    assert any(NO_WORKER in prompt for prompt in prompted(ann)) == is_down
