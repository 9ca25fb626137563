"""The engine's states, kept unpacked, since every call, order and frame of a turn needs the same one.

The key is the stored bytes themselves, so a match that has moved on misses the cache and can't be given an
old state. One state may be shared by many threads, because the engine never changes a state in place.
"""

from functools import lru_cache
from weakref import WeakValueDictionary

from django.utils.functional import cached_property

from rugby.engine.button_figures import FiguresByCall, button_figures
from rugby.engine.calls import Call
from rugby.engine.legal import legal_calls
from rugby.engine.state import State
from rugby.engine.team import Side
from rugby.matches.models.packing import pack, unpack
from rugby.matches.play.calls_in_view import calls_in_view


class CachedState:
    def __init__(self, packed: bytes) -> None:
        self.packed = packed

    @cached_property
    def state(self) -> State:
        return unpack(self.packed, State)

    @cached_property
    def calls(self) -> tuple[list[Call], list[Call]]:
        return legal_calls(self.state, Side.HOME), legal_calls(self.state, Side.AWAY)

    @cached_property
    def button_figures(self) -> FiguresByCall:
        return button_figures(self.state)

    @cached_property
    def calls_in_view(self) -> list[Call]:
        return calls_in_view(self.state, self.button_figures)

    @cached_property
    def by_code(self) -> list[dict[str, Call]]:
        return [{call.code: call for call in calls} for calls in self.calls]


# Each snapshot refers to its state, so a match with open sockets stays here after the LRU cache drops it.
_in_use: WeakValueDictionary[bytes, CachedState] = WeakValueDictionary()


@lru_cache(maxsize=128)
def cached_state(packed: bytes) -> CachedState:
    return _in_use.setdefault(packed, CachedState(packed))


def pack_and_cache(state: State) -> bytes:
    """So that the process that played a turn needn't unpack what it has just packed."""
    packed = pack(state)
    cached_state(packed).state = state
    return packed
