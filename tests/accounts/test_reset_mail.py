"""The reset mail, by way of a real mail server."""

import pytest
from django.db.models import F
from django_tasks_db.models import DBTaskResult

from rugby.accounts import reset_mail
from rugby.accounts.models import Manager
from rugby.worker import queue
from tests.accounts.helpers import browser_of
from tests.support.programs import wait_until
from tests.support.tasks import run_tasks, wait_for_tasks

ADDRESS = "ann@example.com"


def make_ann():
    return Manager.objects.create_superuser("Ann", email=ADDRESS, password="forgotten")


def test_a_served_game_mails_a_link_that_works(smtp, migrated_server, use_database_of):
    mail_url = f"smtp://127.0.0.1:{smtp.port}"
    server = migrated_server(worker=True, EMAIL_URL=mail_url, EMAIL_FROM="rugby@example.org")
    server.variables["RUGBY_URL"] = server.url
    use_database_of(server.start())
    make_ann()
    visitor = server.visitor()
    assert visitor.post("/accounts/reset/", {"email": ADDRESS.upper()}).status == 302
    wait_until(lambda: smtp.mails, "the mail")
    wait_for_tasks()
    (mail,) = smtp.mails
    assert (mail["From"], mail["To"]) == ("rugby@example.org", ADDRESS)
    assert mail["Subject"] == "Reset your Rugby Sevens password"
    assert visitor.get(smtp.links[0].removeprefix(server.url)).location.endswith("/set-password/")


def test_a_refused_mail_is_sent_later_and_its_link_is_kept_nowhere(smtp, db, client, caplog):
    admin = browser_of(make_ann())
    client.post("/accounts/reset/", {"email": ADDRESS})
    assert smtp.links == []

    smtp.refusing = True
    queue.run(queue.claim("worker"))
    stored = DBTaskResult.objects.values().get()
    page = admin.get(f"/admin/django_tasks_database/dbtaskresult/{stored['id']}/change/").text
    token = smtp.links[0].split("/")[-2]
    for record in (str(stored), page, caplog.text):
        assert "answered 451" in record
        assert token not in record

    smtp.refusing = False
    DBTaskResult.objects.update(run_after=F("enqueued_at"))
    run_tasks()
    assert len(smtp.mails) == 1


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda: Manager.objects.all().delete(),
        lambda: Manager.objects.update(is_active=False),
        lambda: Manager.objects.update(email=""),
        lambda: DBTaskResult.objects.update(enqueued_at=F("enqueued_at") - reset_mail.WORTH_SENDING_FOR),
    ],
    ids=["deleted", "suspended", "address removed", "long ago"],
)
def test_a_mail_that_nobody_is_waiting_for_is_not_sent(meanwhile, db, client, settings, mailoutbox):
    settings.EMAIL_ENABLED = True
    make_ann()
    client.post("/accounts/reset/", {"email": ADDRESS})
    meanwhile()
    run_tasks()
    assert DBTaskResult.objects.get().status == "SUCCESSFUL"
    assert mailoutbox == []
