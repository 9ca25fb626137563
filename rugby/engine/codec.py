"""States and events to and from JSON, under a format version."""

from typing import TypeVar

import msgspec
from msgspec import Raw, Struct

from rugby.engine.events import Event
from rugby.engine.state import State

FORMAT_VERSION = 1

T = TypeVar("T")


class FormatError(ValueError):
    """Stored data is damaged, or from a format that this version can't read."""


class _Stored(Struct):
    format: int
    data: Raw


def dump(value: State | list[Event]) -> bytes:
    return msgspec.json.encode({"format": FORMAT_VERSION, "data": value})


def load_state(stored: bytes) -> State:
    return _load(stored, _STATE)


def load_events(stored: bytes) -> list[Event]:
    return _load(stored, _EVENTS)


_STATE = msgspec.json.Decoder(State)
_EVENTS = msgspec.json.Decoder(list[Event])


def _load(stored: bytes, decoder: "msgspec.json.Decoder[T]") -> T:
    try:
        envelope = msgspec.json.decode(stored, type=_Stored)
        if envelope.format != FORMAT_VERSION:
            raise FormatError(
                f"This is format {envelope.format}; this version reads format {FORMAT_VERSION}."
            )
        return decoder.decode(envelope.data)
    except msgspec.DecodeError as error:
        raise FormatError(f"The stored match is damaged: {error}") from error
