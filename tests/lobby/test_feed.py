import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from rugby.accounts.models import Manager
from rugby.matches.models import Match
from tests.lobby.helpers import end
from tests.support.programs import PATIENCE, wait_until

NO_RESULTS = '<div data-section="results">\n</div>'


def frame_with(text, socket):
    return wait_until(lambda: text in (frame := socket.recv(PATIENCE)) and frame, text)


def test_a_lobby_follows_what_happens_on_another_process(cluster):
    here, there = cluster.servers
    ann = Manager.objects.create_user("Ann")
    with (
        here.visitor().socket("/ws/lobby/") as onlooker,
        here.visitor().sign_in(ann, here).socket("/ws/lobby/") as own,
    ):
        frame_with(NO_RESULTS, onlooker)
        invitation = there.visitor().sign_in(ann, there).post("/play/friend/", {"public": "on"}).location
        listed = onlooker.recv(PATIENCE)  # the very next frame: what has not changed is not sent again
        assert f'formaction="{invitation}"' in listed
        assert "Accept" not in frame_with("View yours", own)

        address = there.visitor().post(invitation).location
        assert "Resume" not in frame_with(address, onlooker)
        frame_with("Resume", own)

        end(Match.objects.get())  # from this process, which announces nothing
        frame_with("Final score", onlooker)


def test_the_socket_answers_a_ping_and_takes_no_orders(server):
    with server.visitor().socket("/ws/home/") as socket:
        socket.send(json.dumps({"do": "concede"}))
        assert "only for watching" in frame_with('data-kind="refused"', socket)
        socket.send(json.dumps({"do": "ping"}))
        frame_with('data-kind="pong"', socket)


def test_signing_out_closes_the_socket(server):
    visitor = server.visitor().sign_in(Manager.objects.create_user("Ann"), server)
    with visitor.socket("/ws/home/") as socket:
        frame_with(NO_RESULTS, socket)
        visitor.post("/accounts/sign-out/")
        with pytest.raises(ConnectionClosed, match="4401"):
            socket.recv(PATIENCE)


@pytest.mark.parametrize("origin", [None, "null", "http://127.0.0.1:1", "http://elsewhere.test"])
def test_a_socket_from_any_other_origin_is_refused(origin, server):
    with pytest.raises(InvalidStatus, match="403"):
        server.visitor().socket("/ws/lobby/", origin=origin)
