"""The suite's own fixed seeds."""

import os
import random
import secrets
import subprocess
import sys

import pytest

from rugby.matches.play.starting import new_seed
from tests.support import seeding
from tests.support.programs import ROOT

DRAW = """
import random, secrets
__name__ = "{caller}"
print(secrets.token_hex(8), secrets.choice(range(10**9)), random.Random().random())
"""


def draws_of_two_processes(folder, seed, caller="rugby.anything"):
    folder.mkdir()
    (folder / "sitecustomize.py").write_bytes((ROOT / "tests/support/entropy.py").read_bytes())
    (folder / "seed").write_text(seed)
    command, environment = [sys.executable, "-c", DRAW.format(caller=caller)], {"PYTHONPATH": str(folder)}
    return [subprocess.check_output(command, env=os.environ | environment).split() for _ in range(2)]


def test_a_seed_gives_the_same_draws_and_no_process_repeats_another(tmp_path):
    first, second = draws_of_two_processes(tmp_path / "a", "one")
    assert draws_of_two_processes(tmp_path / "b", "one") == [first, second]
    others = draws_of_two_processes(tmp_path / "c", "two")
    assert len({*first, *second, *others[0], *others[1]}) == 12


def test_a_library_keeps_real_randomness(tmp_path):
    runs = [draws_of_two_processes(tmp_path / name, "one", "django.utils.crypto")[0] for name in "ab"]
    assert not set(runs[0]) & set(runs[1])


def test_the_games_dice_follow_from_the_tests_id(request):
    seed = f"{os.environ.get('RUGBY_TEST_SEED', '')}:{request.node.nodeid}"
    secrets.token_hex(8)  # A draw by another function changes nothing.
    assert new_seed() == random.Random(f"{seed}:{new_seed.__module__}:new_seed:1").randbytes(32).hex()


@pytest.mark.parametrize("expression", ["crypto.getRandomValues(new Uint8Array(8)).join()", "Math.random()"])
def test_a_page_draws_the_same_each_time_it_loads(browser, expression):
    with browser.new_context() as context:
        context.add_init_script(seeding.browser_script())
        draws = []
        for page in (context.new_page(), context.new_page()):
            draws.append([page.evaluate(expression) for _ in range(2)])
    assert draws[0] == draws[1]
    assert draws[0][0] != draws[0][1]
