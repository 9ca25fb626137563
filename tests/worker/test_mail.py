"""Mail servers that stop answering."""

import asyncio
from smtplib import SMTPException

import pytest
from aiosmtpd.controller import Controller
from django.core.mail import send_mail

from tests.support.programs import PATIENCE, free_port


class Silent:
    """A handler that never answers one command."""

    def __init__(self, command):
        self.mails = []
        setattr(self, f"handle_{command}", self._go_silent)

    async def _go_silent(self, server, session, envelope, *_):
        self.mails += [envelope.content] if envelope.content else []
        await asyncio.Event().wait()


@pytest.fixture
def silent_at(settings):
    def start(command):
        running.append(Controller(handler := Silent(command), "127.0.0.1", port, ready_timeout=PATIENCE))
        running[0].start()
        return handler

    running, port = [], free_port()
    settings.EMAIL_BACKEND, settings.EMAIL_TIMEOUT = "rugby.worker.mail.EmailBackend", 1
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", port
    yield start
    running[0].stop()


def test_a_message_that_was_handed_over_counts_as_sent_even_if_no_answer_comes(silent_at, caplog):
    server = silent_at("DATA")
    assert send_mail("Subject", "Text", None, ["ann@example.com"]) == len(server.mails) == 1
    assert "didn't confirm it" in caplog.text


def test_a_message_that_was_not_handed_over_fails_so_that_it_is_tried_again(silent_at):
    server = silent_at("RCPT")
    with pytest.raises(SMTPException):
        send_mail("Subject", "Text", None, ["ann@example.com"])
    assert server.mails == []
