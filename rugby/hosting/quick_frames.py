"""Short cuts through Autobahn and Twisted for the two commonest things that a websocket does.

A page sends small text messages that arrive whole, and the server answers with text that the network takes at
once. The general code for those was a fifth of a turn's CPU. Anything else still goes through it.
"""

import struct

from daphne.ws_protocol import WebSocketProtocol

# RFC 6455, section 5.2. The first byte says "text, in one frame"; the second gives the length, or says that
# the next two do. A client's frame has four more, which its text is masked with.
_WHOLE_TEXT = 0x81
_MASKED = 0x80
_TWO_BYTE_LENGTH = 126
_CLIENT_HEADER = 6


class QuickFrames(WebSocketProtocol):  # type: ignore[misc]
    def dataReceived(self, data: bytes) -> None:  # noqa: N802
        while data and self._is_between_messages() and (text := _small_text(data)) is not None:
            self.onMessage(text, isBinary=False)
            data = data[_CLIENT_HEADER + len(text) :]
        if data:
            super().dataReceived(data)

    def serverSend(self, content: str | bytes, binary: bool = False) -> None:  # noqa: N802
        if isinstance(content, str) and self._has_nothing_waiting() and (frame := _frame(content.encode())):
            # `write` alone would wait for the loop to say that there is room, as there nearly always is.
            sent = self.transport.writeSomeData(frame)
            if sent != len(frame):
                # `sent` is an exception if the line is broken, which Twisted then finds out for itself.
                self.transport.write(frame[sent:] if isinstance(sent, int) else frame)
        else:
            super().serverSend(content, binary)

    def _is_between_messages(self) -> bool:
        """And no ping of Autobahn's is unanswered: it takes any message for the answer, so must see it."""
        return self.state == self.STATE_OPEN and not (
            self.data or self.current_frame or self.inside_message or self.autoPingTimeoutCall
        )

    def _has_nothing_waiting(self) -> bool:
        line = self.transport
        return self.state == self.STATE_OPEN and line.connected and not (line.dataBuffer or line._tempDataLen)


def _small_text(data: bytes) -> bytes | None:
    """The message that `data` starts with, if that is short, all there and plain ASCII."""
    if len(data) < _CLIENT_HEADER or data[0] != _WHOLE_TEXT:
        return None
    length = data[1] - _MASKED
    if not 0 <= length < _TWO_BYTE_LENGTH or len(data) < _CLIENT_HEADER + length:
        return None
    mask = (data[2:_CLIENT_HEADER] * 32)[:length]
    masked = data[_CLIENT_HEADER : _CLIENT_HEADER + length]
    text = (int.from_bytes(masked) ^ int.from_bytes(mask)).to_bytes(length)
    return text if text.isascii() else None


def _frame(text: bytes) -> bytes | None:
    """None if its length needs more than two bytes."""
    if len(text) < _TWO_BYTE_LENGTH:
        return struct.pack("!BB", _WHOLE_TEXT, len(text)) + text
    if len(text) <= 0xFFFF:
        return struct.pack("!BBH", _WHOLE_TEXT, _TWO_BYTE_LENGTH, len(text)) + text
    return None
