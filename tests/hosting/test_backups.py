import sqlite3
import subprocess
from contextlib import closing
from datetime import timedelta

import pytest
from django.apps import apps
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from rugby.accounts.models import Manager
from rugby.clubs.models import Club
from rugby.competitions.models import Competition
from rugby.competitions.tournaments import actions as tournaments
from rugby.hosting import backups
from rugby.hosting.management.commands import restore
from rugby.lobby.models import ClubCareer
from rugby.matches.models import Match, Tick
from rugby.worker import queue
from rugby.worker.models import Worker
from tests.competitions import seasons
from tests.competitions.evenings import started
from tests.lobby.helpers import RATED
from tests.matches.helpers import both_call, call, finish, make_match, read
from tests.series.campaigns import begun, in_the_close_season
from tests.support.programs import wait_until
from tests.support.tasks import run_tasks, wait_for_tasks

# A running server writes these all the time.
HOUSEKEEPING = {"Tick", "Process", "Attendance", "Worker"}


def everything():
    def plain(row):
        return [bytes(value) if isinstance(value, memoryview) else value for value in row]

    return {
        model._meta.label: sorted(map(plain, model._base_manager.values_list()), key=lambda row: row[0])
        for model in apps.get_models(include_auto_created=True)
        if model.__name__ not in HOUSEKEEPING
    }


def test_a_game_moves_from_sqlite_to_postgres_and_back_with_nothing_lost(
    server, postgres, new_server, tmp_path
):
    guest = server.visitor()
    guests_match = guest.post("/play/computer/").location
    wait_until(lambda: not Match.objects.exclude(computer_deadline=None).exists(), "the computer's call")
    ann, bo = Manager.objects.create_superuser("Ann", password="x"), Manager.objects.create_user("Bö")
    finished = finish(make_match(ann, bo, RATED))
    half_played = make_match(ann, bo, until=lambda state: state.period == 2 and both_call(state))
    Match.objects.filter(pk=half_played.pk).update(deadline=F("deadline") + timedelta(hours=1))
    call(half_played, ann)
    tournaments.pause(started([ann, bo]).pk, ann)
    with transaction.atomic():
        league = seasons.started_league([ann, bo], length="short")
        seasons.instruct(league.entrants.get(manager=bo), stored_plan={"width": "wide"})
        # Or the server would move its deadline, for the time that the next transaction holds it up.
        Competition.objects.filter(pk=league.pk).update(due_at=None)
    with transaction.atomic():  # The worker must not find it with matches still to play.
        in_the_close_season(begun(bo))
    wait_for_tasks()
    before = everything()
    server.manage("backup", tmp_path / "from-sqlite")  # while it runs
    assert (tmp_path / "from-sqlite").stat().st_mode & 0o077 == 0

    moved = new_server(DATABASE_URL=postgres.new_database())
    assert "Restored 3 managers and 3 matches." in moved.manage("restore", tmp_path / "from-sqlite").stdout
    with moved.orm():
        assert everything() == before
        guest.url = moved.start().url
        assert guests_match in guest.get("/your-matches/").text
        assert Manager.objects.create_user("Cy").pk > bo.pk
        call(half_played, bo)
        assert read(half_played).match.turn == half_played.turn + 1
        for match in (finished, finish(half_played)):
            (tmp_path / "record.json").write_bytes(guest.get(f"{match.get_absolute_url()}record.json").body)
            call_command("verify", tmp_path / "record.json")
        seasons.settle_round(league)
        assert seasons.season(league).round == 2
        moved.stop()
        before = everything()

    back = new_server()
    backup = subprocess.run([*moved.rugby, "backup", "-"], capture_output=True, check=True, **moved.options())
    subprocess.run([*back.rugby, "restore", "-"], input=backup.stdout, check=True, **back.options())
    with back.orm():
        assert everything() == before


@pytest.fixture
def backup(server, tmp_path):
    """Made when Ann was the only manager. Bo has come since."""
    Manager.objects.create_user("Ann")
    call_command("backup", str(tmp_path / "backup"))
    Manager.objects.create_user("Bo")
    return tmp_path / "backup"


def managers():
    return sorted(Manager.objects.values_list("username", flat=True))


def change(backup, *statements):
    with closing(sqlite3.connect(backup)) as database, database:
        for statement in statements:
            database.execute(statement)


def test_a_backup_never_overwrites_a_file(backup, tmp_path):
    with pytest.raises(CommandError, match="exists already"):
        call_command("backup", str(backup))
    with pytest.raises(CommandError, match=r"Can't write .*No such file"):
        call_command("backup", str(tmp_path / "nowhere/backup"))


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda _: b"name,pace\n", lambda whole: whole[: len(whole) // 2]]
)
def test_a_damaged_backup_changes_nothing(damage, backup):
    backup.write_bytes(damage(backup.read_bytes()))
    with pytest.raises(CommandError, match="damaged, or was not made by"):
        call_command("restore", str(backup), "--replace")
    assert managers() == ["Ann", "Bo"]


def test_only_a_stopped_game_is_replaced_on_purpose_and_by_a_known_version(backup, server, monkeypatch):
    monkeypatch.setattr(restore, "DOWNTIME", timedelta(hours=1))  # however slowly this test runs
    Tick.objects.all().delete()
    wait_until(Tick.objects.exists, "the server's tick")
    with pytest.raises(CommandError, match="A server is using this database"):
        call_command("restore", str(backup), "--replace")
    server.stop()
    Tick.objects.update(at=F("at") - restore.DOWNTIME)
    with pytest.raises(CommandError, match="add --replace"):
        call_command("restore", str(backup))
    change(backup, "INSERT INTO django_migrations VALUES (NULL, 'matches', '0999_future', '2030-01-01')")
    with pytest.raises(CommandError, match=r"^This data is from a newer version"):
        call_command("restore", str(backup), "--replace")
    assert managers() == ["Ann", "Bo"]

    # An older version's backup, from before one of the migrations.
    change(
        backup,
        "DELETE FROM django_migrations WHERE app = 'guards' OR name = '0999_future'",
        "DROP TABLE guards_usage",
        "DROP TABLE guards_sentform",
        "DROP TABLE guards_manageraddress",
    )
    untouched = backup.read_bytes()
    call_command("restore", str(backup), "--replace")
    assert managers() == ["Ann"]
    assert backup.read_bytes() == untouched


def test_imported_clubs_are_a_game_even_before_anyone_has_played(backup, server):
    server.stop()
    Tick.objects.all().delete()
    Manager.objects.all().delete()
    Club.objects.create(name="Harbour")
    with pytest.raises(CommandError, match="add --replace"):
        call_command("restore", str(backup))


def test_a_backup_that_was_copied_into_place_can_be_backed_up(backup, new_server, use_database_of, tmp_path):
    moved = new_server()
    backup.rename(moved.sqlite_file)
    use_database_of(moved)
    call_command("backup", str(tmp_path / "again"))
    assert backups.check(tmp_path / "again") == settings.SECRET_KEY


@pytest.mark.parametrize("command", [("backup", "-"), ("tidy",)])
def test_the_wrong_data_folder_is_not_taken_for_an_empty_game(command, new_server, use_database_of):
    use_database_of(new_server())
    with pytest.raises(CommandError, match="no game in this database"):
        call_command(*command)


def test_a_task_that_was_running_at_the_backup_is_run_after_the_restore(
    migrated_server, use_database_of, tmp_path
):
    use_database_of(migrated_server())
    Tick.objects.all().delete()
    finish(make_match(Manager.objects.create_user("Ann"), late=True))
    Worker.objects.create(id="busy", pid=1, seen_at=timezone.now() + timedelta(hours=1))
    queue.claim("busy")
    call_command("backup", str(tmp_path / "backup"))
    with pytest.raises(CommandError, match="A worker is running a task"):
        call_command("restore", str(tmp_path / "backup"), "--replace")

    Worker.objects.all().delete()
    call_command("restore", str(tmp_path / "backup"), "--replace")
    queue.requeue_abandoned("next")
    run_tasks()
    assert [career.played for career in ClubCareer.objects.all()] == [1, 1]
