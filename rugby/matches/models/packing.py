"""What is kept in binary columns: compressed JSON under a format version."""

import lzma
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Annotated, Any, Self, TypeVar

import msgspec
from msgspec import Meta, Raw, Struct

from rugby.engine.button_figures import ButtonFigures, FiguresByCall, whole_percent
from rugby.engine.calls import Call, Orders
from rugby.engine.events import Event, Revealed
from rugby.engine.odds import call_odds
from rugby.engine.state import State

# Slow to compress and quick to read. The window is larger than any match, and keeps the memory small.
_BUNDLE_FILTERS = [{"id": lzma.FILTER_LZMA2, "preset": 6 | lzma.PRESET_EXTREME, "dict_size": 1 << 20}]

T = TypeVar("T")

# No colon: the dice join salts with one, and two different pairs must never give the same text.
Salt = Annotated[str, Meta(pattern=r"\A[0-9A-Za-z]{1,64}\Z")]


class FormatError(ValueError):
    """Stored data is damaged, or from a format that this version can't read."""


class Figures(Struct, frozen=True, array_like=True):
    """A call's `ButtonFigures`, in the whole percents that its button showed."""

    aim: str
    chance: int
    chances: tuple[int, ...]  # against each reply

    @classmethod
    def of(cls, figures: ButtonFigures) -> Self:
        chances = tuple(map(whole_percent, figures.chances))
        return cls(figures.aim, whole_percent(figures.chance), chances)


class ShownOdds(Struct, frozen=True):
    """The odds of the attack's call against the reply it met. `Revealed.came_off` is the result."""

    aim: str  # an `Aim`, or the words that the first release stored
    numerator: int
    denominator: int
    figures: Figures | None = None  # the first release stored none

    @classmethod
    def of(cls, before: State, revealed: Revealed, shown: FiguresByCall) -> Self:
        odds = call_odds(before, revealed.call, revealed.reply)
        return cls(odds.aim, odds.chance.numerator, odds.chance.denominator, Figures.of(shown[revealed.call]))

    @property
    def chance(self) -> Fraction:
        return Fraction(self.numerator, self.denominator)


class PlayedTurn(Struct, frozen=True):
    """All that is public about a turn. The toss is turn 0, and has no odds."""

    number: int
    events: list[Event]
    odds: ShownOdds | None
    # Both as they stand after the turn. The probability is the home side's expected share.
    score: tuple[int, int]
    win_probability: float
    salts: tuple[str, str] = ("", "")  # home first; empty for a side that made no call


class Inputs(Struct, frozen=True):
    """What the sides, home first, gave the engine. Secret until the match is over, for the orders' sake."""

    calls: tuple[Call | None, Call | None] = (None, None)
    orders: tuple[Orders, Orders] = (Orders(), Orders())
    # Whose call a computer made: in its own seat, as a stand-in or as an assistant. Version 1.0.0 didn't say.
    by_computer: tuple[bool, bool] = (False, False)


class _Envelope(Struct):
    format: int
    data: Raw


@dataclass(frozen=True)
class Format:
    """One kind of stored data. Raise its version when its shape changes, and keep reading older shapes."""

    name: str
    version: int

    def pack(self, value: object, level: int = 1) -> bytes:
        return zlib.compress(self.encode(value), level)

    def encode(self, value: object) -> bytes:
        return msgspec.json.encode({"format": self.version, "data": value})

    def unpack(self, stored: bytes | memoryview, kind: type[T]) -> T:
        return self.decode(inflate(stored), kind)

    def decode(self, text: bytes, kind: type[T]) -> T:
        with _reporting_damage():
            envelope = _decoder(_Envelope).decode(text)
            if not 1 <= envelope.format <= self.version:
                raise FormatError(
                    f"This {self.name} is in format {envelope.format}; "
                    f"this version reads up to format {self.version}."
                )
            value: T = _decoder(kind).decode(envelope.data)  # type: ignore[arg-type]
        return value


MATCH = Format("match", 1)  # states, tallies, turns and scripts
REVIEW = Format("review", 1)
SQUAD = Format("squad", 1)  # a seat's, or an entrant's
SERIES = Format("series", 2)  # the second only adds fields, each with a default

pack, unpack, encode, decode = MATCH.pack, MATCH.unpack, MATCH.encode, MATCH.decode


def inflate(stored: bytes | memoryview) -> bytes:
    """The JSON of a packed value."""
    with _reporting_damage():
        return zlib.decompress(stored)


def bundle(texts: Iterable[bytes]) -> bytes:
    """The JSON of many values, a line each, compressed together. It knows nothing of what they hold."""
    return lzma.compress(b"\n".join(texts), filters=_BUNDLE_FILTERS)


def unbundle(stored: bytes | memoryview) -> list[bytes]:
    with _reporting_damage():
        return lzma.decompress(stored).split(b"\n")


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        yield
    except (zlib.error, lzma.LZMAError, msgspec.DecodeError) as error:
        raise FormatError(f"The stored data is damaged: {error}") from error


@cache
def _decoder(kind: type) -> "msgspec.json.Decoder[Any]":
    return msgspec.json.Decoder(kind)
