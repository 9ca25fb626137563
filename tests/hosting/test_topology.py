"""docker-compose.yml and the Caddyfile, acted out by local processes. No Docker engine is needed."""

import json
import re
import signal
import ssl
import subprocess
import sys
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect
from twisted.web.http import HTTPFactory
from websockets.exceptions import InvalidStatus

from rugby.matches.models import Attendance, Match
from tests.support.programs import ROOT, Program, find_program, free_port, wait_until
from tests.support.servers import Server, clean_environment
from tests.support.visitors import Visitor

pytestmark = pytest.mark.slow

SECRETS = {
    "RUGBY_DOMAIN": "localhost",
    "RUGBY_SECRET_KEY": "only-for-this-test-0123456789-abcdefghijklmnopqrstuvwxyz",
    "POSTGRES_PASSWORD": "onlyforthistest",
}
HASHED = re.compile(r"\.[0-9a-f]{12}\.")
# Where the system has one, a loopback address that is not the proxy's.
VISITORS_ADDRESS = "127.0.0.2" if sys.platform == "linux" else "127.0.0.1"


def compose_config(variables):
    program = find_program(["docker-compose"], "conda install -c conda-forge docker-compose")
    command = [program, "--env-file", "/dev/null", "config", "--format", "json"]
    return subprocess.run(
        command, cwd=ROOT, env=clean_environment() | variables, capture_output=True, text=True
    )


class Caddy(Program):
    """The real Caddyfile, under global options that keep it on loopback with a certificate of its own."""

    def __init__(self, folder, port, variables):
        self._program = find_program(["caddy"], "apt install caddy, or brew install caddy")
        super().__init__(folder, port)
        self.url, self.http_port = f"https://localhost:{port}", free_port()
        self._variables = variables | dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
        self._root = folder / "caddy/pki/authorities/local/root.crt"
        options = [
            "admin off",
            "local_certs",
            "skip_install_trust",
            "default_bind 127.0.0.1",
            "grace_period 1s",
        ]
        options += [f"http_port {self.http_port}", f"https_port {port}"]
        (folder / "Caddyfile").write_text("\n".join(["{", *options, "}", (ROOT / "Caddyfile").read_text()]))

    def command(self):
        return [self._program, "run", "--config", "Caddyfile"]

    def options(self):
        return {"env": self._variables}

    def visitor(self, **options):
        tls = ssl.create_default_context(cafile=self._root)
        # The websockets client reads on one thread while it writes on another. A TLS 1.3 server sends session
        # tickets just as the request is being written, and about one handshake in 500 then hangs.
        tls.maximum_version = ssl.TLSVersion.TLSv1_2
        return Visitor(self.url, tls=tls, **options)

    def is_ready(self):
        try:
            return self.visitor().get("/healthz").status == 200
        except OSError:
            return False


@pytest.fixture(scope="module")
def services():
    result = compose_config(SECRETS)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)["services"]


@pytest.fixture(scope="module")
def shared_site(services, shared_postgres, shared_redis, tmp_path_factory):
    port, folder = free_port(), tmp_path_factory.mktemp("replicas")
    on_loopback = {
        "DJANGO_SETTINGS_MODULE": "rugby.settings",
        "RUGBY_URL": f"{services['web1']['environment']['RUGBY_URL']}:{port}",
        "DATABASE_URL": shared_postgres.start().new_database(),
        "REDIS_URL": shared_redis.start().url,
    }
    replicas = [Server(folder, **services[name]["environment"] | on_loopback) for name in ("web1", "web2")]
    upstreams = {"RUGBY_UPSTREAMS": " ".join(f"127.0.0.1:{replica.port}" for replica in replicas)}
    proxy = Caddy(tmp_path_factory.mktemp("caddy"), port, services["proxy"]["environment"] | upstreams)
    replicas[0].manage(*services["migrate"]["command"][1:])
    with ExitStack() as running:
        for program in [*replicas, proxy]:
            running.callback(program.launch().stop)
        for program in [*replicas, proxy]:
            program.start()
        yield SimpleNamespace(proxy=proxy, replicas=replicas)


@pytest.fixture
def site(shared_site):
    for replica in shared_site.replicas:
        replica.start()
    return shared_site


@pytest.mark.parametrize("name", SECRETS)
def test_compose_has_no_default_secret(name):
    result = compose_config(SECRETS | {name: ""})
    assert result.returncode != 0
    assert name in result.stderr


def test_ipv6_visitors_keep_their_own_addresses():
    config = json.loads(compose_config(SECRETS).stdout)
    assert config["networks"]["default"]["enable_ipv6"]


def test_only_the_proxy_is_published_and_migrations_come_first(services):
    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]
    assert services["proxy"]["environment"]["RUGBY_UPSTREAMS"] == "web1:8000 web2:8000"
    assert services["web1"] == services["web2"]
    assert services["web1"]["depends_on"]["migrate"]["condition"] == "service_completed_successfully"
    assert "--no-worker" in services["web1"]["command"]
    assert services["worker"]["command"] == ["rugby", "worker"]
    assert services["worker"]["environment"] == services["web1"]["environment"]
    assert services["worker"]["depends_on"]["migrate"]["condition"] == "service_completed_successfully"
    assert [volume["source"] for volume in services["postgres"]["volumes"]] == ["database"]
    assert all("test" in service["healthcheck"] for name, service in services.items() if name != "migrate")


def test_djangos_deployment_check_is_clean(site):
    assert (
        "no issues (2 silenced)"
        in site.replicas[0].manage("check", "--deploy", "--fail-level", "DEBUG").stdout
    )


def test_plain_http_answers_the_health_check_and_redirects_the_rest(
    site, services, use_database_of, start_worker
):
    use_database_of(site.replicas[0])
    check = services["worker"]["healthcheck"]["test"][2:]
    assert "No worker is running" in site.replicas[0].manage(*check, check=False).stderr
    start_worker(site.replicas[0]).manage(*check)
    plain = Visitor(f"http://localhost:{site.proxy.http_port}")
    assert plain.get("/lobby/").location == "https://localhost/lobby/"
    for visitor in (plain, Visitor(f"http://127.0.0.1:{site.proxy.http_port}"), site.replicas[0].visitor()):
        assert visitor.get("/healthz").json() == {"database": "ok", "redis": "ok", "worker": "ok"}


def test_caddy_closes_an_idle_connection_before_daphne_would(site):
    command = [site.proxy.command()[0], "adapt"]
    config = subprocess.run(
        command, cwd=site.proxy.folder, capture_output=True, text=True, **site.proxy.options()
    )
    nanoseconds = re.findall(r'"idle_timeout":(\d+)', config.stdout)
    assert len(nanoseconds) == config.stdout.count('"reverse_proxy"') > 0
    assert all(int(each) / 10**9 < HTTPFactory().timeOut for each in nanoseconds)


def test_another_host_name_is_told_the_right_one(site):
    reply = site.replicas[0].visitor().get("/")
    assert (reply.status, reply.text) == (400, f"This game is at https://localhost:{site.proxy.port}.")


def test_pages_and_cookies_are_for_https_only(site):
    visitor = site.proxy.visitor()
    assert visitor.get("/").headers["Strict-Transport-Security"] == "max-age=31536000"
    cookies = visitor.post("/quick-match/join/").headers.get_all("Set-Cookie")
    assert len(cookies) == 2
    assert all("; Secure" in cookie for cookie in cookies)


def test_static_files_are_hashed_compressed_and_cached(site):
    visitor = site.proxy.visitor()
    paths = re.findall(r'"(/static/[^"]+\.(?:css|js))"', visitor.get("/").text)
    assert len(paths) >= 5
    for path in paths:
        headers = visitor.get(path, **{"Accept-Encoding": "br, gzip"}).headers
        assert HASHED.search(path)
        assert "immutable" in headers["Cache-Control"]
        assert headers["Content-Encoding"] == "gzip"


def test_sockets_reach_both_replicas_and_count_against_the_true_address(site, use_database_of):
    use_database_of(site.replicas[0])
    visitor = site.proxy.visitor(source=VISITORS_ADDRESS, headers={"X-Forwarded-For": "192.0.2.1"})
    with visitor.socket("/ws/lobby/") as first, visitor.socket("/ws/lobby/") as second:
        assert 'data-kind="lobby"' in first.recv(60)
        assert 'data-kind="lobby"' in second.recv(60)
        here = Attendance.objects.filter(room="lobby")
        assert [attendance.address for attendance in here] == [VISITORS_ADDRESS] * 2
        assert len({attendance.process for attendance in here}) == 2


def test_a_socket_from_another_origin_is_refused(site):
    with pytest.raises(InvalidStatus, match="403"):
        site.proxy.visitor().socket("/ws/lobby/", origin=f"http://localhost:{site.proxy.port}")


def test_a_browser_plays_over_https_on_nothing_but_hashed_files(site, open_page, use_database_of):
    use_database_of(site.replicas[0])
    page, fetched = open_page(site.proxy, ignore_https_errors=True), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto("/")
    page.get_by_role("button", name="Play the computer").click()
    page.wait_for_url("/matches/*/")
    page.locator("button[name=call]:enabled").first.click()
    expect(page.locator("#score")).to_be_visible()
    wait_until(Match.objects.filter(pk=page.url.split("/")[-2], turn__gt=1).exists, "the first turn")
    assert all(url.startswith(site.proxy.url) for url in fetched)
    assert [url for url in fetched if "/static/" in url and not HASHED.search(url)] == []


@pytest.fixture
def a_match_at_each_replica(site, use_database_of):
    """For each, its two managers and its address. All of a match's sockets must reach one replica."""
    use_database_of(site.replicas[0])
    by_process = {}
    while len(by_process) < len(site.replicas):
        managers = home, away = site.proxy.visitor(), site.proxy.visitor()
        match = away.post(home.post("/play/friend/").location).location
        with ExitStack() as sockets:
            for visitor in (*managers, site.proxy.visitor()):
                assert sockets.enter_context(visitor.socket(f"/ws{match}")).recv(60)
            (process,) = {row.process for row in Attendance.objects.filter(room=match.split("/")[-2])}
        by_process[process] = managers, match
    return by_process.values()


def play_first_turn(managers, match):
    with managers[0].socket(f"/ws{match}") as first, managers[1].socket(f"/ws{match}") as second:
        for line in (first, second):
            line.send(json.dumps({"do": "call", "call": "leave", "turn": 1, "salt": "abc"}))
        return all(wait_until(lambda: 'data-turn="2"' in line.recv(60)) for line in (first, second))  # noqa: B023


def test_matches_go_on_through_the_proxy_when_a_replica_freezes(site, a_match_at_each_replica):
    site.replicas[0].process.send_signal(signal.SIGSTOP)
    try:
        assert all(play_first_turn(*each) for each in a_match_at_each_replica)
    finally:
        site.replicas[0].process.send_signal(signal.SIGCONT)


def test_matches_go_on_through_the_proxy_when_a_replica_dies(site, a_match_at_each_replica):
    site.replicas[0].kill()
    assert all(play_first_turn(*each) for each in a_match_at_each_replica)
