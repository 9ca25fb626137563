"""Makes the computer's call. It decides before the match is locked, so that no other call waits for it."""

import asyncio
import logging

from rugby.engine.calls import LEAVE
from rugby.engine.team import Side
from rugby.failures import OUTAGES
from rugby.matches.live import calls, threads
from rugby.matches.play import computer_seat
from rugby.matches.play.snapshot import Snapshot

# An assisted match has no manager to wait for, and would take all the CPU that it could get.
# So these matches queue for a short pause before each call, which caps their total rate.
_ASSISTED = asyncio.Lock()
_ASSISTED_PAUSE_SECONDS = 0.015

logger = logging.getLogger(__name__)


async def call(snapshot: Snapshot, side: Side) -> Snapshot | None:
    """Returns the match afterwards, or None if the call could not be stored. Its deadline then retries it."""
    match = snapshot.match
    try:
        decision = await _decide(snapshot, side)
    except Exception:
        # The match must go on.
        logger.exception("Match %s, turn %d: the computer could not decide", match.pk, match.turn)
        decision = computer_seat.Decision(side, match.turn, LEAVE, snapshot.orders(side))
    try:
        return await calls.store(match.pk, decision.apply)
    except OUTAGES as error:
        logger.warning("Match %s, turn %d: the computer's call must wait: %s", match.pk, match.turn, error)
    except Exception:
        logger.exception("Match %s, turn %d: the computer's call failed", match.pk, match.turn)
    return None


async def _decide(snapshot: Snapshot, side: Side) -> computer_seat.Decision:
    if snapshot.assisted:
        async with _ASSISTED:
            await asyncio.sleep(_ASSISTED_PAUSE_SECONDS)
    return await threads.COMPUTER.run(computer_seat.decide, snapshot.view(side), side)
