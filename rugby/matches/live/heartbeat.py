"""The background jobs with which every process looks after its own sockets and rooms."""

import time
from typing import Any

from django.db.models import F, Sum

from rugby.matches import limits
from rugby.matches.live import attendance, bus, latency, sign_ins, threads
from rugby.matches.live.guarded_socket import closed_ids, drop_all, open_sockets
from rugby.matches.live.periodic import Periodic
from rugby.matches.live.protocol import Close
from rugby.matches.live.rooms import rooms
from rugby.matches.models import Match


async def report_and_catch_up() -> None:
    """Record that this process is alive, and update any room that has missed a broadcast."""
    for socket in list(open_sockets):
        await socket.keep_alive()
    closed, still_open = set(closed_ids), [socket.attendance for socket in open_sockets]
    bus.others_are_running = await threads.CLOCK.run(attendance.report, closed, still_open, latency.recent())
    closed_ids.difference_update(closed)
    if not (watched := dict(rooms)):
        return
    versions, presence = await threads.CLOCK.run(lambda: (_versions_here(), attendance.presence_here()))
    for match_id, room in watched.items():
        bus.follow(match_id)
        room.show_presence(presence.get(match_id, room.presence))
        if match_id not in versions or versions[match_id] > room.snapshot.version:
            room.refresh()


async def close_stale_sockets() -> None:
    """Close the sockets that have fallen silent, and those whose manager is no longer signed in."""
    long_ago = time.monotonic() - limits.SILENT_SECONDS
    await drop_all((socket for socket in open_sockets if socket.heard_at < long_ago), Close.NOT_READING)
    if signed_in := {socket.sign_in for socket in open_sockets if socket.sign_in}:
        ended = await threads.SOCKETS.run(sign_ins.ended, signed_in)
        await drop_all((socket for socket in open_sockets if socket.sign_in in ended), Close.SIGNED_OUT)


def signed_out(news: dict[str, Any]) -> None:
    ended = [socket for socket in open_sockets if socket.sign_in and socket.sign_in.is_ended_by(news)]
    bus.spawn(drop_all(ended, Close.SIGNED_OUT))


def _versions_here() -> dict[str, int]:
    matches = Match.objects.filter(pk__in=attendance.rooms_here()).values_list("pk")
    return dict(matches.annotate(version=F("revision") + Sum("seats__revision")))


HEARTBEAT = Periodic(report_and_catch_up, every=1)
STALE_SOCKETS = Periodic(close_stale_sockets, every=5)
