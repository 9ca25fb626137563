"""Makes the computer's call. It thinks on a thread that no other match is waiting for."""

import asyncio
import logging

from rugby.engine.calls import LEAVE
from rugby.engine.team import Side
from rugby.matches.live.guarded_socket import OUTAGES
from rugby.matches.live.threads import in_database
from rugby.matches.play import computer_seat
from rugby.matches.play.snapshot import Snapshot

logger = logging.getLogger(__name__)


async def call(snapshot: Snapshot, side: Side) -> Snapshot | None:
    """Returns the match afterwards, or None if the call could not be stored. Its deadline then retries it."""
    match = snapshot.match
    try:
        decision = await asyncio.to_thread(computer_seat.decide, snapshot.view(side), side)
    except Exception:
        # The match must go on.
        logger.exception("Match %s, turn %d: the computer could not decide", match.pk, match.turn)
        decision = computer_seat.Decision(side, match.turn, LEAVE, snapshot.orders(side))
    try:
        return await in_database(computer_seat.submit, match.pk, decision)
    except OUTAGES as error:
        logger.warning("Match %s, turn %d: the computer's call must wait: %s", match.pk, match.turn, error)
    except Exception:
        logger.exception("Match %s, turn %d: the computer's call failed", match.pk, match.turn)
    return None
