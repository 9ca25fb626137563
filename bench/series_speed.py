"""A World Series on SQLite: the worker's CPU, a season's size, and the pages' speed in season 30.

Run `.venv/bin/python bench/series_speed.py`. It simulates one real season. Seasons 1 to 29 of the old series
are copies of that one's rows, with new keys. It exits with 1 if a target is missed.
"""

# ruff: noqa: E402
import os
import sys
import tempfile
import time
from collections.abc import Iterable
from copy import copy
from pathlib import Path
from statistics import median

import django

FOLDER = tempfile.TemporaryDirectory(prefix="rugby-series-")
os.environ |= {"DJANGO_SETTINGS_MODULE": "rugby.settings", "RUGBY_DATA_DIR": FOLDER.name}
django.setup()

from django.db import connection, models, transaction
from django.test import Client
from django_tasks_db.models import DBTaskResult

from rugby.accounts.models import Manager
from rugby.coaching import simulation
from rugby.competitions.models import Competition, Entrant, Fixture
from rugby.engine.rules.edition import Length
from rugby.hosting.startup import prepare_database
from rugby.matches.models import Match, Script, Seat
from rugby.matches.models.terms import unguessable
from rugby.series.models import Award, Career, Meeting, Season, Series, SimulationScope, Tournament
from rugby.series.play import actions
from rugby.series.world.numbers import TOURNAMENTS
from rugby.worker import queue
from rugby.worker.process import tune_gc
from tests.series.campaigns import begun, moved_on, step_key
from tests.support.servers import Server, copy_database

CPU_RATIO = 1.5
SEASON_MB = 2.5
PAGE_RATIO = 1.2  # for all the pages together: as quick, within what such timings vary by
SEASONS = 30
VISITS = 9
NEWCOMERS_A_SEASON = 4
TABLES = (
    Competition,
    Entrant,
    Match,
    Seat,
    Script,
    Fixture,
    Tournament,
    Meeting,
    Season,
    Award,
)  # parents first

Rows = dict[type[models.Model], list[models.Model]]


def simulate_a_tournament(series: Series) -> list[float]:
    """The CPU of each of the worker's tasks, with its claiming."""
    actions.simulate(series.pk, step_key(series), SimulationScope.TOURNAMENT)
    tasks, before = [], time.process_time()
    while stored := queue.claim("bench"):
        queue.run(stored)
        assert not stored.traceback, stored.traceback
        tasks.append(time.process_time() - before)
        before = time.process_time()
    return tasks


def cpu_in_simulate(number: int) -> float:
    """Of a tournament's matches, between the same squads, by the function that `rugby simulate` calls."""
    matches = Match.objects.filter(fixture__competition__series_tournament__number=number)
    fixtures = [
        simulation.Fixture(m.home.squad, m.away.squad, m.pk, knock_out=m.knock_out, length=Length(m.length))
        for m in matches.prefetch_related("seats")
    ]
    before = time.process_time()
    for fixture in fixtures:
        simulation.play_match(fixture)
    return time.process_time() - before


def megabytes() -> float:
    """Of the pages in use, so with indexes, and with what is wasted inside a page."""
    with connection.cursor() as cursor:
        pages, free, size = (
            cursor.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("page_count", "freelist_count", "page_size")
        )
    return (pages - free) * size / 1e6


def make_old(series: Series, season: Rows) -> None:
    """Move the season that is under way to the last, and put copies of a finished one before it."""
    series.tournaments.update(season=SEASONS)
    Series.objects.update(season=SEASONS)
    careers = list(series.careers.all()[:NEWCOMERS_A_SEASON])
    for number in range(1, SEASONS):
        keys: dict[type[models.Model], dict[object, object]] = {}
        for table, rows in season.items():
            made = table.objects.bulk_create(_copies(rows, keys, number))
            keys[table] = {old.pk: new.pk for old, new in zip(rows, made, strict=True)}
        gone = list(_copies(careers, keys, number))
        for career in gone:
            career.player_id += 10_000 * number
        Career.objects.bulk_create(gone)


def _copies(rows: Iterable[models.Model], keys: dict, season: int) -> Iterable[models.Model]:
    for row in map(copy, rows):
        row._state.fields_cache.clear()
        if isinstance(row, Match | Competition):
            row.pk = unguessable(10)
        elif not isinstance(row, Script):
            row.pk = None
        for field in row._meta.concrete_fields:
            if field.related_model in keys:
                setattr(row, field.attname, keys[field.related_model][getattr(row, field.attname)])
        if isinstance(row, Tournament | Season | Award):
            setattr(row, "number" if isinstance(row, Season) else "season", season)
        yield row


def page_times(series: Series, young: Server, old: Server) -> dict[str, list[float]]:
    """The median CPU of each page in milliseconds, on each database in turn."""
    root, player = series.get_absolute_url(), series.careers.first().player_id
    names = ["", "team/", "training/", "skills/", "contracts/", "table/", "history/", "players/"]
    names += [f"players/{player}/", "seasons/{season}/1/2/", "leaders/", "clubs/12/"]
    paths = {"home": "/"} | {name or "next": root + name for name in names}
    taken: dict[str, tuple[list[float], list[float]]] = {name: ([], []) for name in paths}
    for _ in range(VISITS):
        for at, (server, season) in enumerate([(young, 1), (old, SEASONS)]):
            with server.orm():
                client = Client(headers={"Host": "localhost"})
                client.force_login(series.manager, "django.contrib.auth.backends.ModelBackend")
                client.get(root)  # A new client and a new connection are slow at first.
                for name, path in paths.items():
                    before = time.process_time()
                    assert client.get(path.format(season=season)).status_code == 200, path
                    taken[name][at].append(1000 * (time.process_time() - before))
    return {name: [median(each) for each in pair] for name, pair in taken.items()}


def main() -> int:
    prepare_database()
    tune_gc()  # as the worker does
    live, young, old = (Server(Path(FOLDER.name, name)) for name in ("", "young", "old"))
    empty, series = megabytes(), begun(Manager.objects.create_user("Bench"))
    ours, theirs, tasks = 0.0, 0.0, []
    for number in range(1, TOURNAMENTS + 1):
        if number == TOURNAMENTS:
            moved_on(series)
            for server in (young, old):
                server.folder.mkdir(exist_ok=True)
                copy_database(live.sqlite_file, server.sqlite_file)
        latest = simulate_a_tournament(series)
        if number in (2, 3, 4):  # The first warms up. These include the training and the draw before them.
            tasks += latest
            ours, theirs = ours + sum(latest), theirs + cpu_in_simulate(number)
    moved_on(series)
    with_tasks = megabytes() - empty
    DBTaskResult.objects.all().delete()
    print(f"A tournament: {ours / 3:.1f} s of CPU, {theirs / 3:.1f} s in simulate: {ours / theirs:.2f} times")
    print(f"A task: {median(tasks):.2f} s of CPU, and the longest {max(tasks):.2f} s")
    print(f"The first season: {with_tasks:.2f} MB, {megabytes() - empty:.2f} MB without its tasks' rows")

    season = {table: list(table.objects.all()) for table in TABLES}
    with old.orm(), transaction.atomic():
        make_old(series, season)
    times = page_times(series, young, old)
    print(f"{'ms of CPU':24} season 1  season {SEASONS}")
    for name, (first, last) in times.items():
        print(f"{name:24} {first:8.1f} {last:10.1f}")
    slower = sum(last for _, last in times.values()) / sum(first for first, _ in times.values())
    print(f"All the pages: {slower:.2f} times")
    return int(ours / theirs > CPU_RATIO or with_tasks > SEASON_MB or slower > PAGE_RATIO)


if __name__ == "__main__":
    with FOLDER:
        sys.exit(main())
