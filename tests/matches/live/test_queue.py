"""What a long queue of calls does to a process: it is slow, and nothing worse."""

import asyncio
from datetime import timedelta
from threading import Event
from unittest import mock

from django.utils import timezone

from rugby.matches.live import changes, guarded_socket, threads, timekeeper
from rugby.matches.live.guarded_socket import GuardedConsumer
from rugby.matches.live.rooms import Room, rooms
from rugby.matches.models import Match
from rugby.matches.play import commands, queries
from tests.matches.helpers import both_call, call, make_match, read
from tests.matches.pages import Frame
from tests.support.programs import PATIENCE


def test_a_flood_of_other_work_leaves_threads_for_matches(db):
    let_go = Event()

    async def flood():
        others = threads.COMPUTER, threads.SOCKETS, threads.API, threads.BACKGROUND, threads.CLOCK
        waiting = asyncio.gather(*(pool.run(let_go.wait, PATIENCE) for pool in others * 20))
        await asyncio.sleep(0)
        await threads.MATCHES.run(let_go.set)
        return await waiting

    assert all(asyncio.run(flood()))


def test_a_call_that_is_in_the_queue_at_its_deadline_counts(transactional_db, ann, bob, monkeypatch):
    match = make_match(ann, bob, until=both_call)
    call(match, ann)
    Match.objects.update(deadline=timezone.now() - timedelta(seconds=1))
    monkeypatch.setitem(rooms, match.pk, Room(queries.current(match.pk)))
    let_go = Event()

    async def queue():
        ahead = asyncio.create_task(threads.MATCHES.run(let_go.wait, PATIENCE))
        command = commands.MakeCall("leave", match.turn, "InTime")
        waiting = asyncio.create_task(changes.perform(match.pk, bob.pk, command))
        await timekeeper.run_deadlines()
        expiry = timekeeper._expiring[match.pk]
        await timekeeper.run_deadlines()  # The tick goes on meanwhile.
        let_go.set()
        await asyncio.gather(ahead, waiting, expiry)

    asyncio.run(queue())
    assert [seat.misses for seat in read(match).seats] == [0, 0]
    assert [turn.salts[1] for turn in queries.played_turns(match.pk, since=match.turn)] == ["InTime"]


async def test_a_page_whose_ping_is_stuck_behind_its_call_hears_something(monkeypatch):
    socket, stuck = GuardedConsumer(), asyncio.Event()
    socket.is_open, socket.base_send = True, mock.AsyncMock()
    socket.heard = lambda message: stuck.wait()
    monkeypatch.setattr(guarded_socket, "_KEEP_ALIVE_AFTER_SECONDS", -1)
    await socket.receive('{"do": "concede"}')
    await asyncio.sleep(0)
    await socket.keep_alive()
    socket.base_send.assert_not_awaited()
    await socket.receive('{"do": "ping"}')
    await socket.keep_alive()
    assert Frame(socket.base_send.await_args.args[0]["text"]).kind == "receipt"
    stuck.set()
    await socket._reader
