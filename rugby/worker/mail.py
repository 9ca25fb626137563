"""Sending mail through a server that may be slow. A task that sends mail belongs in `MAIL_QUEUE`."""

import logging
import smtplib
from typing import Any

from django.core.mail.backends import smtp

# The worker runs these beside its other tasks, since they only wait for the mail server.
MAIL_QUEUE = "mail"
_END_OF_MESSAGE = b"\r\n.\r\n"

logger = logging.getLogger(__name__)


class _Connection(smtplib.SMTP):
    """A server that has been given a whole message usually delivers it, even if its answer never comes.

    So that counts as sent. Trying again would give the reader a copy for every attempt.
    """

    _sent_whole_message = False

    def send(self, s: Any) -> None:
        self._sent_whole_message = False
        super().send(s)
        self._sent_whole_message = isinstance(s, bytes) and s.endswith(_END_OF_MESSAGE)

    def getreply(self) -> tuple[int, bytes]:
        try:
            return super().getreply()
        except smtplib.SMTPServerDisconnected:
            if not self._sent_whole_message:
                raise
            logger.warning("The mail server took a message but didn't confirm it. It won't be sent again.")
            return 250, b""


class _SslConnection(_Connection, smtplib.SMTP_SSL):
    pass


class EmailBackend(smtp.EmailBackend):
    @property
    def connection_class(self) -> type[smtplib.SMTP]:
        return _SslConnection if self.use_ssl else _Connection
