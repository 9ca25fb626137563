"""The game, installed and run far from the checkout."""

import re
import shutil

import pytest

from tests.support.installs import copy_source, install, run
from tests.support.programs import find_program, wait_until


@pytest.fixture
def installed_from_git(tmp_path):
    git, source = find_program(["git"], "apt install git"), copy_source(tmp_path / "source")
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    for command in (["init"], ["add", "."], ["commit", "--no-verify", "--message", "Release"]):
        run(git, *identity, *command, cwd=source)
    programs = install(f"git+{source.as_uri()}", tmp_path / "venv")
    shutil.rmtree(source)
    return programs


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """One user's, so that the second install finds the first one's data, as an upgrade would."""
    return tmp_path_factory.mktemp("home")


@pytest.mark.parametrize("installed", ["installed_wheel", "installed_from_git"])
def test_an_installed_copy_serves_the_game_from_the_users_data_folder(installed, home, new_server, request):
    server = new_server(
        DJANGO_SETTINGS_MODULE="rugby.settings", RUGBY_DATA_DIR="", HOME=home, XDG_DATA_HOME="", worker=True
    )
    server.rugby = [request.getfixturevalue(installed) / "rugby"]
    visitor = server.start().visitor()
    match = visitor.get(visitor.post("/play/computer/").location)

    assert 'id="score"' in match.text
    files = set(re.findall(r'"(/static/[^"]+)"', match.text + visitor.get("/admin/login/").text))
    assert {visitor.get(path).status for path in files} == {200}
    wait_until(lambda: visitor.get("/healthz").json()["worker"] == "ok", "the installed copy's worker")
    (database,) = home.rglob("rugby.sqlite3")
    assert database.parent.name == "rugby-sevens"
