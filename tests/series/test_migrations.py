"""What version 1.1.0 stored for a series. `tests/hosting/test_second_release.py` opens a whole database."""

from importlib import import_module
from random import Random

import pytest
from django.apps import apps
from django_tasks_db.models import DBTaskResult
from msgspec.structs import replace

from rugby.series.models import Series
from rugby.series.play import delegation, deleting, records, simulating
from rugby.series.play.stored_world import own_row
from tests.series.campaigns import after_a_tournament, club_of, fresh

TASKS = import_module("rugby.series.migrations.0002_renamed_tasks")
HISTORY = import_module("rugby.series.migrations.0003_record_holders_and_team_sheets")


def test_stored_tasks_find_their_functions(db):
    tasks = {"simulating.carry_on": simulating.simulate_next_batch, "deleting.clear_away": deleting.purge}
    for old in tasks:
        DBTaskResult.objects.create(task_path=f"rugby.series.play.{old}", args_kwargs={})
    TASKS.rename_stored_tasks(apps, None)
    assert {stored.task_path for stored in DBTaskResult.objects.all()} == {
        task.module_path for task in tasks.values()
    }


def test_old_records_read_the_same_and_know_their_players(series, look):
    after_a_tournament(series)
    player = club_of(series).players[0]
    words = {"win": "21–0 v Run by Us", "try": f"80 m by {player.name}", "haul": "9 by Somebody Renamed"}
    stored = {key: {"value": 1, "words": text, "where": "", "url": ""} for key, text in words.items()}
    Series.objects.update(records=stored)
    series.tournaments.filter(is_own=True).update(records_broken=[f"Longest try: {words['try']}"])

    HISTORY.name_record_holders(apps, None)
    best = records.read(fresh(series).records)
    assert {key: str(record) for key, record in best.items()} == words
    assert [best[key].player for key in words] == [None, player.id, None]
    assert f"Longest try: {words['try']}" in look().text


@pytest.mark.parametrize("place", [0, 3, 6, 9])
def test_a_team_that_had_lost_a_player_keeps_its_other_starters(series, place):
    before = club_of(series)
    leaver = before.travelling[place]
    closed_up = tuple(each for each in before.travelling if each != leaver)
    own_row(series).save_club(replace(before.without(leaver), travelling=closed_up))

    HISTORY.reopen_team_sheets(apps, None)
    after, _ = delegation.prepare(club_of(series), [], Random(1))
    assert set(after.travelling[:7]) >= set(before.travelling[:7]) - {leaver}
    positions = [
        [club.player(each).profile.position for each in club.travelling[:7]] for club in (before, after)
    ]
    assert positions[0] == positions[1]
