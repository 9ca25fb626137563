"""A database that version 1.2.0 wrote, which every later version must open. Never write it again.

Ann and Bob have played a rated match, and are at half-time in another. Each test says who else is in it.
"""

import gzip
from datetime import timedelta
from pathlib import Path

import pytest
from django.test import Client
from django.utils import timezone

from rugby.accounts import blocks
from rugby.accounts.models import Manager
from rugby.clubhouses.overview import Overview
from rugby.coaching.game_plan import Defence, GamePlan, Width
from rugby.competitions import entries
from rugby.hosting.startup import prepare_database
from rugby.matches.models import Match, Occasion, Tick
from rugby.matches.play import commands, plan_matches, queries
from rugby.matches.records.record import record_of
from rugby.matches.records.verification import verify
from rugby.personal_data import writing
from rugby.personal_data.models import DataExport
from rugby.practice.daily import results
from rugby.practice.lessons import progress
from rugby.series.models import Series
from rugby.sharing.subjects import Kind, Subject
from rugby.sharing.tasks import draw_picture
from rugby.visibility.rules import listed
from tests.accounts.helpers import browser_of
from tests.matches.helpers import call, finish, read
from tests.notices.helpers import told
from tests.practice.helpers import coachs_calls, play
from tests.series import campaigns
from tests.sharing.helpers import assert_is_a_preview

DATABASE = Path(__file__).with_name("third_release.sqlite3.gz")


@pytest.fixture(autouse=True)
def upgraded(new_server, use_database_of, monkeypatch):
    """The clock is put back to when the file was written, so that nothing in it has expired."""
    folder = new_server()
    folder.sqlite_file.write_bytes(gzip.decompress(DATABASE.read_bytes()))
    use_database_of(folder)
    prepare_database()
    real_now = timezone.now
    since = real_now() - Tick.objects.get().at - timedelta(seconds=1)
    monkeypatch.setattr(timezone, "now", lambda: real_now() - since)
    Tick.objects.all().delete()  # No server ticks here, and a competition's time would stand still.


def managers(*names):
    return [Manager.objects.get(username=name) for name in names]


def test_matches_of_the_third_edition_replay_and_go_on():
    (ann,) = managers("Ann")
    rated, at_half_time = Match.objects.filter(seats__manager=ann).order_by("started_at")
    assert Client().get(f"{rated.get_absolute_url()}review.json").status_code == 200
    for match in rated, finish(at_half_time), Match.objects.filter(simulated=True).earliest("pk"):
        assert "Full time" in browser_of(ann).get(match.get_absolute_url()).text
        verify(record_of(match))
    for match in Match.objects.filter(simulated=True, fixture__isnull=False):
        assert match.fixture.tries == queries.tries(match)


def test_a_series_answers_its_waiting_dilemma():
    series = Series.objects.get(manager__username="Dee")
    client, root = browser_of(series.manager), series.get_absolute_url()
    assert all(words in client.get(root).text for words in ("Assistant’s advice", "The news"))
    assert "Off the mark" in client.get("/managers/Dee/").text
    client.post(f"{root}continue/", {"step_key": campaigns.step_key(series)})
    assert (campaigns.fresh(series).tournament, campaigns.club_of(series).dilemma) == (2, None)


def test_a_dismissed_manager_takes_an_offer_and_begins_a_season():
    series = Series.objects.get(manager__username="Eve")
    page = browser_of(series.manager).get(series.get_absolute_url()).text
    assert all(words in page for words in ("These clubs would have you", "Player of the season"))
    moved = campaigns.moved_on(campaigns.moved_on(series))
    assert (moved.season, moved.club_id) == (2, series.seasons.get().offers[0])


def test_a_lesson_and_a_daily_challenge_go_on():
    """Flo has finished one of each, and Gus is half-way through one of each."""
    flo, gus = managers("Flo", "Gus")
    play(Match.objects.live().get(seats__manager=gus, occasion=Occasion.LESSON), gus, ["blitz", "hold"])
    assert [progress.progress_of(one.pk).passed for one in (flo, gus)] == [{"two-on-one"}, {"defend"}]

    attempt = gus.daily_attempts.get()
    day = attempt.challenge_id
    verify(record_of(play(attempt.match, gus, coachs_calls(day)[1:])))
    assert gus.daily_attempts.get().reads == flo.daily_attempts.get(challenge=day).reads
    assert results.streak_of(flo.pk, day).longest == 2
    yesterday = day - timedelta(days=1)
    assert "The coach’s way through" in browser_of(flo).get(f"/daily/{yesterday}/").text


def test_a_waiting_challenge_a_match_on_one_device_and_a_game_plan_go_on():
    hana, ivo = managers("Hana", "Ivo")
    waiting = Match.objects.get(seats__manager=hana, waiting_to_start=True)
    for manager in hana, ivo:
        commands.perform(waiting.pk, manager.pk, commands.Arrive())
    assert read(waiting).view(None).deadline is not None

    shared = Match.objects.get(seats__manager=ivo, occasion=Occasion.ONE_DEVICE)
    assert "Pass the device to Jo" in browser_of(ivo).get(shared.get_absolute_url()).text
    commands.perform(shared.pk, ivo.pk, commands.TakeDevice(shared.turn))
    call(shared, ivo)
    assert read(shared).match.turn == shared.turn + 1

    assert hana.saved_plan.plan == GamePlan(width=Width.SWITCH, defence=Defence.BLITZ)
    assert "Kick off" in browser_of(ivo).get(hana.saved_plan.url).text
    finish(plan_matches.against(ivo).get())
    assert any("game plan" in notice for notice in told(ivo))
    assert "plan" in hana.devices.get().switched_off


def test_a_clubhouse_a_challenge_a_block_and_a_download_go_on():
    """Jade and Kit own a clubhouse whose cup Ned has won. Mina has challenged Jade, who has blocked Pest."""
    jade, kit, ned, pest = managers("Jade", "Kit", "Ned", "Pest")
    clubhouse = jade.memberships.get().clubhouse
    board = Overview(clubhouse)
    assert board.titles == [(ned, 1)]
    assert sum(record.played for _, record in board.table) == 8
    assert "Tuesday Cup" in browser_of(None).get(clubhouse.get_absolute_url()).text
    assert entries.join(board.coming_up[0].pk, ned).manager == ned
    assert not listed(Match.objects.filter(seats__manager=jade)).exists()

    browser_of(jade).post(jade.invitations.get().get_absolute_url())
    assert jade.invitations.get().match
    assert blocks.between(jade.pk, pest.pk)
    assert pest.reports_against.get().reporter == jade
    writing.write_next_parts.call(DataExport.objects.get(manager=kit).pk)
    assert DataExport.objects.get(manager=kit).parts.filter(section="account").exists()


def test_a_stored_picture_is_served_until_its_manager_leaves():
    (otto,) = managers("Otto")
    match = otto.seats.get().match
    draw_picture.call(Subject(Kind.TRY, match.pk, 1).key)
    for part in "picture.png", "tries/1/picture.png":
        assert_is_a_preview(Client().get(f"{match.get_absolute_url()}{part}").content)
    pictures = otto.pictures.model.objects.filter(key__contains=match.pk)
    assert pictures.count() == 2
    otto.delete()
    assert not pictures.exists()
