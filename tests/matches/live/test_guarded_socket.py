"""The limits on a socket, against a real server."""

import time
from contextlib import suppress
from unittest import mock

import pytest
from django.contrib.sessions.models import Session
from django.urls import reverse
from websockets.exceptions import ConnectionClosed

from rugby.accounts.models import Manager
from rugby.guards.models import Usage
from rugby.matches import limits
from rugby.matches.live import heartbeat
from rugby.matches.live.guarded_socket import GuardedConsumer
from rugby.matches.live.protocol import Close
from rugby.matches.models import Attendance
from tests.matches.pages import Frame
from tests.support.programs import PATIENCE, wait_until


def frames_until_closed(socket):
    frames = []
    with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
        while True:
            frames.append(Frame(socket.recv(PATIENCE)))
    return frames, closed.value.rcvd and closed.value.rcvd.code


def play_a_turn(game):
    game.ann.call()
    game.bob.call()
    assert game.ann.expect("turn").turn == game.match.turn + 1


@pytest.mark.parametrize("path", ["/ws/matches/nothing/", "/ws/challenges/nothing/"])
def test_a_socket_to_nothing_is_told_so(server, path):
    assert frames_until_closed(server.visitor().socket(path, legacy=True)) == ([], Close.NOT_FOUND)


def test_a_flood_is_dropped_and_the_match_goes_on(game):
    with suppress(ConnectionClosed):
        for _ in range(10 * limits.MESSAGE_BURST):
            game.fan.send("ping", revision=game.fan.revision)
    assert game.fan.close_code() == Close.TOO_MANY
    play_a_turn(game)


def test_a_client_that_does_not_read_is_dropped_and_one_that_does_is_not(game, server):
    """Each stale call earns the whole match again. Bob answers his receipts; Ann only guesses at hers."""
    stale_calls = 0
    while Attendance.objects.filter(side=0).exists():
        stale_calls += 1
        with suppress(ConnectionClosed):
            game.ann.call(turn=999)
            if stale_calls % 10 == 0:
                game.ann.send("ack", mark="guess")
        game.bob.call(turn=999)
        game.bob.expect("state")
        if stale_calls > limits.MESSAGE_BURST * 0.75:
            time.sleep(1.5 / limits.MESSAGES_A_SECOND)  # within the limit on rate, which is not under test
    frames, code = frames_until_closed(game.ann.socket)
    assert code == Close.NOT_READING
    assert limits.UNREAD_BYTES * 0.9 < sum(len(frame.text) for frame in frames) < limits.UNREAD_BYTES * 1.1
    assert game.bob.sync().kind == "pong"


async def test_a_silent_socket_is_closed(monkeypatch):
    quiet, chatty = GuardedConsumer(), GuardedConsumer()
    for socket in quiet, chatty:
        socket.is_open, socket.base_send = True, mock.AsyncMock()
    quiet.heard_at -= limits.SILENT_SECONDS + 1
    monkeypatch.setattr(heartbeat, "open_sockets", {quiet, chatty})
    await heartbeat.close_stale_sockets()
    quiet.base_send.assert_awaited_once_with({"type": "websocket.close", "code": Close.NOT_READING})
    assert chatty.is_open


def test_an_address_has_only_so_many_sockets(game, server, open_socket):
    process = Attendance.objects.first().process
    Attendance.objects.bulk_create(
        Attendance(id=number, process=process, room="elsewhere", address="127.0.0.1")
        for number in range(limits.SOCKETS - 4)
    )
    last = open_socket(server, game.match)
    path = f"/ws/matches/{game.match.pk}/"
    assert frames_until_closed(server.visitor().socket(path, legacy=True)) == ([], Close.TOO_MANY)
    open_socket(server, game.match, visitor=server.visitor(source="127.0.0.2"))
    last.close()
    wait_until(lambda: Attendance.objects.filter(address="127.0.0.1").count() < limits.SOCKETS)
    open_socket(server, game.match)


def test_a_rematch_counts_among_the_new_games_of_an_address(game):
    limits.NEW_GAMES.allows("127.0.0.1")
    Usage.objects.update(count=limits.NEW_GAMES.times)
    game.ann.send("concede")
    game.ann.send("rematch")
    assert game.ann.expect("refused").code == "too-fast"


def test_signing_out_closes_that_browsers_sockets_only(game, server, open_socket):
    phone = open_socket(server, game.match, Manager.objects.get(username="ann"))
    game.ann.visitor.post(reverse("accounts:sign_out"))
    assert game.ann.close_code() == Close.SIGNED_OUT
    phone.call()
    phone.expect("update")
    game.ann.connect(server)
    game.ann.call()
    assert game.ann.expect("refused").code == "spectator"


def test_a_suspension_or_a_lost_session_is_noticed_even_if_no_news_of_it_comes(game):
    Manager.objects.filter(username="ann").update(is_active=False)
    Session.objects.filter(pk=game.bob.visitor.cookies["sessionid"]).delete()
    assert (game.ann.close_code(), game.bob.close_code()) == (Close.SIGNED_OUT, Close.SIGNED_OUT)
    assert game.fan.sync().kind == "pong"
