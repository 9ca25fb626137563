"""`rugby bot` against a real server, and the example in docs/bots.md from an installed wheel."""

import re
import shlex
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from http.server import BaseHTTPRequestHandler, HTTPServer
from io import BytesIO, StringIO
from textwrap import dedent
from unittest import mock
from urllib.error import HTTPError

import pytest
from django.core.management import CommandError, call_command

from rugby.accounts.models import Manager
from rugby.api.bot import client, session
from rugby.competitions import organiser
from rugby.matches.models import Challenge, Match, Terms, stored_turns
from tests.api.helpers import Program, new_bot
from tests.competitions.evenings import gathered
from tests.matches.helpers import both_call, make_match
from tests.support.programs import PATIENCE, ROOT, free_port, wait_until
from tests.support.servers import clean_environment

PAGE = (ROOT / "docs/bots.md").read_text()
EXAMPLE, WITH_ORDERS = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


def documented(command):
    """Its arguments, as the page first gives them."""
    return shlex.split(re.search(rf"rugby ({command} [^)\n`]*)", PAGE.partition("## Write a coach")[2])[1])


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The current one, with the page's coaches in it."""
    folder = tmp_path / "work"
    folder.mkdir()
    (folder / "mybot.py").write_text(EXAMPLE)
    (folder / "fresh.py").write_text(WITH_ORDERS)
    (folder / "broken.py").write_text("class Bot:\n    def call(self, view): return 'fly'")
    monkeypatch.chdir(folder)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    return folder


def run_bot(program, *arguments, coach="fresh:Fresh"):
    out = StringIO()
    call_command(
        "bot", program.server.url, "--token", program.token, "--coach", coach, *arguments, stdout=out
    )
    return out.getvalue()


@pytest.fixture
def in_background():
    pool = ThreadPoolExecutor()
    yield pool.submit
    pool.shutdown(wait=False)


def test_the_example_beats_the_easy_computer_offline_and_plays_on_through_a_restart(
    installed_wheel, folder, migrated_server, use_database_of, tmp_path
):
    assert len(EXAMPLE.splitlines()) <= 20
    rugby, home = installed_wheel / "rugby", tmp_path / "home"
    server = migrated_server(DJANGO_SETTINGS_MODULE="rugby.settings")
    server.rugby = [rugby]

    table = server.manage(*documented("simulate"), "--matches", 12, "--jobs", 2, cwd=folder).stdout
    assert float(re.search(r"([\d.]+)% +±", table)[1]) > 50

    use_database_of(server.start())
    token = server.manage(*documented("token")).stdout.strip()
    arguments = [server.url if part.startswith("http") else part for part in documented("bot")]
    variables = clean_environment() | {"HOME": str(home), "XDG_DATA_HOME": "", "RUGBY_TOKEN": token}
    bot = subprocess.Popen([rugby, *arguments], env=variables, stdout=subprocess.PIPE, text=True)
    try:
        wait_until(lambda: Match.objects.filter(turn__gt=5).exists(), "the match to get going")
        server.kill()
        assert not Match.objects.get().over
        server.start()
        printed, _ = bot.communicate(timeout=PATIENCE)
    finally:
        bot.kill()
    match = Match.objects.get()
    assert (bot.returncode, match.ending, match.away.computer) == (0, "full-time", "easy")
    assert "The server is back.\n" in printed
    assert printed.endswith(f" {match.home_score}-{match.away_score} against Computer (easy).\n")
    assert not home.exists()


def test_a_trained_policy_plays_online_sees_the_last_turn_and_is_told_the_result(server, folder):
    (folder / "policy.py").write_text(
        dedent("""
            from rugby.env import PolicyCoach
            told = []
            class Last(PolicyCoach):
                def act(self, observation): return observation["action_mask"].nonzero()[0][-1]
                def match_ended(self, view, result): told.append((view, result))
        """)
    )
    run_bot(new_bot("Robo", server), "--level", "easy", "--length", "short", coach="policy:Last")
    match, ((view, result),) = Match.objects.get(), sys.modules["policy"].told
    assert (view.score, view.last_turn.events[-1]) == ((match.home_score, match.away_score), "FullTime")
    assert result == {0: "won", 1: "lost", None: "drawn"}[match.winner]
    assert "drop-back" in match.state.teams[0].habits["ball-in-hand"]


def test_two_bots_meet_through_the_lobby_and_give_their_orders(server, folder, in_background):
    robo, tin = new_bot("Robo", server), new_bot("Tin", server)
    host = in_background(run_bot, robo, "--lobby", "--rated", "--length", "short", "--matches", "1")
    link = server.url + wait_until(Challenge.objects.first, "the challenge").get_absolute_url()
    (folder / "keen.py").write_text(WITH_ORDERS.replace("> 60", "> 5"))
    printed = [run_bot(tin, "--join", link, coach="keen:Fresh"), host.result(PATIENCE)]

    match = Match.objects.get()
    assert (match.ending, match.rated, match.length) == ("full-time", True, "short")
    assert f"{match.away_score}-{match.home_score} against Robo (bot)" in printed[0]
    assert f"Waiting for a rival: {link}" in printed[1]
    assert any(turn.inputs.orders[1].replacements for turn in stored_turns(match.pk))


def test_a_bot_plays_a_match_that_begins_while_it_is_in_another(server, folder, in_background):
    robo, ann = new_bot("Robo", server), Manager.objects.create_user("Ann")
    first = make_match(robo.manager, ann, Terms(pace=120), until=both_call)
    running = in_background(run_bot, robo, "--matches", "1")
    called = robo.manager.seats.exclude(call="")
    wait_until(called.filter(match=first).exists, "the bot's call in its first match")
    second = make_match(robo.manager, ann, Terms(pace=120), until=both_call)
    wait_until(called.filter(match=second).exists, "the bot's call in its second match")
    for match in (first, second):
        robo.post(f"matches/{match.pk}/concede")
    assert running.result(PATIENCE).count("against Ann") == 2


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_bot_offers_only_its_own_terms_and_withdraws_them_when_stopped(server, folder, stop):
    robo = new_bot("Robo", server)
    robo.post("challenges", rated=True)  # as a run that was killed leaves it
    by_link = robo.post("challenges", public=False).json()["id"]
    command = [sys.executable, "-m", "rugby", "bot", server.url, "--coach", "mybot:Bot"]
    dead_proxy = {"http_proxy": f"http://127.0.0.1:{free_port()}", "no_proxy": "", "NO_PROXY": ""}
    variables = clean_environment() | dead_proxy | {"RUGBY_TOKEN": robo.token, "PYTHONPATH": str(ROOT)}
    with subprocess.Popen(
        [*command, "--lobby", "--length", "short"],
        env=variables,
        stdout=subprocess.PIPE,
        text=True,
    ) as bot:
        try:
            assert "Waiting for a rival" in bot.stdout.readline()
            listed = Challenge.objects.open().filter(public=True)
            assert list(listed.values_list("rated", "length")) == [(False, "short")]
            bot.send_signal(stop)
            assert bot.wait(PATIENCE) == 128 + stop
        finally:
            bot.kill()
    assert [challenge.pk for challenge in Challenge.objects.open()] == [by_link]


def test_a_site_that_redirects_to_https_is_named(folder, in_background):
    class Redirect(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(301)
            self.send_header("Location", f"{secure}{self.path}")
            self.end_headers()

    secure = f"https://127.0.0.1:{free_port()}"
    with HTTPServer(("127.0.0.1", 0), Redirect) as site:
        in_background(site.handle_request)
        with pytest.raises(CommandError, match=f"redirects to {secure}. Give that address"):
            call_command("bot", f"http://127.0.0.1:{site.server_port}", "--token=a", "--coach=mybot:Bot")


def test_a_bot_sees_a_tournament_through(server, folder, in_background):
    robo, ann = new_bot("Robo", server), Manager.objects.create_user("Ann")
    tournament = gathered(ann, allows_bots=True, shape="knock-out")
    running = in_background(run_bot, robo, "--join", f"{server.url}/competitions/{tournament.pk}/")
    entrant = wait_until(tournament.entrants.first, "the bot to join")
    organiser.start(tournament.pk, ann)
    printed = running.result(2 * PATIENCE)

    entrant.refresh_from_db()
    assert printed.endswith(f"Friday Sevens is over: place {entrant.place} of 4.\n")
    seats = robo.manager.seats.all()
    assert printed.count("Playing") == len(seats) > 0
    assert all(seat.has_called for seat in seats)


def test_a_full_server_is_mentioned_once_and_never_said_to_be_back(monkeypatch):
    starts = iter([False, False, True, False, True])

    def answer(request, timeout):
        if request.data and not next(starts):
            body = BytesIO(b'{"code": "full", "message": "It is full."}')
            raise HTTPError(request.full_url, 503, "", {"Retry-After": "0"}, body)
        return nullcontext(mock.Mock(url=request.full_url, read=lambda: b"{}"))

    said = []
    bot = client.Client("http://127.0.0.1", "token", said.append)
    monkeypatch.setattr(bot._opener, "open", answer)
    for _ in range(5):
        bot.ask("me")
        try:
            bot.ask_once("matches", {})
        except client.UnreachableError as error:
            bot.wait_out(error)
    assert said == ["It is full. This bot will wait, and carry on by itself."] * 2


def test_a_mistake_gets_one_line(server, folder, monkeypatch):
    monkeypatch.setattr(session, "_TRIES_AT_FIRST", 1)
    robo, person = new_bot("Robo", server), Program(Manager.objects.create_user("Ann"), server)
    for arguments, says in {
        ("--token", "nonsense"): "That token is mistyped",
        ("--token", "two\nlines"): "That isn't a token",
        ("--token", person.token): "Ann is a person's account",
        ("--coach", "mybot"): "package.module:Class",
        ("--club", "Nobody"): "club: 'Nobody' is no club",
        ("--join", "nowhere"): "--join takes the link",
        ("--join", "/challenges/gone/"): "There is no challenge 'gone'",
        ("--rated",): "only with --lobby",
        ("--matches", "0"): "1 or more",
        ("--coach", "broken:Bot"): r"Match \w+, turn \d+: broken:Bot called 'fly', which isn't on offer",
    }.items():
        with pytest.raises(CommandError, match=rf"\A.*{says}.*\Z"):
            run_bot(robo, *arguments)
    for url, says in {
        "127.0.0.1:80": "isn't an address",
        f"http://127.0.0.1:{free_port()}": "Can't reach",
    }.items():
        with pytest.raises(CommandError, match=says):
            call_command("bot", url, "--token", robo.token, "--coach", "mybot:Bot")
