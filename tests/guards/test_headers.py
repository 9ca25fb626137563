import re

import pytest
from django.test import Client
from websockets.exceptions import InvalidStatus

from rugby.accounts.models import Manager
from tests.guards.site_map import BLANK, routes


def test_every_route_refuses_a_post_without_the_token(db):
    client = Client(enforce_csrf_checks=True)
    client.force_login(Manager.objects.create_superuser("Ann"), "django.contrib.auth.backends.ModelBackend")
    keys = {"<name>": "live", "<app_label>": "clubs"}
    answers = {
        route: client.post(BLANK.sub(lambda m: keys.get(m[0], "1"), route)).status_code for route in routes()
    }
    assert {route: status for route, status in answers.items() if status not in (403, 404)} == {}
    assert answers["/play/friend/"] == 403


def test_a_form_from_another_origin_is_refused_even_with_a_token(server):
    visitor = server.visitor()
    assert visitor.post("/play/friend/", Origin="http://127.0.0.1:1").status == 403
    assert not Manager.objects.exists()
    assert visitor.post("/play/friend/").status == 302


@pytest.mark.parametrize("path", ["/", "/admin/login/", "/no-such-page/"])
def test_pages_may_load_only_from_this_site_and_may_not_be_framed(path, db, client):
    response = client.get(path)
    policy = dict(part.split(maxsplit=1) for part in response["Content-Security-Policy"].split("; "))
    assert policy["default-src"] == policy["form-action"] == "'self'"
    assert policy["frame-ancestors"] == policy["object-src"] == policy["base-uri"] == "'none'"
    assert not re.search(r"unsafe|\*|http", response["Content-Security-Policy"])
    assert response["X-Content-Type-Options"] == "nosniff"


@pytest.mark.parametrize("path", ["/managers/a%00b/", "/admin/clubs/club/?q=%00"])
def test_a_null_character_in_an_address_is_refused(path, client):
    response = client.get(path)
    assert (response.status_code, response.text) == (400, "An address can't hold a null character.")


@pytest.mark.parametrize("path", ["/", "/ws/nowhere/", "/ws/matches/%00/", "/ws/%ff%0a"])
def test_a_socket_to_an_unknown_address_is_refused(path, server):
    with pytest.raises(InvalidStatus, match="403"):
        server.visitor().socket(path)
