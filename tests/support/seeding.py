"""A pytest plugin that gives every test a fixed seed: its own id, and `RUGBY_TEST_SEED` if that is set."""

import os
import random
import secrets
import shutil
import tempfile
from pathlib import Path

import pytest

from tests.support import entropy

_FOLDER = pytest.StashKey[Path]()

# Salts are bytes. A form's id is drawn as 32-bit words and stays random, since it must never repeat.
_BROWSER_SCRIPT = """
(() => {
  let state = %d;
  for (const letter of location.pathname) state = Math.imul(state, 31) + letter.charCodeAt(0);
  Math.random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  let salts = state ^ 0x5bd1e995;
  const nextByte = () => (salts = (Math.imul(salts, 1664525) + 1013904223) >>> 0) >>> 24;
  const real = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => {
    if (!(array instanceof Uint8Array)) return real(array);
    array.set(array.map(nextByte));
    return array;
  };
})();
"""


def browser_script():
    """JavaScript that makes a page's salts and `Math.random` follow from the test's seed."""
    return _BROWSER_SCRIPT % secrets.randbits(31)


def pytest_configure(config):
    folder = config.stash[_FOLDER] = Path(tempfile.mkdtemp(prefix="rugby-seed-"))
    config.add_cleanup(lambda: shutil.rmtree(folder, ignore_errors=True))
    shutil.copy(entropy.__file__, folder / "sitecustomize.py")
    _set_seed(config, "collection")
    entropy.install(folder)


@pytest.fixture(scope="session", autouse=True)
def seeded_subprocesses(pytestconfig):
    """Their hash seed differs from the Makefile's, so a comparison across processes still tests set order."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(pytestconfig.stash[_FOLDER]), prepend=os.pathsep)
        patch.setenv("PYTHONHASHSEED", "1")
        yield


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    _set_seed(item.config, item.nodeid)


@pytest.hookimpl(wrapper=True)
def pytest_fixture_setup(fixturedef, request):
    """A fixture that tests share has a seed of its own, so it is the same whichever of them runs first."""
    if fixturedef.scope == "function":
        return (yield)
    folder = request.config.stash[_FOLDER]
    before, state = (folder / "seed").read_text(), random.getstate()
    _set_seed(request.config, f"{request.node.nodeid}:{fixturedef.argname}")
    try:
        return (yield)
    finally:
        entropy.set_seed(folder, before)
        random.setstate(state)


def _set_seed(config, name):
    seed = f"{os.environ.get('RUGBY_TEST_SEED', '')}:{name}"
    entropy.set_seed(config.stash[_FOLDER], seed)
    random.seed(seed)
