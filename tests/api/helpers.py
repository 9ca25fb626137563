import json
import socket
from functools import cache
from http.client import HTTPResponse

from django.test import Client

from rugby.accounts.models import Manager
from rugby.api.models import Token
from tests.support.programs import PATIENCE
from tests.support.visitors import Reply

_client = cache(Client)  # Each new one loads all the middleware.


class Program:
    """A client of the API: of a real server if it is given one, and otherwise straight to the views."""

    def __init__(self, manager=None, server=None, source="127.0.0.1"):
        self.manager, self.server, self.source = manager, server, source
        self.token = Token.objects.issue(manager)[1] if manager else None

    def get(self, path):
        return self.send("GET", path)

    def post(self, path, **body):
        return self.send("POST", path, json.dumps(body))

    def send(self, method, path, body=None):
        if self.server:
            return self.server.visitor(source=self.source).request(
                method, f"/api/v1/{path}", body, self._headers
            )
        response = _client().generic(method, f"/api/v1/{path}", body or "", headers=self._headers)
        return Reply(response.status_code, response.headers, response.content)

    def read(self, match):
        return self.get(f"matches/{match.pk}").json()

    def call(self, match, code="leave"):
        return self.post(f"matches/{match.pk}/calls", turn=self.read(match)["turn"], call=code)

    def start_waiting(self, path):
        return Waiting(self.server, f"/api/v1/{path}", self._headers, self.source)

    @property
    def _headers(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}


class Waiting:
    """A request that has been sent, and whose answer can be read later."""

    def __init__(self, server, path, headers, source):
        self.socket = socket.create_connection(("127.0.0.1", server.port), PATIENCE, (source, 0))
        lines = [
            f"GET {path} HTTP/1.1",
            "Host: 127.0.0.1",
            *(f"{name}: {text}" for name, text in headers.items()),
        ]
        self.socket.sendall("\r\n".join([*lines, "", ""]).encode())

    def answer(self):
        with self.socket, HTTPResponse(self.socket) as response:
            response.begin()
            return Reply(response.status, response.headers, response.read())


def new_bot(name="Robo", server=None, **options):
    return Program(Manager.objects.create_user(name, is_bot=True), server, **options)


def refusal(reply):
    """The status and code of a failure, which must be JSON with a sentence."""
    assert reply.headers["Content-Type"].startswith("application/json"), reply.body
    assert list(reply.json()) == ["code", "message"]
    assert reply.json()["message"].endswith(".")
    return reply.status, reply.json()["code"]
