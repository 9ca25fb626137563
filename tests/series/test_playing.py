"""Continue, in every state that a series can be in."""

import re

from django.db import connection
from django.test import Client
from django_tasks_db.models import DBTaskResult

from rugby.coaching import replayable_match
from rugby.competitions.models import Fixture
from rugby.competitions.running import live_fixtures
from rugby.competitions.running.simulated_fixtures import AT_A_TIME
from rugby.engine.team import Side
from rugby.matches.models import Assistance, Match
from rugby.matches.play import rulings
from rugby.matches.reviews.tasks import make_review
from rugby.series.models import Career, Series, Stage
from rugby.series.play.own_fixtures import OwnFixtures
from rugby.series.world.club import Division
from tests.accounts.helpers import browser_of
from tests.matches.helpers import finish
from tests.series.campaigns import (
    after_a_tournament,
    at_the_last_tournament,
    club_of,
    concede_rounds,
    fresh,
    one_task,
    step_key,
)
from tests.support.tasks import run_tasks

MOVED_ON = "The series had moved on"


def played():
    return Fixture.objects.filter(stage=Fixture.Stage.PLAYED).count()


def test_a_match_has_one_attempt(ann, series, press, look):
    Series.objects.update(level="hard")
    first_page = step_key(series)
    press("continue", step_key=first_page, way="key-moments")
    match = Match.objects.get()
    own, rival = match.seats.get(manager=ann), match.seats.get(manager=None)
    assert (own.assistant, rival.computer) == (Assistance.PLAY_ON, "hard")

    assert "Under way" in look().text
    assert (
        press("continue", step_key=first_page, way="simulated").redirect_chain[0][0]
        == match.get_absolute_url()
    )
    assert "Finish your match first" in press("simulate", step_key=first_page, scope="season").text
    assert "Your match is under way" in press("training/plan", focus="pace").text

    finish(match)
    assert "The other matches are being played" in look().text
    for _ in range(2):
        live_fixtures.count_ended(match.fixture.competition_id)
    assert 7 <= sum(player.season.matches for player in club_of(series).players) <= 12
    assert MOVED_ON in press("continue", step_key=first_page, way="whole").text
    assert Match.objects.count() == 1
    assert (
        f'href="{series.get_absolute_url()}"'
        in press("continue", step_key="").client.get(match.get_absolute_url()).text
    )


def test_conceding_is_a_loss_that_stands(ann, series, press, look):
    press("continue", step_key=step_key(series), way="whole")
    match = Match.objects.get()
    rulings.concede(match.pk, Side(match.seats.get(manager=ann).side))
    live_fixtures.count_ended(match.fixture.competition_id)
    concede_rounds(series, [1])
    assert "Lost 0–21" in look().text


def test_a_simulated_match_comes_first_and_outside_any_transaction(series, press, look, monkeypatch):
    depth, simulate = [], replayable_match.simulate

    def watched(*arguments, **options):
        depth.append(len(connection.atomic_blocks))
        return simulate(*arguments, **options)

    monkeypatch.setattr(replayable_match, "simulate", watched)
    for _ in range(2):
        assert (
            "Your match is being played" in press("continue", step_key=step_key(series), way="simulated").text
        )
    while not played():
        task = one_task()
    assert (played(), len(OwnFixtures.latest(series).played), fresh(series).simulating) == (1, 1, "")
    assert depth == [len(connection.atomic_blocks)]

    task.task.call(*task.args_kwargs["args"])
    assert played() == 1
    concede_rounds(series, [1])
    assert 'value="simulated" checked' in look().text


def test_a_long_simulation_gives_way_shows_progress_and_can_be_stopped(series, press, look):
    press("simulate", step_key=step_key(series), scope="season")
    while not played():
        one_task()
    assert played() == AT_A_TIME
    assert f"{played()} of 408 matches" in look("progress/").text
    assert "worker isn’t running" in look().text
    assert "being simulated" in press("training/plan", focus="pace").text

    make_review.enqueue("anybody")
    assert one_task().task_path == make_review.module_path

    press("stop")
    assert (fresh(series).simulating, played()) == ("", AT_A_TIME)
    concede_rounds(series, [1])
    assert look("progress/")["HX-Refresh"] == "true"


def test_a_tournaments_page_opens_the_bracket_that_the_club_is_in(series, look):
    concede_rounds(series, wins=False)
    opened = [re.findall(r'id="bracket-(\d)" open', look(f"seasons/1/1/{each}/").text) for each in Division]
    assert opened == [["0"], ["2"]]


def test_the_rest_of_a_season_ends_at_its_digest(series, press, look):
    concede_rounds(at_the_last_tournament(series), range(1, 6))
    press("simulate", step_key=step_key(series), scope="season")
    run_tasks()
    assert (fresh(series).stage, fresh(series).simulating) == (Stage.CLOSE_SEASON, "")
    assert not DBTaskResult.objects.ready().exists()
    page = look().text
    assert all(words in page for words in ("Promoted", "Target met", "From the academy"))

    close_season = step_key(series)
    assert "first division" in press("continue", step_key=close_season).text
    assert MOVED_ON in press("continue", step_key=close_season).text
    series = fresh(series)
    assert (series.season, series.tournament, club_of(series).division) == (2, 1, Division.FIRST)
    assert series.tournaments.count() == 4

    visitor, career = Client(), Career.objects.order_by("-matches").first()
    history = visitor.get(series.get_absolute_url(), follow=True).text
    assert all(words in history for words in ("Promotion", "Biggest win", "Start a World Series"))
    for path in ("table/", "seasons/1/", "seasons/1/6/1/", "seasons/2/1/1/", "players/"):
        assert series.club_name in visitor.get(f"/series/{series.pk}/{path}").text
    assert career.name in visitor.get(career.get_absolute_url()).text
    assert visitor.post(f"/series/{series.pk}/continue/", {"step_key": step_key(series)}).status_code == 403
    assert series.seed not in history + page


def test_a_tournaments_digest_and_the_break_after_it(series, press, look):
    after_a_tournament(series)
    page = look().text
    assert all(words in page for words in ("Cup winners", "20 series points", "<b>1st</b>"))
    in_the_break = step_key(series)
    for _ in range(2):
        press("continue", step_key=in_the_break)
    assert (fresh(series).tournament, fresh(series).stage) == (2, Stage.TOURNAMENT)

    after_a_tournament(series, wins=False)
    assert "You finished 12th" in look().text
    assert club_of(series).places == (1, 12)
    assert "Second-division Cup" in look("history/").text


def test_a_waiting_page_loads_itself_again_once_its_series_or_its_manager_has_gone(series, press):
    press("simulate", step_key=step_key(series), scope="season")
    owner = browser_of(series.manager)

    def reloads(browser):
        return "HX-Refresh" in browser.get(f"/series/{series.pk}/progress/", headers={"HX-Request": "true"})

    assert not reloads(owner)
    assert reloads(Client())
    press("delete")
    assert reloads(owner)
