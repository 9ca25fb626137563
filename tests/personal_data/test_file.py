import json
from dataclasses import replace
from datetime import timedelta

import pytest
from asgiref.sync import async_to_sync
from django.contrib.sessions.models import Session
from django.db import transaction
from django.test import Client
from django_tasks_db.models import DBTaskResult

from rugby.accounts.models import Manager
from rugby.api.models import Token
from rugby.clubhouses.models import Clubhouse
from rugby.competitions.models import Competition, LeagueEntry
from rugby.engine.calls import Contact
from rugby.engine.team import Side
from rugby.hosting.tidying import tidy
from rugby.matches.models import Challenge, Match, SavedPlan, Seat
from rugby.matches.play import commands
from rugby.notices.models import Device
from rugby.personal_data import writing
from rugby.personal_data.contents import SECTIONS
from rugby.personal_data.models import DataExport
from rugby.rivals import block_and_unblock, reports
from rugby.series.models import Series
from tests.accounts.helpers import browser_of
from tests.guards.population import populate
from tests.lobby.helpers import post_challenge, result, words
from tests.matches.helpers import both_call, call, make_match, read
from tests.support.tasks import run_tasks

PAGE, FILE = "/accounts/data/", "/accounts/data.json"


def text_of(response):
    async def read_all():
        return b"".join([chunk async for chunk in response])

    return async_to_sync(read_all)().decode()


def download(manager):
    browser = browser_of(manager)
    DBTaskResult.objects.all().delete()  # Reviews and fixtures would take far longer than the file.
    browser.post(PAGE)
    run_tasks()
    return text_of(browser.get(FILE))


@pytest.mark.slow
def test_the_file_has_something_of_every_kind_and_no_credential_or_seed(db):
    populate()
    ann, bo = (Manager.objects.get(username=name) for name in ("Ann", "Bo"))
    ann.set_password("over-the-line-55")
    ann.save()
    own_club = ann.clubs.get()
    own_club.share(by_link=True, published=False)
    post_challenge(ann, public=False)
    Device.objects.create(
        manager=ann, endpoint="https://push.test/secret-path", p256dh="p256-key", auth="auth-key"
    )
    LeagueEntry.objects.create(
        entrant=ann.entries.filter(league_entry=None).last(), stored_plan={"width": "own"}
    )
    text = download(ann)
    data = json.loads(text)

    assert list(data) == ["asked_at", *(section.name for section in SECTIONS)]
    assert {each.name: len(data[each.name]) for each in SECTIONS} == {
        each.name: each.rows(ann).count() for each in SECTIONS
    }
    assert [account["username"] for account in data["account"]] == ["Ann"]
    assert [each["clubhouse"] for each in data["clubhouses"]] == ["The Tuesday Lot"]
    assert [each["blocked"] for each in data["blocks"]] == ["Pest"]
    assert {"width": "own"} in [each["stored_plan"] for each in data["league_instructions"]]
    assert len(data["players"]) == 12
    assert len(data["world_series_clubs"]) == len(data["world_series"]) == ann.series.count()
    assert "promise" not in data["world_series_clubs"][0]["club"]["players"][0]
    first = data["your_side_in_matches"][0]
    assert len(first["calls"]) > 5
    assert first["squad"]["name"] == first["club_name"]

    secrets = [ann.password, own_club.share_key, "secret-path", "p256-key", "auth-key", bo.saved_plan.link]
    for model, column in [
        *((each, "seed") for each in (Match, Competition, Series)),
        *((Token, "digest"), (Session, "pk"), (Challenge, "pk"), (SavedPlan, "link"), (Clubhouse, "key")),
    ]:
        assert model.objects.exists()
        secrets += model.objects.values_list(column, flat=True)
    assert [secret for secret in secrets if secret in text] == []


def test_nothing_that_a_rival_does_in_secret_changes_the_file(ann, bo):
    match = make_match(ann, bo, until=both_call)
    first, second = (each.code for each in read(match).view(Side.AWAY).own.calls[:2])

    def after(code, *, everything):
        with transaction.atomic():
            if everything:
                commands.perform(match.pk, bo.pk, commands.SetContact(Contact.OFFLOAD))
                Seat.objects.filter(manager=bo).update(plan='{"width": "wide"}')
                block_and_unblock.block(bo, ann)
                reports.report(bo, ann, "offensive")
            call(match, bo, code)
            data = json.loads(download(ann))
            transaction.set_rollback(True)
        return data | {"asked_at": None, "account": None}

    plain = after(first, everything=False)
    assert plain == after(second, everything=True)
    assert [each["id"] for each in plain["matches"]] == [match.pk]
    assert not any("orders" in each for each in plain["your_side_in_matches"][0]["calls"])


def test_it_is_written_a_few_rows_at_a_time_and_a_repeated_task_adds_nothing(ann, bo, monkeypatch):
    matches = sorted(result(ann, bo).pk for _ in range(4))
    Seat.objects.filter(match=matches[0]).update(packed_squad=b"damaged")
    monkeypatch.setattr(writing, "SECTIONS", [replace(section, batch_size=2) for section in SECTIONS])
    parts_after = writing._parts_after

    def overtaken(export, last):
        """Another worker does the same step while this one is in the middle of it."""
        parts = parts_after(export, last)
        with monkeypatch.context() as patch:
            patch.setattr(writing, "_parts_after", parts_after)
            writing.write_next_parts.call(export.pk)
        return parts

    monkeypatch.setattr(writing, "_parts_after", overtaken)
    data = json.loads(download(ann))
    assert [each["id"] for each in data["matches"]] == matches
    assert DataExport.objects.get().parts.filter(section="matches").count() == 3
    squads = {each["match"]: each["squad"] for each in data["your_side_in_matches"]}
    assert "damaged" in squads.pop(matches[0])
    assert all(len(squad["players"]) == 12 for squad in squads.values())


def test_the_page_waits_for_the_worker_and_the_file_is_its_managers_alone(guest, bo):
    browser = browser_of(guest)
    assert "Preparing your file" in words(browser.post(PAGE, follow=True))
    assert browser.get(FILE).url == PAGE
    DBTaskResult.objects.all().delete()
    browser.get(PAGE)  # which queues the lost task again
    run_tasks()
    assert "Download your data" in words(browser.get(PAGE))
    assert json.loads(text_of(browser.get(FILE)))["account"][0]["is_guest"]
    assert [other.get(FILE).url for other in (browser_of(bo), Client())] == [PAGE, PAGE]

    for _ in range(writing.EXPORTS.times):
        answer = browser.post(PAGE, follow=True)
        run_tasks()
    assert "Try again tomorrow" in words(answer)
    export = DataExport.objects.get()
    DataExport.objects.update(asked_at=export.asked_at - writing.KEPT_FOR - timedelta(seconds=1))
    assert browser.get(FILE).url == PAGE
    tidy()
    assert not DataExport.objects.exists()
