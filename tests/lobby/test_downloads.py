import csv
import io
import socket
import zlib
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from asgiref.sync import async_to_sync
from django.utils import timezone
from django_tasks_db.models import DBTaskResult
from playwright.sync_api import expect

from rugby.accounts.models import Manager
from rugby.engine.team import Side
from rugby.hosting.tidying import tidy
from rugby.lobby.downloads.writing import write_next_match
from rugby.lobby.models import Download, DownloadPart
from rugby.matches.models import Ending, Match, MatchReview, Seat
from rugby.matches.play.locked_match import locked
from rugby.matches.reviews.retries import try_again
from tests.accounts.helpers import browser_of
from tests.matches.helpers import finish, make_match
from tests.matches.reviews.called import call_badly, called_match
from tests.support.programs import wait_until
from tests.support.tasks import run_tasks

FILE = "/your-matches/calls.csv"


def rows_in(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def download(manager):
    async def read(response):
        return b"".join([chunk async for chunk in response])

    browser = browser_of(manager)
    browser.get(FILE)
    run_tasks()
    response = browser.get(FILE)
    assert response["Content-Type"] == "text/csv; charset=utf-8"
    return rows_in(async_to_sync(read)(response))


def total(rows, column):
    return sum(float(row[column]) for row in rows)


def test_the_rows_agree_with_the_record_and_the_review(ann, bo):
    match = finish(call_badly(make_match(ann, bo), 10))
    rows = download(bo)
    record, review = (
        browser_of(bo).get(f"/matches/{match.pk}/{name}.json").json() for name in ("record", "review")
    )
    home, away = ([row for row in rows if row["side"] == side] for side in ("home", "away"))
    attacks = [row for row in rows if row["has_ball"] == "1"]
    revealed = [turn["events"][0] for turn in record["turns"][1:]]

    assert [row["call"].split(":")[0] for row in attacks] == [event["call"][0] for event in revealed]
    assert [row["came_off"] == "1" for row in attacks] == [event.get("came_off", False) for event in revealed]
    assert len(rows) == len(revealed) + sum(bool(event["reply"]) for event in revealed)
    assert {(row["yours"], row["manager"]) for row in rows} == {("0", "Ann"), ("1", "Bo")}
    assert total(attacks, "points_scored") + total(attacks, "points_conceded") == sum(record["score"])
    assert total(home, "cost") == pytest.approx(-review["home_calls"], abs=1e-3)
    assert total(away, "cost") == pytest.approx(review["away_calls"], abs=1e-3)
    assert home[0]["result"] == {1: "won", 0.5: "drawn", 0: "lost"}[review["result"]]
    assert (rows[0]["situation"], rows[0]["x"], rows[0]["decided_by"]) == ("kick-off", "50.0", "manager")
    assert rows[-1]["decided_by"] == "player"
    assert all(0 <= float(row["chance"]) <= 1 for row in rows)


def test_only_the_managers_own_finished_matches_are_in_it(ann, bo):
    first, stopped = called_match(ann, turns=3), call_badly(make_match(ann, bo), 3)
    called_match(bo, turns=3)
    live, retry = call_badly(make_match(ann, bo), 3), try_again(ann, first, Side.HOME, 2)
    for match in (stopped, retry):
        with locked(match.pk) as held:
            held.finish(Ending.STOPPED)
    rows = download(ann)
    assert list(dict.fromkeys(row["match"] for row in rows)) == [first.pk, stopped.pk]
    assert (rows[-1]["result"], rows[-1]["cost"]) == ("", "")

    finish(live)
    assert download(ann)[-1]["match"] == live.pk


def test_a_name_is_never_a_formula(ann):
    match = called_match(ann, turns=1)
    match.seats.update(club_name='=SUM(1,"2")', manager_name="@Zoë")
    assert {(row["club"], row["rival_manager"]) for row in download(ann)} == {('\'=SUM(1,"2")', "'@Zoë")}


def test_a_match_with_no_review_gets_one_and_a_damaged_one_is_left_out(ann):
    unreviewed, damaged = called_match(ann, turns=2), called_match(ann, turns=2)
    run_tasks()
    MatchReview.objects.all().delete()
    Match.objects.filter(pk=damaged.pk).update(packed_state=b"damaged")
    assert {(row["match"], bool(row["cost"])) for row in download(ann)} == {(unreviewed.pk, True)}


def test_the_worker_writes_each_match_once_and_tidying_forgets_it(ann):
    called_match(ann, turns=2), called_match(ann, turns=2)
    run_tasks()
    answers = [browser_of(ann).get(FILE) for _ in range(2)]
    assert [(answer.status_code, answer["Retry-After"]) for answer in answers] == [(202, "2")] * 2
    assert (DBTaskResult.objects.ready().count(), DownloadPart.objects.count()) == (1, 0)
    rows = download(ann)
    write_next_match.call(ann.pk)
    assert download(ann) == rows

    Download.objects.update(asked_at=timezone.now() - timedelta(days=8))
    tidy()
    write_next_match.call(ann.pk)
    assert not DownloadPart.objects.exists()
    assert browser_of(None).get(FILE).url == "/your-matches/"


def test_from_the_profile_to_the_file(new_page):
    guest = Manager.objects.create_guest()
    match = called_match(guest, turns=2)
    page = new_page(guest)
    page.goto("/your-matches/")
    page.get_by_role("link", name="Download your matches as CSV").click()
    expect(page.get_by_text("1 match is ready")).to_be_visible()
    with page.expect_download() as saved:
        page.get_by_role("link", name="Download the CSV file").click()
    assert {row["match"] for row in rows_in(Path(saved.value.path()).read_bytes())} == {match.pk}


def test_a_long_file_is_read_from_the_database_no_faster_than_it_is_taken(server):
    """So its last match, changed after the download has stalled, arrives as changed."""
    ann = Manager.objects.create_user("Ann")
    match, wanted = called_match(ann, turns=1), Download.objects.create(manager=ann)
    seat, line = match.home, zlib.compress(b"x" * 2**18)
    for _ in range(200):
        DownloadPart.objects.create(seat=seat, download=wanted, packed_rows=line)
        match.pk, match.finished_at = Match().pk, timezone.now()
        match.save(force_insert=True)
        seat = Seat.objects.create(match=match, side=0, manager=ann, packed_squad=b"")
    last = DownloadPart.objects.create(seat=seat, download=wanted, packed_rows=line)
    visitor = server.visitor().sign_in(ann, server)
    with socket.create_connection(("127.0.0.1", urlsplit(server.url).port), 30) as slow:
        cookie = f"sessionid={visitor.cookies['sessionid']}"
        slow.sendall(f"GET {FILE} HTTP/1.0\r\nHost: localhost\r\nCookie: {cookie}\r\n\r\n".encode())
        wait_until(lambda: len(slow.recv(4096, socket.MSG_PEEK)) == 4096, "the download to begin")
        # A later download of the same size has ended, so the first has had time to.
        assert len(visitor.get(FILE).body) > 50 * 2**20
        last.packed_rows = zlib.compress(b"changed")
        last.save()
        assert slow.makefile("rb").read().endswith(b"xchanged")
