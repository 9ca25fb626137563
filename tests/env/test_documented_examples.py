"""The examples of docs/what-if.md and docs/training.md, run from an installed wheel at a small size."""

import re
import shlex
import shutil
import subprocess

import numpy as np
import pytest

from tests.support.installs import install
from tests.support.programs import ROOT
from tests.support.servers import clean_environment

pytestmark = pytest.mark.slow


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)


def runner(programs, tmp_path):
    """Gives a function that runs a line with those programs, in a folder that has only the examples."""
    folder = tmp_path / "work"
    shutil.copytree(ROOT / "examples", folder / "examples")
    (folder / "searcher.py").write_text(*blocks("training.md", "python"))
    variables = clean_environment() | {"RUGBY_DATA_DIR": str(tmp_path / "data"), "COLUMNS": "120"}
    variables |= {"PYTHONPATH": "", "DJANGO_SETTINGS_MODULE": "rugby.settings"}

    def run(line, fails=False):
        program, *arguments = shlex.split(line)
        command = [programs / program, *arguments]
        result = subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True)
        assert bool(result.returncode) == fails, result.stderr
        return result.stdout + result.stderr

    return run


def test_without_the_extra_the_rules_can_be_changed_and_a_coach_can_search(installed_wheel, tmp_path):
    run = runner(installed_wheel, tmp_path)
    assert "pip install '.[env]'" in run("python -c 'import rugby.env'", fails=True)
    assert "No module named 'numpy'" in run("python -c 'import numpy'", fails=True)

    rules, changed, plays = blocks("what-if.md", "sh")[0].splitlines()
    assert "The chance that a penalty brings a yellow card." in run(rules)
    assert re.search(r"changed +unchanged +real", run(f"{changed} --matches 2"))
    assert "Goal kicking" in run(f"{plays} --matches 1")
    rollouts = blocks("training.md", "sh")[0]
    assert "Searcher)" in run(f"{rollouts} --matches 1 --away-coach searcher:Searcher")


def test_with_the_extra_the_example_learns_to_favour_chance_over_risk_and_then_plays(wheel, tmp_path):
    assert len((ROOT / "examples/learner.py").read_text().splitlines()) < 60
    run = runner(install(wheel, tmp_path / "venv", with_env=True), tmp_path)
    required = run(
        """python -c 'import importlib.metadata as m; print(*m.requires("rugby-sevens"), sep="\\n")'"""
    )
    assert re.search(r"^pettingzoo.*; extra == .env.$", required, re.MULTILINE)
    assert not re.search(r"^(pettingzoo|gymnasium|numpy)[^;]*$", required, re.MULTILINE)

    train, play = blocks("training.md", "sh")[1].splitlines()
    run(f"{train} 100")
    for_the_chance, for_the_risk, *_ = np.load(tmp_path / "work/learner.npy")
    assert for_the_chance > 0 > for_the_risk
    assert "Learner)" in run(f"{play} --matches 2")
