from datetime import timedelta

from django.contrib.auth.models import Permission
from django.test import Client
from django.utils import timezone

from rugby.accounts.guests import merge
from rugby.accounts.models import Manager
from rugby.accounts.nicknames import give_nickname
from rugby.hosting.tidying import tidy
from rugby.rivals import block_and_unblock, limits, reports
from rugby.rivals.models import NameReport
from tests.accounts.helpers import browser_of
from tests.lobby.helpers import words
from tests.notices.helpers import told

LIST = "/admin/rivals/namereport/"


def test_a_report_reaches_the_admins_who_can_act_and_keeps_the_name_as_it_was(ann, guest):
    admin, editor = Manager.objects.create_superuser("Root"), Manager.objects.create_user("Ed", is_staff=True)
    give_nickname(guest, "Rude <b>Name")
    page = f"/managers/{guest.username}/report/"
    assert "This field is required" in words(browser_of(ann).post(page, {}))
    for reason in "personal", "offensive":
        assert "has gone to this site’s admins" in words(
            browser_of(ann).post(page, {"reason": reason}, follow=True)
        )
    give_nickname(guest, "Angel")
    assert (told(admin), told(editor), told(guest)) == (["A manager’s name has been reported."], [], [])

    admins = browser_of(admin)
    assert "Reported names to review: 1" in words(admins.get("/admin/"))
    assert "Rude &lt;b&gt;Name Angel It is offensive Ann" in words(admins.get(LIST))
    admins.post(LIST, {"action": "close", "_selected_action": NameReport.objects.get().pk})
    assert told(admin) == []
    assert "Reported names" not in words(admins.get("/admin/"))

    tidy()
    assert NameReport.objects.update(
        closed_at=timezone.now() - limits.KEEP_CLOSED_REPORTS - timedelta(days=1)
    )
    tidy()
    assert not NameReport.objects.exists()


def test_one_address_can_send_only_so_many(ann):
    visitor = Client()
    answers = [
        visitor.post("/managers/Ann/report/", {"reason": "offensive"})
        for _ in range(limits.REPORTS.times + 1)
    ]
    assert [answer.status_code for answer in answers[-2:]] == [302, 429]


def test_a_report_outlives_its_sender_follows_a_guest_and_goes_with_its_manager(ann, bo, guest):
    reports.report(ann, guest, "offensive")
    ann.delete()
    merge(guest, bo)
    assert NameReport.objects.values_list("reporter", "manager").get() == (None, bo.pk)

    moderator = Manager.objects.create_user("Mod", is_staff=True)
    moderator.user_permissions.set(Permission.objects.filter(codename="delete_manager"))
    block_and_unblock.block(moderator, bo)
    browser_of(moderator).post(f"/admin/accounts/manager/{bo.pk}/delete/", {"post": "yes"})
    assert not NameReport.objects.exists()
