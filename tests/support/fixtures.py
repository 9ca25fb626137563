"""Fixtures for the real parts. A test that uses a server reaches its database by the ORM, with no `db`."""

import asyncio
import re
from contextlib import ExitStack
from datetime import timedelta

import pytest
from playwright.sync_api import expect, sync_playwright

from rugby.hosting.startup import prepare_database
from rugby.notices.push import delivery, services
from tests.support import browsers, push, seeding
from tests.support.servers import Cluster, Server, WorkerProgram, copy_database
from tests.support.services import Postgres, Redis
from tests.support.tasks import drop_tasks

BROWSER_PATIENCE_MS = 30_000


@pytest.fixture
def use_database_of(django_db_blocker):
    """Call it with a server, and the ORM works on that server's database until the test ends."""
    with ExitStack() as stack:
        stack.enter_context(django_db_blocker.unblock())
        yield lambda server: stack.enter_context(server.orm())


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory, migrated_sqlite):
    server = Server(tmp_path_factory.mktemp("server"), worker=True)
    copy_database(migrated_sqlite, server.sqlite_file)
    with server:
        server.new_database = server.folder / "new.sqlite3"
        copy_database(server.sqlite_file, server.new_database)
        yield server


@pytest.fixture
def server(shared_server, use_database_of):
    """A server on SQLite, with its worker and only the starter clubs. The test fails if it logs an error."""
    copy_database(shared_server.new_database, shared_server.sqlite_file)
    use_database_of(shared_server.start())
    with shared_server.logging_no_errors():
        yield shared_server
        if shared_server.running:
            drop_tasks()


@pytest.fixture
def new_server(tmp_path):
    """Makes servers of the test's own, not yet started. Keyword arguments are environment variables."""
    servers = []

    def make(folder=None, **variables):
        servers.append(Server(folder or tmp_path / f"server-{len(servers)}", **variables))
        return servers[-1]

    yield make
    for server in servers:
        server.stop()


@pytest.fixture
def migrated_server(shared_server, new_server):
    """Like `new_server`, but with its tables and starter clubs copied in, so that it starts sooner."""

    def make(**options):
        server = new_server(**options)
        copy_database(shared_server.new_database, server.sqlite_file)
        return server

    return make


@pytest.fixture
def start_worker():
    """Starts `rugby worker` for a server, running or not, whose database the ORM is pointed at."""
    with ExitStack() as stack:
        yield lambda server: stack.enter_context(WorkerProgram(server))


@pytest.fixture(scope="session")
def shared_postgres():
    with Postgres() as postgres:
        yield postgres


@pytest.fixture
def postgres(shared_postgres):
    return shared_postgres.start()


@pytest.fixture(scope="session")
def migrated_postgres(shared_postgres, django_db_blocker, tmp_path_factory):
    """Makes databases that have their tables and starter clubs. Copying is much quicker than migrating."""
    original = shared_postgres.start().new_database()
    with django_db_blocker.unblock(), Server(tmp_path_factory.mktemp("unused"), DATABASE_URL=original).orm():
        prepare_database()
    return lambda: shared_postgres.start().new_database(copy_of=original)


@pytest.fixture
def postgres_db(migrated_postgres, new_server, use_database_of):
    """In place of `db`: a PostgreSQL database with only the starter clubs, real commits and no server."""
    use_database_of(new_server(DATABASE_URL=migrated_postgres()))


@pytest.fixture(scope="session")
def shared_redis(tmp_path_factory):
    with Redis(tmp_path_factory.mktemp("redis")) as redis:
        yield redis


@pytest.fixture
def redis(shared_redis):
    return shared_redis.start()


@pytest.fixture(scope="module")
def shared_cluster(shared_postgres, migrated_postgres, shared_redis, tmp_path_factory):
    folder = tmp_path_factory.mktemp("cluster")
    cluster = Cluster.on(folder, shared_postgres, shared_redis, DATABASE_URL=migrated_postgres())
    yield cluster
    cluster.stop()


@pytest.fixture
def cluster(shared_cluster, use_database_of):
    """Two processes, PostgreSQL and Redis, all running. The tests of a module share one database."""
    use_database_of(shared_cluster.start().servers[0])
    return shared_cluster


@pytest.fixture(scope="session")
def shared_browser():
    path = browsers.chromium_path()
    expect.set_options(timeout=BROWSER_PATIENCE_MS)
    with browsers.browser_paused():
        playwright = sync_playwright().start()
        browser = playwright.chromium.launch(executable_path=path, args=browsers.FLAGS)
        loop = asyncio.get_running_loop()
    yield browser, loop
    with browsers.running_loop(loop):
        browser.close()
        playwright.stop()


@pytest.fixture
def browser(shared_browser, monkeypatch):
    browser, loop = shared_browser
    # Django takes Playwright's loop for a sign that the ORM is being called from async code.
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
    with browsers.running_loop(loop):
        yield browser


@pytest.fixture
def open_page(browser):
    """Opens a page for a new visitor to a server. The test fails if any is left in `page.errors`."""
    pages = []

    def open_page(server, manager=None, **options):
        defaults = browsers.DESKTOP | {"base_url": server.url, "reduced_motion": "reduce"}
        # Playwright can't intercept a request that a service worker makes, so a test must ask for one.
        context = browser.new_context(**(defaults | {"service_workers": "block"} | options))
        context.add_init_script(seeding.browser_script())
        context.set_default_timeout(BROWSER_PATIENCE_MS)
        context.on("page", lambda page: (pages.append(page), browsers.watch_console(page)))
        page = context.new_page()
        if manager:
            browsers.sign_in(page, manager, server)
        return page

    yield open_page
    errors = [error for page in pages for error in page.errors]
    for context in browser.contexts:
        context.close()
    assert not errors, f"The browser's console showed errors: {errors}"


@pytest.fixture
def new_page(server, open_page):
    """`open_page` on the usual server."""
    return lambda manager=None, **options: open_page(server, manager, **options)


@pytest.fixture
def push_service(monkeypatch):
    """A push service on loopback, which becomes the only one that this process sends to, and at once."""
    monkeypatch.setattr(services, "KNOWN_ENDPOINT", re.compile(push.LOOPBACK))
    monkeypatch.setattr(delivery, "DELAY", timedelta())
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    service = push.PushService()
    yield service
    service.close()
