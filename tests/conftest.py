import gc
import os
import signal

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.support")
pytest_plugins = ["tests.support.seeding"]

from tests.support.databases import *  # noqa: E402, F403
from tests.support.fixtures import *  # noqa: E402, F403
from tests.support.installs import installed_wheel, wheel  # noqa: E402, F401
from tests.support.mail import smtp  # noqa: E402, F401

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "repeatable",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("repeatable")

# A shell has its background jobs ignore Ctrl-C, which the programs that the tests start would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)


# Each starts a program. A test that needs one, even by way of another fixture, is marked as slow.
SLOW_FIXTURES = {"shared_server", "new_server", "shared_postgres", "shared_redis", "shared_browser"}


@pytest.hookimpl(optionalhook=True, wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since some test is usually waiting for a server or a browser."""
    return (yield) + 1


def pytest_collection_finish():
    """Everything that has been imported stays, so the garbage collector need not look at it again."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_itemcollected(item):
    if SLOW_FIXTURES.intersection(item.fixturenames):
        item.add_marker(pytest.mark.slow)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """In parallel, the files with slow tests go first, or one process is left playing them at the end.

    Of those, the ones that need the shared server go last, since it uses CPU from the time that it starts.
    """
    if hasattr(config, "workerinput"):
        slow = {item.path for item in items if item.get_closest_marker("slow")}
        served = {item.path for item in items if "shared_server" in item.fixturenames}
        items.sort(key=lambda item: (item.path not in slow, item.path in served))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped in CI. {report.longrepr}"
    return report
