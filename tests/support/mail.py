"""A real mail server on loopback."""

import email
import email.policy
import re
from types import SimpleNamespace

import pytest
from aiosmtpd.controller import Controller

from tests.support.programs import PATIENCE, free_port


@pytest.fixture
def smtp(settings):
    """While `refusing`, it answers as a spam filter might, quoting the link."""
    server = SimpleNamespace(port=free_port(), refusing=False, links=[], mails=[])

    async def take_mail(_server, _session, envelope):
        mail = email.message_from_bytes(envelope.content, policy=email.policy.default)
        server.links.append(re.search(r"http://\S+", mail.get_content())[0])
        if server.refusing:
            return f"451 Suspicious link: {server.links[-1]}"
        server.mails.append(mail)
        return "250 OK"

    handler = SimpleNamespace(handle_DATA=take_mail)
    controller = Controller(handler, "127.0.0.1", server.port, ready_timeout=PATIENCE)
    controller.start()
    settings.EMAIL_ENABLED, settings.EMAIL_BACKEND = True, "rugby.worker.mail.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
    yield server
    controller.stop()
