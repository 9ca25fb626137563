from datetime import timedelta
from string import Formatter

import pytest
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import F

from rugby.hosting import tidying
from rugby.lobby import notices_socket
from rugby.notices.catalogue import CATALOGUE
from rugby.notices.models import Notice
from rugby.notices.sending import notify, withdraw
from tests.accounts.helpers import browser_of
from tests.competitions.evenings import accounts, started
from tests.notices.helpers import told


def test_a_notice_waits_on_every_page_until_its_own_manager_dismisses_it(admin_user, bo):
    notify([admin_user.pk, None], "cancelled", competition="<b>{Cup}</b>")
    own, other = browser_of(admin_user), browser_of(bo)
    shown = "&lt;b&gt;{Cup}&lt;/b&gt; has been cancelled."
    for path in "/", "/rules/", "/admin/", "/nothing/":
        assert shown in own.get(path).text
    assert shown not in other.get("/").text + own.get("/tv/").text

    address = f"/notices/{Notice.objects.get().pk}/dismiss/"
    assert other.post(address).status_code == browser_of(None).post(address).status_code == 204
    assert shown in own.get("/").text
    assert own.post(address).status_code == own.post(address).status_code == 204
    assert shown not in own.get("/").text


def test_a_topic_holds_one_notice_for_each_manager(ann, bo):
    notify([ann.pk, bo.pk], "paused", topic="cup", competition="Cup")
    notify([ann.pk], "cancelled", topic="cup", competition="Cup")
    notify([bo.pk], "nickname-taken")
    assert (told(ann), len(told(bo))) == (["Cup has been cancelled."], 2)
    withdraw("cup")
    assert (told(ann), len(told(bo))) == ([], 1)


def test_a_mistake_fails_where_it_is_sent(ann):
    for code in "no-such-code", "cancelled":
        with pytest.raises(KeyError):
            notify([ann.pk], code)
    assert not Notice.objects.exists()


def test_every_gap_has_a_name():
    gaps = {gap for each in CATALOGUE.values() for _, gap, *_ in Formatter().parse(each.sentence)}
    assert gaps - {None} == {"club", "clubhouse", "competition", "manager", "rival", "score"}


def test_a_notice_follows_the_name_of_the_manager_it_is_about_and_goes_with_them(ann, bo):
    notify([ann.pk], "latecomer-asking", about=bo.pk, competition="Cup")
    bo.display_name = "Bob"
    bo.save()
    assert told(ann) == ["Bob is asking for a place in Cup."]
    bo.delete()
    assert told(ann) == []


def test_a_data_migration_sends_one_by_creating_a_row(ann):
    apps = MigrationLoader(connection).project_state(("notices", "0001_initial")).apps
    apps.get_model("notices", "Notice").objects.create(
        manager_id=ann.pk, code="cancelled", values={"competition": "Cup"}
    )
    assert told(ann) == ["Cup has been cancelled."]


def test_tidying_forgets_one_after_thirty_days(ann):
    notify([ann.pk], "nickname-taken")
    for days, left in (29, 1), (2, 0):
        Notice.objects.update(created_at=F("created_at") - timedelta(days=days))
        tidying.tidy()
        assert Notice.objects.count() == left


def test_the_feed_reads_for_many_managers_with_as_few_queries_as_for_one(four, django_assert_num_queries):
    managers = [*four, *accounts("Ed", "Flo", "Gus", "Hal")]
    started(managers)
    notify([each.pk for each in managers], "latecomer-asking", about=four[0].pk, competition="Cup")
    for readers in managers[:1], managers:
        with django_assert_num_queries(6):
            found = notices_socket.read({each.pk for each in readers})
            assert [len(list(map(str, notices))) for notices in found.values()] == [2] * len(readers)
