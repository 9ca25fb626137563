"""Situations that were chosen in advance, for a day that the worker has not prepared.

`bench/daily.py --write-fallbacks` writes the file. It holds no secret: each day's dice are drawn afresh.
"""

from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from pathlib import Path

import msgspec
from msgspec import Struct

from rugby.coaching import replayable_match
from rugby.practice.daily.situations import Candidate, Objective, candidate

_FILE = Path(__file__).with_name("fallbacks.jsonl")


class Entry(Struct, frozen=True):
    objective: Objective
    seed: str
    digest: str  # of its opening, by which a test notices that the rules or the coaches have changed


def entry_of(chosen: Candidate) -> Entry:
    states, turns = zip(*replayable_match.replay(chosen.opening.setup, chosen.opening.script), strict=True)
    return Entry(chosen.objective, chosen.seed, replayable_match.digest(states, turns))


def entries() -> list[Entry]:
    return msgspec.json.Decoder(Entry).decode_lines(_FILE.read_bytes())


def write(chosen: Iterable[Candidate]) -> None:
    _FILE.write_bytes(msgspec.json.Encoder().encode_lines(map(entry_of, chosen)))


@lru_cache(maxsize=16)
def fallback_for(day: date) -> Candidate:
    stored = entries()
    entry = stored[day.toordinal() % len(stored)]
    found = candidate(entry.objective, entry.seed)
    assert found is not None
    return found
