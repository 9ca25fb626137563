"""What ten times as many finished matches do to the pages and to a turn, and what one takes to store."""

import asyncio
import secrets
import time

from django.db import connection, models, transaction
from django.urls import reverse

from bench.load.clients import GameSequence, fixtures
from bench.load.latency import IDLE_SECONDS
from bench.load.results import Row, ratio_row
from bench.load.servers import Testbed
from rugby.accounts.models import Manager
from rugby.engine.team import SIDES
from rugby.matches import tasks
from rugby.matches.models import Archive, Match, MatchReview, Seat
from rugby.matches.play.locked_match import locked
from rugby.matches.reviews.tasks import make_review
from tests.matches.helpers import make_match
from tests.support.servers import Server
from tests.support.visitors import Visitor

FEW, MANY = 1_000, 10_000
PLAYED = 20  # The rest are copies of these, turns and all.
SAMPLES = 150
MOST_BYTES = 40_000


def history(testbed: Testbed) -> list[Row]:
    """Both databases are served at once and asked in turn, so that a noisy machine slows them alike."""
    with testbed.server() as few, testbed.server() as many:
        visitors = [_fill(few, FEW)[0]]
        regular, size = _fill(many, MANY)
        visitors.append(regular)
        times = {name: _time_page(visitors, reverse(name)) for name in ("home", "lobby")}
        times["a turn"] = asyncio.run(
            _time_turns([GameSequence(fixtures(s, SAMPLES // 20), s) for s in (few, many)])
        )
    rows = [
        ratio_row(f"{name}, {MANY:,} matches stored", with_many, with_few, f"{FEW:,} stored", 1.5)
        for name, (with_few, with_many) in times.items()
    ]
    figure, target = f"{size / 1000:.0f} kB", f"≤ {MOST_BYTES // 1000} kB"
    return [*rows, Row("a finished match in the database", figure, target=target, met=size <= MOST_BYTES)]


def _fill(server: Server, total: int) -> tuple[Visitor, float]:
    """Returns a visitor who has played in a tenth of the matches, and the bytes that each takes."""
    with server.orm():
        managers = [Manager.objects.create_user(f"manager{number}") for number in range(PLAYED)]
        empty = _database_bytes()
        for number in range(PLAYED):
            _play_and_archive(make_match(managers[number], managers[number - 1]))
        originals = list(Match.objects.values_list("pk", flat=True))
        for copy in range(1, total // PLAYED):
            with transaction.atomic():
                for model, key in (
                    (Match, "id"),
                    (Seat, "match_id"),
                    (Archive, "match_id"),
                    (MatchReview, "match_id"),
                ):
                    _copy_rows(model, key, originals, copy)
        with connection.cursor() as cursor:
            # What a database that had grown by the evening would have done long ago.
            cursor.execute(
                "ANALYZE; CHECKPOINT" if connection.vendor == "postgresql" else "PRAGMA wal_checkpoint"
            )
        return server.visitor().sign_in(managers[0], server), (_database_bytes() - empty) / total


def _play_and_archive(match: Match) -> None:
    """With random salts, as a page sends, because those don't compress."""
    with locked(match.pk) as held:
        while not held.match.over:
            for side in SIDES:
                held.seats[side].salt = secrets.token_hex(8) if held.calls[side] else ""
            held.play()
    make_review.call(match.pk)
    tasks.archive.call(match.pk)


def _copy_rows(model: type[models.Model], key: str, match_ids: list[str], copy: int) -> None:
    fields = [field for field in model._meta.concrete_fields if field is not model._meta.auto_field]
    columns = [f'"{field.column}"' for field in fields]
    new_id = f"'0{copy:03}' || substr({key}, 5)"  # No real id has a zero.
    values = [new_id if column == f'"{key}"' else column for column in columns]
    table, marks = model._meta.db_table, ", ".join(["%s"] * len(match_ids))
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {table} ({', '.join(columns)}) "
            f"SELECT {', '.join(values)} FROM {table} WHERE {key} IN ({marks})",
            match_ids,
        )


def _database_bytes() -> int:
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SELECT pg_database_size(current_database())")
        else:
            cursor.execute("SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()")
        return int(cursor.fetchone()[0])


def _time_page(visitors: list[Visitor], path: str) -> list[list[float]]:
    times: list[list[float]] = [[] for _ in visitors]
    for _ in range(SAMPLES):
        for visitor, its_times in zip(visitors, times, strict=True):
            start = time.perf_counter()
            if (status := visitor.get(path).status) != 200:
                raise RuntimeError(f"{path} answered {status}.")
            its_times.append(time.perf_counter() - start)
    return times


async def _time_turns(both: list[GameSequence]) -> list[list[float]]:
    times: list[list[float]] = [[] for _ in both]
    for _ in range(SAMPLES):
        for series, its_times in zip(both, times, strict=True):
            its_times.append(await series.time_turn(IDLE_SECONDS))
    for series in both:
        await series.close()
    return times
