"""Where draws come from. `docs/dice.md` describes the method, so that anyone can check a match."""

import hashlib
import hmac
from typing import Protocol

from rugby.engine.chance.contest import Contest


class Dice(Protocol):
    def draw(self, contest: Contest[str]) -> int:
        """A number from 0 to `contest.total - 1`, each equally likely."""


def seed_hash(seed: str) -> str:
    """The commitment that is public before the first call."""
    return hashlib.sha256(seed.encode()).hexdigest()


class CheckableDice:
    """One turn's dice. Draw `i` is HMAC-SHA256(seed, "turn:home salt:away salt:i") modulo the total.

    The digest is read as one big-endian number, so the modulo's bias is far too small ever to show.
    A side that made no call has an empty salt. Salts must not contain a colon.
    """

    def __init__(self, seed: str, turn: int, home_salt: str = "", away_salt: str = "") -> None:
        # Copied for each draw: `hmac.digest` would hand the interpreter to another thread every time.
        self._begun = hmac.new(seed.encode(), f"{turn}:{home_salt}:{away_salt}:".encode(), "sha256")
        self._drawn = 0

    def draw(self, contest: Contest[str]) -> int:
        message = self._begun.copy()
        message.update(str(self._drawn).encode())
        self._drawn += 1
        return int.from_bytes(message.digest()) % contest.total
