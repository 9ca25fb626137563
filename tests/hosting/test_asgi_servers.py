"""`rugby.asgi:application` under servers that know nothing of the game."""

import os
import sys

import pytest
from django.utils import timezone

from rugby.accounts.models import Manager
from rugby.matches.models import Match, Tick
from tests.matches.helpers import both_call, make_match
from tests.matches.pages import Page
from tests.support.programs import ROOT, wait_until

APPLICATION = "rugby.asgi:application"


@pytest.fixture
def launch(migrated_server, use_database_of):
    """Starts a module that serves ASGI, and makes no connection to it."""

    def launch(*command):
        server = migrated_server(PYTHONPATH=os.pathsep.join([str(ROOT), os.environ["PYTHONPATH"]]))
        server.command = lambda: [sys.executable, "-m", *command, "--port", server.port, APPLICATION]
        use_database_of(server)
        Tick.objects.all().delete()
        return server.launch()

    return launch


def run_out_of_time(match):
    Match.objects.filter(pk=match.pk).update(deadline=timezone.now())


def new_match():
    return make_match(Manager.objects.create_user("Ann"), Manager.objects.create_user("Bo"), until=both_call)


@pytest.mark.parametrize("command", ["daphne", "uvicorn"])
def test_deadlines_run_before_anybody_has_connected(command, launch):
    server = launch(command)
    with server.logging_no_errors():
        match = new_match()
        run_out_of_time(match)
        wait_until(Match.objects.filter(turn__gt=match.turn).exists, "the deadline")
        server.stop()


def test_with_no_lifespan_events_they_run_from_the_first_connection(launch):
    server = launch("uvicorn", "--lifespan", "off")
    wait_until(lambda: "Uvicorn running" in server.log, "uvicorn to listen")
    assert not Tick.objects.exists()
    with server.logging_no_errors():
        assert server.visitor().get("/healthz").status == 200
        match = new_match()
        page = Page(server, match, match.home.manager)
        run_out_of_time(match)
        assert page.expect("turn").turn == match.turn + 1
        page.close()
        server.stop()
