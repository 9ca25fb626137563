"""A match page without the browser: a real socket that speaks the page's side of the protocol."""

import json
import re
import secrets
from dataclasses import dataclass

import pytest
from websockets.exceptions import ConnectionClosed

_HEADING = re.compile(r'<i id="wire" hidden([^>]*)></i>')
_ATTRIBUTE = re.compile(r'data-([\w-]+)="([^"]*)"')
PATIENCE = 30  # seconds; only a failing test ever waits this long
OF_THE_MATCH = ("turn", "state", "update")


@dataclass
class Frame:
    text: str

    def __post_init__(self):
        heading = _HEADING.match(self.text)
        self.data = dict(_ATTRIBUTE.findall(heading[1]))
        self.html = self.text[heading.end() :]
        self.kind, self.code = self.data["kind"], self.data.get("code")
        self.turn, self.revision = int(self.data.get("turn", 0)), int(self.data.get("revision", 0))


class Page:
    """It has caught up with the match by the time that it is made."""

    def __init__(self, server, match, manager=None, visitor=None):
        self.match = match
        self.visitor = visitor or server.visitor()
        if manager:
            self.visitor.sign_in(manager, server)
        self.frames = []
        self.turn = self.revision = 0
        self.connect(server)

    def connect(self, server):
        self.visitor.url = server.url
        self.socket = self.visitor.socket(f"/ws/matches/{self.match.pk}/", max_queue=None, legacy=True)
        return self.sync()

    def send(self, do, **fields):
        self.socket.send(json.dumps({"do": do, **fields}))

    def call(self, code="leave", turn=None, salt=None):
        self.send("call", call=code, turn=turn or self.turn, salt=salt or secrets.token_hex(8))

    def read(self, seconds=PATIENCE):
        frame = Frame(self.socket.recv(seconds))
        if frame.kind == "receipt":
            self.send("ack", mark=frame.data["mark"])
        elif frame.kind in OF_THE_MATCH and frame.revision > self.revision:
            self.turn, self.revision = frame.turn, frame.revision
        self.frames.append(frame)
        return frame

    def expect(self, *kinds):
        """The next frame of one of these kinds."""
        while (frame := self.read()).kind not in kinds:
            pass
        return frame

    def reach(self, turn):
        while self.turn < turn:
            self.read()

    def sync(self):
        """A heartbeat, and its answer."""
        self.send("ping", revision=self.revision)
        return self.expect("pong", "state")

    def close_code(self):
        with pytest.raises(ConnectionClosed) as closed:
            self.expect()
        return closed.value.rcvd and closed.value.rcvd.code

    def close(self):
        self.socket.close()
