"""However a message is cut up on the line, it is heard; and a frame that must wait is sent whole."""

import json
import socket
import subprocess
import sys
import time

from websockets.frames import Frame, Opcode

from tests.support.programs import PATIENCE


def wire(text, opcode=Opcode.TEXT, fin=True):
    return Frame(opcode, text if isinstance(text, bytes) else text.encode(), fin).serialize(mask=True)


def test_messages_are_heard_in_order_however_they_arrive(game):
    ping = json.dumps({"do": "ping", "revision": game.fan.revision})
    game.fan.sync()
    line = game.fan.socket.socket
    line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    for packets, kinds in [
        ([wire(ping) + wire("{") + wire(ping)], ["pong", "refused", "pong"]),
        ([wire(ping.ljust(125)) + wire(ping.ljust(126)) + wire(ping)], ["pong"] * 3),
        (
            [wire('{"do": "ping", "é": 1}') + wire(""), wire(b"{}", Opcode.BINARY)],
            ["state", *["refused"] * 2],
        ),
        ([wire(ping[:5], fin=False), wire(ping[5:], Opcode.CONT), wire(ping)], ["pong"] * 2),
        *[([whole[:cut], whole[cut:] + whole], ["pong"] * 2) for whole in [wire(ping)] for cut in (1, 4, 9)],
    ]:
        for packet in packets:
            line.sendall(packet)
            time.sleep(0.02)  # so that the server reads each by itself
        heard = (game.fan.socket.recv(PATIENCE).split('data-kind="')[1].split('"')[0] for _ in range(20))
        answers = (kind for kind in heard if kind != "presence")
        assert [next(answers) for _ in kinds] == kinds


def test_text_that_is_not_utf8_closes_the_socket(game):
    game.fan.socket.socket.sendall(wire(b"\xff\xfe"))
    assert game.fan.close_code() in (1007, None)
    assert game.ann.sync().kind == "pong"


# For a process of its own, which may install Twisted's reactor. A line that nobody reads soon fills up.
_SEND_INTO_A_FULL_LINE = """
import daphne.server, socket, sys
from twisted.internet import reactor, tcp
from rugby.hosting.quick_frames import QuickFrames

ours, theirs = socket.socketpair()
protocol = QuickFrames()
protocol.state, protocol.transport = protocol.STATE_OPEN, tcp.Connection(ours, protocol, reactor)
protocol.transport.connected, protocol.client_addr = True, None
protocol.sendMessage = lambda text, binary: protocol.transport.write(b"<%d>" % len(text))
sent = 0
while not protocol.transport._tempDataLen:
    protocol.serverSend("x" * 50_000)
    sent += 1
got = theirs.recv(1 << 24)
protocol.serverSend("last")
protocol.transport.doWrite()
got += theirs.recv(1 << 24)
assert got == (b"\\x81\\x7e\\xc3\\x50" + b"x" * 50_000) * sent + b"<4>"
"""


def test_a_frame_that_the_network_takes_part_of_is_finished_before_the_next():
    subprocess.run([sys.executable, "-c", _SEND_INTO_A_FULL_LINE], check=True, timeout=PATIENCE)
