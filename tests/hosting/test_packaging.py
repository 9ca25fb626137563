"""The game, installed and run far from the checkout. Its dependencies are borrowed, so nothing is fetched."""

import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.support.programs import ROOT, find_program, wait_until

OFFLINE = ("--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--disable-pip-version-check")
ENV_EXTRA = ("gymnasium", "numpy", "pettingzoo")


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stderr


def as_wheel(source):
    run(sys.executable, "-m", "pip", "wheel", *OFFLINE, "--wheel-dir", source.parent, source)
    (wheel,) = source.parent.glob("*.whl")
    return wheel


def as_git_url(source):
    git = find_program(["git"], "apt install git")
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    for command in (["init"], ["add", "."], ["commit", "--no-verify", "--message", "Release"]):
        run(git, *identity, *command, cwd=source)
    return f"git+{source.as_uri()}"


def install(source, packaged, with_env=False):
    """Returns its `rugby` command. The source is then deleted."""
    prefix = source.parent / "venv"
    venv.create(prefix, symlinks=True)
    (packages,) = prefix.glob("lib/*/site-packages")
    (borrowed := prefix / "borrowed").mkdir()
    for package in Path(sysconfig.get_path("purelib")).iterdir():
        if with_env or not package.name.startswith(ENV_EXTRA):
            (borrowed / package.name).symlink_to(package)
    (packages / "borrowed.pth").write_text(str(borrowed))
    run(prefix / "bin/python", "-m", "pip", "install", *OFFLINE, "--ignore-installed", packaged(source))
    shutil.rmtree(source)
    return prefix / "bin/rugby"


@pytest.fixture
def source(tmp_path):
    source = tmp_path / "source"
    for name in ("rugby", "static", "templates"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, source)
    return source


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """One user's, so that the second install finds the first one's data, as an upgrade would."""
    return tmp_path_factory.mktemp("home")


@pytest.mark.parametrize("packaged", [as_wheel, as_git_url])
def test_an_installed_copy_serves_the_game_from_the_users_data_folder(packaged, source, home, new_server):
    server = new_server(
        DJANGO_SETTINGS_MODULE="rugby.settings", RUGBY_DATA_DIR="", HOME=home, XDG_DATA_HOME="", worker=True
    )
    server.rugby = [install(source, packaged)]
    visitor = server.start().visitor()
    match = visitor.get(visitor.post("/play/computer/").location)

    assert 'id="score"' in match.text
    files = set(re.findall(r'"(/static/[^"]+)"', match.text + visitor.get("/admin/login/").text))
    assert {visitor.get(path).status for path in files} == {200}
    wait_until(lambda: visitor.get("/healthz").json()["worker"] == "ok", "the installed copy's worker")
    (database,) = home.rglob("rugby.sqlite3")
    assert database.parent.name == "rugby-sevens"
