"""A visitor without a browser: cookies, forms and websockets, for tests that need many or quick ones."""

import http.client
import json
import socket
from dataclasses import dataclass
from http.cookies import SimpleCookie
from importlib import import_module
from urllib.parse import urlencode, urlsplit

from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.test import override_settings
from django.utils.crypto import get_random_string
from websockets.sync.client import connect

from tests.support.programs import PATIENCE


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode()

    @property
    def location(self):
        return self.headers["Location"]

    def json(self):
        return json.loads(self.body)


class Visitor:
    """Redirects are not followed. Set `url` to take the same cookies to another process."""

    def __init__(self, url, headers=(), tls=None, source="127.0.0.1"):
        self.url = url
        self.headers = dict(headers)
        self.cookies = {settings.CSRF_COOKIE_NAME: get_random_string(32)}
        self._tls = tls
        self._source = source

    def sign_in(self, manager, server):
        self.cookies[settings.SESSION_COOKIE_NAME] = session_key(manager, server)
        return self

    def get(self, path, **headers):
        return self.request("GET", path, None, headers)

    def post(self, path, data=(), **headers):
        form = {"csrfmiddlewaretoken": self.cookies[settings.CSRF_COOKIE_NAME]} | dict(data)
        headers = {"Content-Type": "application/x-www-form-urlencoded", "Origin": self.url} | headers
        return self.request("POST", path, urlencode(form, doseq=True), headers)

    def request(self, method, path, body, headers):
        connection = http.client.HTTPConnection(urlsplit(self.url).netloc)
        connection.sock = self._dial()
        if self._tls:
            connection.sock = self._tls.wrap_socket(connection.sock, server_hostname=connection.host)
        try:
            connection.request(method, path, body, self._headers() | headers)
            response = connection.getresponse()
            reply = Reply(response.status, response.headers, response.read())
        finally:
            connection.close()
        for line in reply.headers.get_all("Set-Cookie", ()):
            self.cookies |= {name: morsel.value for name, morsel in SimpleCookie(line).items()}
        return reply

    def socket(self, path, **options):
        """An open `websockets.sync` connection, with this visitor's cookies and the site's origin."""
        defaults = {"origin": self.url, "additional_headers": self._headers(), "open_timeout": PATIENCE}
        address = "ws" + self.url.removeprefix("http") + path
        return connect(address, sock=self._dial(), ssl=self._tls, **(defaults | options))

    def _dial(self):
        return socket.create_connection(("127.0.0.1", urlsplit(self.url).port), PATIENCE, (self._source, 0))

    def _headers(self):
        return self.headers | {"Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items())}


def session_key(manager, server):
    """Sign a manager in to a server whose database the ORM is pointed at."""
    key = server.variables.get("RUGBY_SECRET_KEY") or (server.folder / "secret-key").read_text()
    with override_settings(SECRET_KEY=key):
        session = import_module(settings.SESSION_ENGINE).SessionStore()
        session[SESSION_KEY] = str(manager.pk)
        session[BACKEND_SESSION_KEY] = "django.contrib.auth.backends.ModelBackend"
        session[HASH_SESSION_KEY] = manager.get_session_auth_hash()
        session.save()
    return session.session_key
