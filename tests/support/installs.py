"""The game, installed far from the checkout. Its dependencies are borrowed, so nothing is fetched."""

import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.support.made_once import made_once
from tests.support.programs import ROOT

OFFLINE = ("--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--disable-pip-version-check")
ENV_EXTRA = ("gymnasium", "numpy", "pettingzoo")


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stderr


def copy_source(source):
    for name in ("rugby", "static", "templates"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, source)
    return source


def install(package, prefix, with_env=False):
    """Into a new virtual environment. Returns the folder of its programs."""
    venv.create(prefix, symlinks=True)
    (packages,) = prefix.glob("lib/*/site-packages")
    (borrowed := prefix / "borrowed").mkdir()
    for dependency in Path(sysconfig.get_path("purelib")).iterdir():
        if with_env or not dependency.name.startswith(ENV_EXTRA):
            (borrowed / dependency.name).symlink_to(dependency)
    (packages / "borrowed.pth").write_text(str(borrowed))
    run(prefix / "bin/python", "-m", "pip", "install", *OFFLINE, "--ignore-installed", package)
    return prefix / "bin"


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    def build(folder):
        source = copy_source(folder / "source")
        run(sys.executable, "-m", "pip", "wheel", *OFFLINE, "--wheel-dir", folder, source)
        shutil.rmtree(source)

    (wheel,) = made_once(tmp_path_factory, "wheel", build).glob("*.whl")
    return wheel


@pytest.fixture(scope="session")
def installed_wheel(wheel, tmp_path_factory):
    """The folder of its programs. It is without the `env` extra."""
    return made_once(tmp_path_factory, "installed", lambda folder: install(wheel, folder)) / "bin"
