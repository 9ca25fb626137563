"""Makes the computer's call. It thinks on a thread that no other match is waiting for."""

import asyncio
import logging
import time
from concurrent.futures import ThreadPoolExecutor

from rugby.engine.calls import LEAVE
from rugby.engine.team import Side
from rugby.matches.live import calls
from rugby.matches.live.threads import OUTAGES
from rugby.matches.play import computer_seat
from rugby.matches.play.match_view import MatchView
from rugby.matches.play.snapshot import Snapshot

# An assisted match has no manager to wait for, and would take all of the process that it could get.
# So such matches share one thread, which rests before each call.
_ASSISTED = ThreadPoolExecutor(1, "assistant")
_REST_SECONDS = 0.015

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
        return await calls.make(match.pk, decision.apply)
    except OUTAGES as error:
        logger.warning("Match %s, turn %d: the computer's call must wait: %s", match.pk, match.turn, error)
    except Exception:
        logger.exception("Match %s, turn %d: the computer's call failed", match.pk, match.turn)
    return None


async def _decide(snapshot: Snapshot, side: Side) -> computer_seat.Decision:
    view = snapshot.view(side)
    if snapshot.assisted:
        return await asyncio.get_running_loop().run_in_executor(_ASSISTED, _rest_and_decide, view, side)
    return await asyncio.to_thread(computer_seat.decide, view, side)


def _rest_and_decide(view: MatchView, side: Side) -> computer_seat.Decision:
    time.sleep(_REST_SECONDS)
    return computer_seat.decide(view, side)
