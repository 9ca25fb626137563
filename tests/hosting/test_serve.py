import re
import socket
import sqlite3
from contextlib import ExitStack, closing

import pytest
from django.core.management import CommandError, call_command

from rugby.accounts.models import Manager
from rugby.clubs.models import Club
from tests.support.programs import wait_until


def refusal(server, *arguments):
    """The one line with which `rugby serve` gives up."""
    result = server.manage("serve", "--port", server.port, *arguments, check=False)
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    return line


@pytest.fixture
def second_server(migrated_server):
    return migrated_server()


def test_it_says_where_it_is_and_that_only_this_machine_can_come(server):
    assert f"Rugby Sevens is at {server.url}/" in server.log
    assert "Only this machine can reach it" in server.log


def test_a_wrong_setting_stops_it_with_one_line(new_server):
    assert refusal(new_server(RUGBY_PROXIES="many")).startswith("RUGBY_PROXIES must be")


@pytest.mark.parametrize(
    ("name", "url"),
    [
        ("DATABASE_URL", "postgres://rugby:hunter2@127.0.0.1:{port}/rugby"),
        ("REDIS_URL", "redis://:hunter2@127.0.0.1:{port}/0"),
    ],
)
def test_a_service_that_is_not_there_is_named(name, url, new_server):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        line = refusal(new_server(**{name: url.format(port=unanswered.getsockname()[1])}))
    assert name in line
    assert "refused" in line
    assert "hunter2" not in line


def test_a_database_user_who_may_not_make_tables_is_told_so(postgres, new_server, use_database_of):
    postgres.execute("CREATE USER visitor")
    use_database_of(new_server(DATABASE_URL=postgres.new_database().replace("rugby@", "visitor@")))
    for command in (["createsuperuser"], ["export_roster", "--club", "Harbour"]):
        with pytest.raises(CommandError, match=r"\ADATABASE_URL: .*permission denied for schema public\Z"):
            call_command(*command)


def test_an_admin_can_be_made_before_the_game_has_been_served(new_server, use_database_of):
    use_database_of(new_server())
    call_command("createsuperuser", "--no-input", "--username", "Ann", "--email", "")
    assert Manager.objects.get().is_superuser
    assert Club.objects.starters().count() == 24


def test_a_port_that_is_taken_is_named(server, second_server):
    line = refusal(second_server, "--port", server.port)
    assert line.endswith(f"Can't listen on 127.0.0.1, port {server.port}: Address already in use.")


def test_it_will_not_run_on_the_data_of_a_newer_version(second_server):
    with closing(sqlite3.connect(second_server.sqlite_file)) as database, database:
        database.execute(
            "INSERT INTO django_migrations VALUES (NULL, 'matches', '0999_future', '2030-01-01')"
        )
    assert "newer version of the game (matches.0999_future)" in refusal(second_server)


def test_with_postgres_and_no_redis_it_says_that_it_must_run_alone(postgres, new_server, use_database_of):
    server = new_server(DATABASE_URL=postgres.new_database()).start()
    use_database_of(server)
    assert "must run alone" in server.log
    assert Club.objects.starters().count() == 24
    with server.logging_no_errors():
        server.stop()
    assert server.process.returncode == 0


@pytest.mark.parametrize("framing", ["Content-Length: 1000000000", "Transfer-Encoding: chunked"])
def test_a_huge_request_is_refused_before_it_has_all_been_sent(framing, server):
    just_over = 12 * 2**20 + 1
    start = b"%x\r\n%b\r\n" % (just_over, b"x" * just_over) if "chunked" in framing else b""
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as line:
        line.sendall(f"POST / HTTP/1.1\r\nHost: localhost\r\n{framing}\r\n\r\n".encode() + start)
        assert re.match(rb"HTTP/1.1 413 .*can be 5 MB at most", line.recv(8000), re.DOTALL)


def test_a_visitor_cannot_choose_the_prefix_of_links(server):
    page = server.visitor().get("/", **{"Daphne-Root-Path": "/chosen"})
    assert 'href="/lobby/"' in page.text
    assert "/chosen" not in page.text


def test_the_log_holds_no_refused_address(server):
    assert server.visitor().get("/challenges/almostaninvitation/").status == 404
    assert "almostaninvitation" not in server.log


def test_a_server_that_is_nearly_out_of_connections_says_that_it_is_full(migrated_server):
    server = migrated_server()
    server.rugby = ("sh", "-c", 'ulimit -n 128 && exec "$@"', "sh", *server.rugby)
    visitor = server.start().visitor()
    with server.logging_no_errors(), ExitStack() as idle:
        for _ in range(70):
            idle.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        page, api = visitor.get("/"), visitor.get("/api/v1/clubs")
        assert (page.status, api.status, api.json()["code"]) == (503, 503, "full")
        assert "The server is full" in page.text
    wait_until(lambda: visitor.get("/").status == 200, "room for a visitor")
    assert server.log.count("can hold only 64 connections") == 1
