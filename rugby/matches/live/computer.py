"""Has the computer answer as soon as it owes a call, on a thread that no other match is waiting for."""

import asyncio
import logging

from rugby.engine.calls import LEAVE
from rugby.matches.live import bus
from rugby.matches.live.guarded_socket import OUTAGES
from rugby.matches.live.threads import in_database
from rugby.matches.play import computer_seat
from rugby.matches.play.snapshot import Snapshot

logger = logging.getLogger(__name__)
_thinking: set[tuple[str, int]] = set()


def prompt(snapshot: Snapshot) -> None:
    question = (snapshot.match.pk, snapshot.match.turn)
    if snapshot.match.computer_deadline and question not in _thinking:
        _thinking.add(question)
        bus.spawn(answer(snapshot)).add_done_callback(lambda _: _thinking.discard(question))


async def answer(snapshot: Snapshot) -> None:
    match = snapshot.match
    if (side := snapshot.computer_to_call()) is None:
        return
    try:
        decision = await asyncio.to_thread(computer_seat.decide, snapshot.view(side), side)
    except Exception:
        # The match must go on.
        logger.exception("Match %s, turn %d: the computer could not decide", match.pk, match.turn)
        decision = computer_seat.Decision(side, match.turn, LEAVE, snapshot.orders(side))
    try:
        await in_database(computer_seat.submit, match.pk, decision)
    except OUTAGES as error:
        logger.warning("Match %s, turn %d: the computer's call must wait: %s", match.pk, match.turn, error)
    except Exception:
        logger.exception("Match %s, turn %d: the computer's call failed", match.pk, match.turn)
