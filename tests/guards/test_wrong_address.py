"""A game that is reached at an address that its settings don't give it names the setting."""

import pytest
from django.test import Client
from websockets.exceptions import InvalidStatus

from rugby.guards import origin


@pytest.fixture(autouse=True)
def _room_in_the_log():
    origin._log_lines.used = 0


def post(**headers):
    return Client(enforce_csrf_checks=True, headers=headers).post("/play/computer/")


@pytest.mark.parametrize(
    "headers", [{"Host": "rugby.example"}, {"Host": "127.0.0.1:8000", "Sec-Fetch-Site": "same-origin"}]
)
def test_a_form_behind_an_https_proxy_with_no_settings(db, caplog, headers):
    response = post(Origin="https://rugby.example", **headers)
    assert response.status_code == 403
    for told in (response.text, caplog.text):
        assert "RUGBY_URL=https://rugby.example RUGBY_PROXIES=1" in told
    assert "cookies" not in response.text


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.example"},
        {"Origin": "https://rugby.example:444", "Sec-Fetch-Site": "same-site"},
        {"Origin": "null", "Sec-Fetch-Site": "same-origin"},
    ],
)
def test_another_sites_address_is_never_suggested(db, caplog, headers):
    assert "RUGBY_URL" not in post(Host="rugby.example", **headers).text + caplog.text


@pytest.mark.parametrize(
    ("url", "host", "warned"),
    [
        ("", "rugby.example:8000", False),
        ("http://rugby.example:8000", "rugby.example:8000", False),
        ("http://rugby.example:8000", "rugby.example", False),
        ("http://rugby.example", "rugby.example:80", False),
        ("http://rugby.example:9000", "rugby.example:8000", True),
    ],
)
def test_a_page_warns_only_of_a_port_that_is_wrong(db, client, settings, url, host, warned):
    settings.PUBLIC_ORIGIN = url
    assert ("RUGBY_URL" in client.get("/", headers={"Host": host}).text) == warned


def test_a_port_that_is_missing_from_the_setting(migrated_server):
    server = migrated_server(RUGBY_URL="http://127.0.0.1").start()
    assert f"RUGBY_URL={server.url}<" in server.visitor().get("/").text
    with pytest.raises(InvalidStatus, match="403"):
        server.visitor().socket("/ws/lobby/")
    assert f"set RUGBY_URL={server.url}\n" in server.log
