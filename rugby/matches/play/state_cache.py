"""The states of the matches in play: every call, order and frame of a turn reads the same one."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from rugby.engine.calls import Call
from rugby.engine.legal import legal_calls
from rugby.engine.state import State
from rugby.engine.team import Side
from rugby.matches.models.packing import pack, unpack


@dataclass(frozen=True)
class Unpacked:
    """It is found by its stored bytes, so it can't be stale. The engine never changes a state in place."""

    packed: bytes
    _known: State | None = field(default=None, compare=False)

    @cached_property
    def state(self) -> State:
        return self._known or unpack(self.packed, State)

    @cached_property
    def calls(self) -> tuple[list[Call], list[Call]]:
        return legal_calls(self.state, Side.HOME), legal_calls(self.state, Side.AWAY)


def unpacked(packed: bytes) -> Unpacked:
    return _first_of(Unpacked(packed))


def pack_and_keep(state: State) -> bytes:
    """The process that played a turn has no need to unpack what it has just packed."""
    return _first_of(Unpacked(pack(state), state)).packed


@lru_cache(maxsize=512)
def _first_of(equal: Unpacked) -> Unpacked:
    return equal
