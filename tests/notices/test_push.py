"""Web Push, by way of a service on loopback."""

import sys
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.test import Client
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from rugby.accounts.models import Manager
from rugby.clubs.models import Club
from rugby.engine.rules.edition import Length
from rugby.guards.rate_limits import RateLimit
from rugby.matches.models import Attendance
from rugby.matches.play import challenges, plan_matches
from rugby.notices import sending
from rugby.notices.models import Device, Notice
from rugby.notices.push import delivery, devices, keys, services
from tests.accounts.helpers import PASSWORD, browser_of, sign_in, sign_up
from tests.competitions.evenings import accounts, started, tick
from tests.lobby.helpers import end, post_challenge
from tests.matches.helpers import make_match
from tests.notices.helpers import pushed, subscribed, told
from tests.support import push
from tests.support.programs import ROOT, wait_until
from tests.support.servers import WorkerProgram
from tests.support.starter_clubs import add_starter_clubs
from tests.support.tasks import run_tasks
from tests.worker.sample_tasks import note

CHALLENGED = "Bo challenges you to a match."


@pytest.fixture
def ann(db):
    return Manager.objects.create_user("Ann", password=PASSWORD)


@pytest.fixture
def bo(db):
    return Manager.objects.create_user("Bo", password=PASSWORD)


@pytest.fixture
def phone(push_service, ann):
    return subscribed(push_service, ann)


def challenge(manager, by):
    sending.notify([manager.pk], "challenged", url="/challenges/abc/", topic="abc", about=by.pk)


def waits_for_retries():
    """Makes each due, and returns how long it would have waited."""
    ready = DBTaskResult.objects.filter(status="READY")
    waits = [round((stored.run_after - timezone.now()).total_seconds(), -1) for stored in ready]
    ready.update(run_after=timezone.now())
    return waits


def test_the_worker_sends_a_signed_and_encrypted_message(push_service, phone, ann, bo, settings):
    settings.PUBLIC_ORIGIN = "https://rugby.example.org"
    challenge(ann, bo)
    assert push_service.messages == []
    run_tasks()
    [message] = push_service.messages
    tag = f"notice-{Notice.objects.get().pk}"
    assert message.content == {"body": CHALLENGED, "url": "/challenges/abc/", "tag": tag}
    assert (message.server_key, message.claims["sub"]) == (
        keys.for_browsers(),
        "mailto:rugby@rugby.example.org",
    )
    assert 86_000 < int(message.headers["ttl"]) <= 86_400
    assert message.server_key in browser_of(bo).get("/this-device/").text


def test_it_is_sent_from_a_database_that_returns_no_keys(push_service, phone, ann, bo, monkeypatch):
    """SQLite before 3.35."""
    monkeypatch.setattr(type(connection.features), "can_return_rows_from_bulk_insert", False)
    challenge(ann, bo)
    assert pushed(push_service) == [("Ann", CHALLENGED)]


def test_the_key_is_the_same_wherever_the_secret_key_is(settings):
    """A backup holds the secret key. If this value changed, every stored subscription would be useless."""
    settings.SECRET_KEY = "a" * 50
    pinned = "BPrQMB3HpTrZL7rDe_3KSvs1xRcF0FmOWyZxUgltVOP98V_FFftISrfEglNJT3LKa5ZyJhV79KFwedr5Tivi1Tc"
    assert keys.for_browsers() == pinned
    settings.SECRET_KEY = "b" * 50
    assert keys.for_browsers() != pinned


def test_what_is_pushed_of_matches_and_tournaments(push_service, phone, ann, bo):
    add_starter_clubs()
    subscribed(push_service, bo)
    club = Club.objects.starters()[0]
    challenges.accept(post_challenge(ann).pk, bo, club)
    assert pushed(push_service) == [("Ann", told(ann)[0])]
    end(plan_matches.play(plan_matches.own_plan(ann, club, Length.SHORT), bo, club))
    assert pushed(push_service) == [("Ann", "Bo beat your game plan, 0–0.")]

    Notice.objects.all().delete()
    make_match(ann, bo)
    assert pushed(push_service) == [("Ann", "Your match has begun."), ("Bo", "Your match has begun.")]
    tournament = started([ann, *accounts("Cy", "Di", "Ed")])
    tick()
    assert pushed(push_service) == [("Ann", f"You’re on next in {tournament}.")]
    assert told(ann) == []


@pytest.mark.parametrize("why", ["a page is in view", "taken back", "too late", "switched off", "all off"])
def test_when_nothing_is_sent(push_service, phone, ann, bo, why):
    challenge(ann, bo)
    {
        "a page is in view": lambda: Attendance.objects.create(id="tab", room=f"offers-{ann.pk}"),
        "taken back": lambda: sending.withdraw("abc"),
        "too late": lambda: Notice.objects.update(created_at=F("created_at") - timedelta(days=1)),
        "switched off": lambda: phone.post("/this-device/", {"kinds": ["match", "deadline", "plan"]}),
        "all off": lambda: phone.post("/this-device/unsubscribe/"),
    }[why]()
    assert pushed(push_service) == []


def test_a_hidden_page_or_another_kind_switched_off_stops_nothing(push_service, phone, ann, bo):
    Attendance.objects.create(id="tab", room=f"offers-{ann.pk}", hidden=True)
    phone.post("/this-device/", {"kinds": ["challenge"]})
    challenge(ann, bo)
    sending.notify([ann.pk], "renamed-by-admin")
    assert pushed(push_service) == [("Ann", CHALLENGED)]


def test_a_device_gets_only_so_many(push_service, phone, ann, bo, monkeypatch):
    monkeypatch.setattr(delivery, "PUSHES", RateLimit("push messages", 2, timedelta(hours=1)))
    assert [len(challenge(ann, bo) or pushed(push_service)) for _ in range(3)] == [1, 1, 0]


@pytest.mark.parametrize(
    ("status", "headers", "waits", "is_kept"),
    [
        (201, {}, [], True),
        (404, {}, [], False),
        (410, {}, [], False),
        (403, {}, [], True),
        (307, {"Location": "/elsewhere"}, [], True),
        (429, {"Retry-After": "300"}, [300, 300, 1200], True),
        (503, {"Retry-After": "soon"}, [30, 120, 1200], True),
        (push.NEVER, {}, [30, 120, 1200], True),
    ],
)
def test_each_answer(push_service, phone, ann, bo, monkeypatch, caplog, status, headers, waits, is_kept):
    push_service.status, push_service.answer_headers = status, headers
    if status is push.NEVER:
        monkeypatch.setattr(services, "TIMEOUT_SECONDS", 0.3)
    challenge(ann, bo)
    waited = []
    while run_tasks() or (more := waits_for_retries()):
        waited += more
    wait_until(lambda: len(push_service.messages) > len(waits))
    assert (waited, Device.objects.exists()) == (waits, is_kept)
    assert push_service.take() == [("Ann", CHALLENGED)] * (len(waits) + 1)
    assert "/Ann" not in caplog.text


def test_a_service_that_never_answers_holds_up_no_other_task(
    migrated_server, use_database_of, push_service, tmp_path
):
    use_database_of(server := migrated_server())
    ann, bo = accounts("Ann", "Bo")
    for number in range(5):
        Device.objects.create(manager=ann, **push_service.subscription(f"device{number}"))
    push_service.status = push.NEVER
    challenge(ann, bo)
    worker = WorkerProgram(server)
    setup = "import django, re; django.setup(); from rugby.notices.push import services"
    loopback_only = f"services.KNOWN_ENDPOINT = re.compile({push.LOOPBACK!r}); services.TIMEOUT_SECONDS = 600"
    worker.rugby = (sys.executable, "-c", f"{setup}; {loopback_only}; from rugby.cli import main; main()")
    worker.variables |= {"PYTHONPATH": str(ROOT), "no_proxy": "127.0.0.1"}
    try:
        worker.start()
        wait_until(lambda: len(push_service.messages) == 3, "every thread for pushing to be waiting")
        note.enqueue(str(notes := tmp_path / "notes"), "done")
        wait_until(notes.exists, "the other task")
    finally:
        worker.kill()
    assert len(push_service.messages) == 3


@pytest.mark.parametrize(
    "host",
    [
        *("fcm.googleapis.com", "android.googleapis.com", "jmt17.google.com", "fcm.googleapis.com:443"),
        *("updates.push.services.mozilla.com", "wns2-par02p.notify.windows.com", "web.push.apple.com"),
    ],
)
def test_the_known_services(host):
    assert services.is_known(f"https://{host}/w/?token=a%2Bb:c-_")


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example.test/a",
        "https://fcm.googleapis.com@example.test/a",
        "https://example.test\\@fcm.googleapis.com/a",
        "https://example.test/.push.apple.com/a",
        "https://example.test#.push.apple.com/a",
        "https://example.test/https://fcm.googleapis.com/a",
        "https://notpush.apple.com/a",
        "https://storage.googleapis.com/a",
        "https://fcm.googleapis.com/a\r\nHost: example.test",
        "https://127.0.0.1/a",
    ],
)
def test_any_other_address_is_neither_stored_nor_called(endpoint, ann, monkeypatch):
    monkeypatch.setattr("requests.post", lambda *_, **__: pytest.fail("It tried to connect."))
    answer = browser_of(ann).post("/this-device/subscribe/", {"endpoint": endpoint})
    assert (answer.status_code, "doesn’t send to" in answer.text) == (400, True)
    with pytest.raises(ValueError, match="no known push service"):
        services.post(Device(endpoint=endpoint), {}, 60)


@pytest.mark.parametrize("damage", [{"p256dh": "BAAA"}, {"p256dh": "é"}, {"auth": "c2hvcnQ"}, {"auth": "a"}])
def test_a_damaged_subscription_is_refused(push_service, ann, damage):
    answer = browser_of(ann).post("/this-device/subscribe/", push_service.subscription("Ann") | damage)
    assert (answer.status_code, answer.text) == (400, "This browser’s subscription is damaged.")


def test_a_visitor_has_nothing_to_subscribe_to(push_service, db):
    assert Client().post("/this-device/subscribe/", push_service.subscription("nobody")).status_code == 403


def test_a_browser_has_one_subscription_and_a_manager_only_so_many(push_service, phone, ann, bo, monkeypatch):
    def stored():
        return [
            (str(device.manager), device.endpoint.split("/")[-1]) for device in Device.objects.order_by("pk")
        ]

    phone.post("/this-device/subscribe/", push_service.subscription("renewed"))
    assert stored() == [("Ann", "renewed")]
    subscribed(push_service, bo, "renewed")
    assert stored() == [("Bo", "renewed")]
    monkeypatch.setattr(devices, "MOST_DEVICES", 2)
    for name in "tablet", "laptop":
        subscribed(push_service, bo, name)
    assert stored() == [("Bo", "tablet"), ("Bo", "laptop")]


NEW_PASSWORD = {
    "old_password": PASSWORD,
    **dict.fromkeys(["new_password1", "new_password2"], "over-the-line-55"),
}


@pytest.mark.parametrize(
    ("act", "left"),
    [
        (lambda phone: phone.post("/accounts/sign-out/"), ["tablet"]),
        (lambda phone: sign_in(phone, "Bo"), ["tablet"]),
        (lambda phone: sign_in(phone, "Ann"), ["Ann", "tablet"]),
        (lambda phone: phone.post("/accounts/password/", NEW_PASSWORD), ["Ann"]),
    ],
    ids=["signing out", "somebody else signing in", "signing in again", "a new password"],
)
def test_a_device_lasts_as_long_as_its_sign_in(push_service, phone, ann, bo, act, left):
    subscribed(push_service, ann, "tablet")
    act(phone)
    challenge(ann, bo)
    assert [name for name, _ in pushed(push_service)] == left
    assert ("They are on" in phone.get("/this-device/").text) == ("Ann" in left)


@pytest.mark.parametrize("act", [lambda phone: sign_in(phone, "Ann"), lambda phone: sign_up(phone, "Cy")])
def test_a_guests_device_goes_with_them_to_an_account(push_service, ann, act):
    phone = subscribed(push_service, Manager.objects.create_guest(), "phone")
    act(phone)
    assert not Device.objects.get().manager.is_guest
    phone.post("/accounts/sign-out/")
    assert not Device.objects.exists()


def test_the_admin_shows_no_secret_of_a_device(push_service, phone, admin_client):
    device, path = Device.objects.get(), "/admin/notices/device/"
    shown = admin_client.get(path).text + admin_client.get(f"{path}{device.pk}/change/").text
    assert "127.0.0.1" in shown
    assert [secret for secret in push_service.subscription("Ann").values() if secret in shown] == []
    assert admin_client.get(f"{path}?auth__startswith=a").status_code == 400
