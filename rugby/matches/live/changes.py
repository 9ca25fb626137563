"""What follows the commit of a change to a match.

A change that never gets here is only late: every process compares its rooms with the database each second,
and the computer's call has a stored deadline.
"""

from django.db import transaction

from rugby import hooks
from rugby.matches.live import bus, calls, computer
from rugby.matches.live.rooms import rooms
from rugby.matches.play import commands
from rugby.matches.play.snapshot import Snapshot

# The calls that this process is working out for the computer: match, turn and side.
_thinking: set[tuple[str, int, int]] = set()


async def perform(match_id: str, manager_id: int | None, command: commands.Command) -> Snapshot:
    """Carry out a manager's command and show what comes of it. It may raise `RefusedError`."""
    snapshot = await calls.store(match_id, commands.as_change(manager_id, command))
    after_commit(snapshot)
    return snapshot


def after_commit(snapshot: Snapshot) -> None:
    """Show the change to the pages here, tell the other processes, and have the computer answer.

    It runs on the event loop. Code on a thread, such as a view, calls `announce`.
    """
    if room := rooms.get(snapshot.match.pk):
        room.show(snapshot)
    hooks.broadcasts.match_changed_here(snapshot)
    if bus.others_are_running:
        bus.publish("match", snapshot.match.pk, match=snapshot.match.pk, version=snapshot.version)
    prompt_computer(snapshot)


def announce(snapshot: Snapshot) -> None:
    """Have the event loop run `after_commit` once this thread's transaction, if it has one, is committed."""
    transaction.on_commit(lambda: bus.on_loop(after_commit, snapshot))


def prompt_computer(snapshot: Snapshot) -> None:
    """If the computer's call is due, make it in the background. That is a change like any other."""
    if (side := snapshot.computer_to_call()) is None or snapshot.waits_for_spectators():
        return
    call = (snapshot.match.pk, snapshot.match.turn, side)

    async def answer() -> None:
        try:
            if changed := await computer.call(snapshot, side):
                after_commit(changed)
        finally:
            _thinking.discard(call)

    if call not in _thinking:
        _thinking.add(call)
        bus.spawn(answer())
