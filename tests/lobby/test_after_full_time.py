"""A fault in what follows a result can't undo the result, and its work is done once the fault has gone."""

from unittest import mock

from django.db import connection, transaction
from django.db.models import F
from django_tasks_db.models import DBTaskResult

from rugby.accounts.models import Manager
from rugby.lobby import careers, ratings, tasks
from rugby.lobby.models import ClubCareer, Rating
from rugby.matches.models import Match
from rugby.worker import queue
from tests.lobby.helpers import RATED, end
from tests.matches.helpers import finish, make_match
from tests.support.tasks import run_tasks


def rated_match():
    return make_match(Manager.objects.create_user("Ann"), Manager.objects.create_user("Bo"), RATED)


def played():
    return [[row.played for row in kind.objects.all()] for kind in (Rating, ClubCareer)]


def failing_after(work):
    """With an error of the database's own, which on PostgreSQL spoils the transaction that it is in."""

    def work_and_fail(match):
        work(match)
        connection.cursor().execute("SELECT * FROM no_such_table")

    return work_and_fail


def survives_faults():
    with (
        mock.patch.object(ratings, "apply", failing_after(ratings.apply)),
        mock.patch.object(careers, "_add_to_players", failing_after(careers._add_to_players)),
    ):
        match = finish(rated_match())
        while stored := queue.claim("worker"):
            queue.run(stored)
    assert Match.objects.get(pk=match.pk).has_result
    assert played() == [[], []]

    DBTaskResult.objects.update(run_after=F("enqueued_at"))
    for again in (tasks.move_ratings, tasks.add_to_careers):
        again.enqueue(match.pk)
    run_tasks()
    assert played() == [[1, 1], [1, 1]]


def test_a_result_survives_faults_on_sqlite(db):
    survives_faults()


def test_a_result_survives_faults_on_postgres(postgres_db):
    survives_faults()


def test_ratings_move_at_full_time_and_careers_wait_for_the_worker(db):
    end(rated_match())
    assert played() == [[1, 1], []]


def test_a_result_that_is_rolled_back_leaves_no_task(db):
    match = rated_match()
    with transaction.atomic():
        end(match)
        assert DBTaskResult.objects.exists()
        transaction.set_rollback(True)
    assert not DBTaskResult.objects.exists()
