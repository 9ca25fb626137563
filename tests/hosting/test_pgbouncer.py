"""Through PgBouncer in transaction mode, each transaction may get another of PostgreSQL's sessions."""

from contextlib import ExitStack

import psycopg

from rugby.accounts.models import Manager
from rugby.matches.models import Tick
from tests.matches.helpers import both_call, make_match
from tests.matches.pages import Page
from tests.support.servers import Cluster
from tests.support.services import PgBouncer

SESSION_STATE = """
    SELECT current_setting('lock_timeout'), current_setting('idle_in_transaction_session_timeout'),
        (SELECT count(*) FROM pg_prepared_statements), (SELECT count(*) FROM pg_cursors WHERE is_holdable),
        (SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid())
"""


def test_two_processes_start_play_and_back_up_and_leave_nothing_in_a_session(
    postgres, redis, tmp_path, use_database_of
):
    with PgBouncer(postgres) as bouncer, ExitStack() as stack:
        url = bouncer.url(postgres.new_database())
        cluster = Cluster.on(tmp_path, postgres, redis, DATABASE_URL=url)
        stack.callback(cluster.stop)
        first, second = cluster.start().servers
        use_database_of(first)
        managers = Manager.objects.create_guest(), Manager.objects.create_guest()
        match = make_match(*managers, until=both_call)
        with first.logging_no_errors(), second.logging_no_errors():
            pages = [Page(first, match, managers[0]), Page(second, match, managers[1])]
            for page in pages:
                stack.callback(page.close)
                page.call()
            assert [page.expect("turn", "refused").turn for page in pages] == [match.turn + 1] * 2
            assert Tick.objects.get().timekeeper
        stack.close()
        first.manage("backup", tmp_path / "backup")
        # Each open transaction takes one of the pool's four sessions.
        for session in [stack.enter_context(psycopg.connect(url)) for _ in range(4)]:
            assert session.execute(SESSION_STATE).fetchone() == ("0", "0", 0, 0, 0)
