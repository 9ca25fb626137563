"""The few places where the game reaches past the public interface of Daphne, Twisted, Channels or Django.

An upgrade can undo such a patch without an error. So the code that each one replaces or relies on is
fingerprinted here. When a test fails, read the library's new code beside ours, then copy in the new value.
"""

import hashlib
import json
import subprocess
import sys
from importlib.metadata import version
from unittest import mock

import pytest
from autobahn.exception import Disconnected

from rugby.matches.live.guarded_socket import GuardedConsumer

# An Intel Mac is held to an earlier release: see `uv.toml`.
OLD_AUTOBAHN = version("autobahn").startswith("24.")

# Ours: {theirs: its fingerprint}
PATCHES = {
    "hosting.daphne_server.BoundedRequest": {
        "daphne.http_protocol:HTTPFactory.buildProtocol": "35e878a6",
        "daphne.http_protocol:WebRequest.process": "e9babd1c",
        "daphne.http_protocol:WebRequest.gotLength": "1c389b99",
        "daphne.http_protocol:WebRequest.handleContentChunk": "6e942756",
    },
    "hosting.daphne_server.GameServer": {
        "daphne.server:Server.run": "447c6bd4",
        "daphne.server:Server.handle_reply": "9d9dbaea",
        "daphne.http_protocol:WebRequest.handle_reply": "3e14b239",
        "daphne.server:Server.listen_success": "0aa2ef7d",
        "daphne.server:Server.listen_error": "4fd283e7",
    },
    "hosting.postgresql.base.DatabaseWrapper": {
        "django.db.backends.base.base:BaseDatabaseWrapper.set_autocommit": "4e91610f",
    },
    "matches.models.prepared": {
        "django.db.models.sql.compiler:SQLCompiler.get_converters": "c6c8c1b7",
        "django.db.models.sql.subqueries:UpdateQuery.add_update_values": "b6dd3a97",
        "django.db.models.sql.subqueries:InsertQuery.insert_values": "c1a5f2f9",
    },
    "matches.play.rows.build": {
        "django.db.models.base:Model.from_db": "eba34789",
    },
    "hosting.background.start_with_daphne": {
        "daphne.cli:CommandLineInterface.run": "039cb212",
    },
    "matches.live.guarded_socket.GuardedConsumer": {
        "channels.consumer:AsyncConsumer.__call__": "e5223872",
        "channels.consumer:AsyncConsumer.dispatch": "39f34e7d",
        "channels.generic.websocket:AsyncWebsocketConsumer": "db6e60fa",
        "daphne.ws_protocol:WebSocketProtocol.serverSend": "345f2133",
        "daphne.ws_protocol:WebSocketProtocol.sendMessage": "71e24c1d" if OLD_AUTOBAHN else "048d6bcf",
    },
}


# For a process of its own: importing Daphne's server installs Twisted's reactor, which would outlast a test.
_PRINT_SOURCES = """
import daphne.server, inspect, json, pkgutil, sys
print(json.dumps({name: inspect.getsource(pkgutil.resolve_name(name)) for name in sys.argv[1:]}))
"""


@pytest.fixture(scope="module")
def sources():
    names = [name for theirs in PATCHES.values() for name in theirs]
    return json.loads(subprocess.check_output([sys.executable, "-c", _PRINT_SOURCES, *names]))


@pytest.mark.parametrize("ours", PATCHES)
def test_the_code_under_a_patch_is_as_it_was(ours, sources):
    found = {name: hashlib.sha256(sources[name].encode()).hexdigest()[:8] for name in PATCHES[ours]}
    assert found == PATCHES[ours], f"Check that rugby.{ours} still does its job."


@pytest.mark.parametrize("closing", [Disconnected(), ConnectionResetError()])
async def test_a_frame_for_a_client_that_is_leaving_is_no_error(closing, caplog):
    socket = GuardedConsumer()
    socket.is_open, socket.base_send = True, mock.AsyncMock(side_effect=closing)
    await socket.push("a frame")
    assert not socket.is_open
    assert not caplog.records
