"""How one process fans a match out, with sockets that only note what they are sent."""

import asyncio
from unittest import mock

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rugby.engine.team import Side
from rugby.matches.live.rooms import Room
from rugby.matches.play import queries
from rugby.matches.presentation import frames
from tests.matches.helpers import both_call, call, make_match, play_until
from tests.matches.pages import Frame

CROWD = 350


@pytest.fixture
def snapshots(ann, bob):
    """One match: before a turn, with one call in, after the turn, and after each of ten more."""
    match = make_match(ann, bob, until=both_call)
    taken = [queries.current(match.pk)]
    for manager in ann, bob:
        call(match, manager)
        taken.append(queries.current(match.pk))
    for turn in range(match.turn + 2, match.turn + 12):
        taken.append(queries.current(play_until(match, lambda state, turn=turn: state.turn == turn).pk))
    return taken


class Socket:
    def __init__(self, side, sent):
        self.side, self.sent = side, sent

    async def push(self, frame):
        self.sent.append((self, Frame(frame)))


def fan_out(first, *later):
    """What is sent to a crowd and two managers when the snapshots come with no time between them."""
    sent = []

    async def show():
        room = Room(first)
        for side in [None] * CROWD + [*Side]:
            room.audiences[side].sockets.add(Socket(side, sent))
        for snapshot in later:
            room.show(snapshot)
        await asyncio.gather(*(task for task in asyncio.all_tasks() if task is not asyncio.current_task()))

    asyncio.run(show())
    return sent


def test_a_turn_is_rendered_once_for_the_crowd_and_the_managers_have_it_first(snapshots):
    with mock.patch.object(frames, "render_turn", wraps=frames.render_turn) as render:
        sent = fan_out(snapshots[1], snapshots[2])
    assert render.call_count == 3
    assert [socket.side for socket, _ in sent] == [*Side] + [None] * CROWD


def test_a_turn_does_not_wait_for_the_crowd_to_hear_who_was_ready(snapshots):
    kinds = [frame.kind for socket, frame in fan_out(*snapshots[:3]) if socket.side is None]
    assert kinds.count("update") < kinds.count("turn") == CROWD


def test_news_that_comes_late_or_twice_is_ignored(snapshots):
    assert fan_out(snapshots[2], snapshots[1], snapshots[2]) == []


def test_a_crowd_that_falls_far_behind_skips_to_the_present(snapshots):
    sent = fan_out(*snapshots)
    received = [frame for socket, frame in sent if socket is sent[-1][0]]
    assert received[0].kind == "state"
    assert len(received) < len(snapshots) - 1
    assert received[-1].turn == snapshots[-1].match.turn


def test_a_call_takes_three_statements_and_a_turn_five(ann, bob, django_assert_max_num_queries):
    match = make_match(ann, bob, until=both_call)
    savepoints = 2
    with django_assert_max_num_queries(3 + savepoints):
        call(match, ann, turn=match.turn)
    with django_assert_max_num_queries(5 + savepoints):
        call(match, bob, turn=match.turn)


def test_on_postgresql_a_call_or_a_turn_is_one_read_and_one_write(postgres_db, new_manager):
    managers = new_manager("ann"), new_manager("bob")
    match = make_match(*managers, until=both_call)
    for manager in managers:
        with CaptureQueriesContext(connection) as sent:
            call(match, manager, turn=match.turn)
        assert [query["sql"].split()[0] for query in sent] == ["BEGIN", "SELECT", "WITH", "COMMIT"]
    assert queries.current(match.pk).last.number == match.turn
