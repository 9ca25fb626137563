import re
from datetime import timedelta

from django.contrib.auth.models import Group
from django.utils import timezone
from django.utils.html import strip_tags
from django_tasks_db.models import DBTaskResult

from rugby.accounts.models import Manager
from rugby.matches import tasks
from rugby.matches.models import Attendance, Process
from tests.accounts.helpers import browser_of
from tests.matches.helpers import make_match


def first_page(manager):
    return re.sub(r"\s+", " ", strip_tags(browser_of(manager).get("/admin/").text.replace("<dd>", " ")))


def test_the_admins_first_page_shows_how_things_stand(db, settings):
    settings.MATCH_LIMIT = 500
    host, now = Manager.objects.create_superuser("Host", password="x"), timezone.now()
    match = make_match(host)
    Process.objects.create(
        pk="up", seen_at=now + timedelta(minutes=1), turns_timed=40, turn_median_ms=3, turn_p99_ms=9
    )
    Process.objects.create(pk="dead", seen_at=now - timedelta(minutes=1))
    for number, process in enumerate(["up", "up", "dead"]):
        Attendance.objects.create(pk=number, process=process, room=match.pk)
    for _ in range(3):
        last = tasks.archive.enqueue(match.pk)
    DBTaskResult.objects.filter(pk=last.id).update(status="FAILED")
    page = first_page(host)
    assert "Live matches 1 1 in play, of 500 allowed Open sockets 2 on 1 server" in page
    assert "on 1 server A turn 3 ms median, 9 ms at p99, of 40" in page
    assert "Workers 0 so reviews" in page
    assert "Tasks waiting 2 the oldest" in page
    assert "Tasks failed 1 See why" in page


def test_it_says_when_the_server_is_full_and_why(db, settings):
    host = Manager.objects.create_superuser("Host", password="x")
    make_match(host)
    assert "is full" not in first_page(host)
    Process.objects.create(
        pk="slow", seen_at=timezone.now() + timedelta(minutes=1), turns_timed=999, turn_median_ms=9999
    )
    assert "turning newcomers away: its turns are too slow." in first_page(host)
    settings.MATCH_LIMIT = 1
    assert "turning newcomers away: it has reached RUGBY_MATCH_LIMIT." in first_page(host)


def test_a_roster_editor_sees_none_of_it(db):
    editor = Manager.objects.create_user("Ed", is_staff=True)
    editor.groups.add(Group.objects.get(name="Roster editors"))
    assert "Players" in first_page(editor)
    assert "Live matches" not in first_page(editor)
