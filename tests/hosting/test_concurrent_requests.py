"""Pages take turns, so that they leave threads and connections for live matches."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.contrib.auth import hashers
from django.db import connection
from django.http import HttpResponse

from rugby.accounts.models import Manager
from rugby.hosting import concurrent_requests
from rugby.hosting.concurrent_requests import RequestKind, kind_of, limit_concurrency
from tests.accounts.helpers import browser_of
from tests.clubs.helpers import as_upload

FORM = "application/x-www-form-urlencoded"
PASSWORDS = {"password1": "a long enough phrase", "password2": "a long enough phrase"}


def test_each_request_has_its_kind(rf):
    assert kind_of(rf.get("/?password=1")) is RequestKind.PAGES
    assert kind_of(rf.post("/", "club=1", FORM)) is RequestKind.PAGES
    assert kind_of(rf.post("/", "username=a&password=b", FORM)) is RequestKind.PASSWORDS
    assert kind_of(rf.post("/", {"file": as_upload("name")})) is RequestKind.FILES
    assert kind_of(rf.post("/", "previewed=" + "x" * 100_000, FORM)) is RequestKind.FILES


async def test_a_full_kind_holds_up_no_other_and_a_visitor_who_hangs_up_keeps_their_place(rf):
    under_way, may_end = [], asyncio.Event()

    async def view(request):
        under_way.append(request.method)
        if request.method == "POST":
            await may_end.wait()
        return HttpResponse()

    handle = limit_concurrency(view)
    sign_ins = [asyncio.create_task(handle(rf.post("/", "password=b", FORM))) for _ in range(3)]
    await handle(rf.get("/"))
    sign_ins[0].cancel()
    await handle(rf.get("/"))
    assert under_way.count("POST") == concurrent_requests.AT_ONCE[RequestKind.PASSWORDS]
    may_end.set()
    await asyncio.gather(*sign_ins)
    assert under_way.count("POST") == 3


@pytest.mark.parametrize("path", ["/accounts/sign-up/", "/admin/accounts/manager/add/"])
def test_no_password_is_hashed_inside_a_transaction(path, transactional_db, client, monkeypatch):
    if "admin" in path:
        client = browser_of(Manager.objects.create_superuser("Host", password="x"))
    inside, encode = [], hashers.MD5PasswordHasher.encode
    monkeypatch.setattr(
        hashers.MD5PasswordHasher,
        "encode",
        lambda *a: inside.append(connection.in_atomic_block) or encode(*a),
    )
    client.post(path, {"username": "Annika", **PASSWORDS})
    assert inside == [False]
    assert Manager.objects.get(username="Annika").check_password(PASSWORDS["password1"])


def test_thirty_sign_ups_at_once_all_succeed_on_postgresql(cluster):
    def sign_up(number):
        name = f"Player_{'abcdef'[number % 6]}{'ghkmp'[number // 6]}"
        return cluster.servers[0].visitor().post("/accounts/sign-up/", {"username": name, **PASSWORDS}).status

    with ThreadPoolExecutor(30) as pool:
        assert set(pool.map(sign_up, range(30))) == {302}
