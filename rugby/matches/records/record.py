"""A finished match as one file, with all that it takes to play it again. `docs/records.md` has the format."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from rugby.engine.calls import Call, Orders
from rugby.engine.chance.reasons import Reason
from rugby.engine.dice import seed_hash
from rugby.engine.events import Event, with_reasons
from rugby.engine.rules.edition import Length
from rugby.engine.squad import Squad
from rugby.engine.team import Side
from rugby.matches.models import Match, stored_turns
from rugby.matches.presentation.words.contests import reason_words

RECORD_FORMAT = 1


class RecordedSide(Struct, frozen=True):
    manager: str
    squad: Squad


class RecordedTurn(Struct, frozen=True):
    number: int
    calls: tuple[Call | None, Call | None]
    salts: tuple[str, str]
    orders: tuple[Orders, Orders]
    events: list[Event]


class EarlierSeed(Struct, frozen=True):
    """For a match that started from a position: the seed of turns that it has copies of."""

    match: str  # empty for a lesson's or a challenge's opening, which is no stored match
    seed: str
    before_turn: int


class Record(Struct, frozen=True):
    format: int
    match: str
    rules_version: int  # the edition
    rules_changed: bool  # always false: a match ends under the edition that it began with
    seed: str
    seed_hash: str
    knock_out: bool
    ending: str
    winner: Side | None
    score: tuple[int, int]
    sides: tuple[RecordedSide, RecordedSide]
    turns: list[RecordedTurn]
    length: Length = Length.FULL
    earlier_seeds: list[EarlierSeed] = []  # the earliest first

    def seed_for(self, turn: int) -> str:
        return next((earlier.seed for earlier in self.earlier_seeds if turn < earlier.before_turn), self.seed)

    @property
    def first_turn(self) -> int:
        """The first turn that was rolled from the match's own seed."""
        return max((earlier.before_turn for earlier in self.earlier_seeds), default=0)


def record_of(match: Match) -> Record:
    if not match.over:
        raise ValueError("A live match has no record: it would give away the seed.")
    turns = []
    for turn in stored_turns(match.pk):
        played, inputs = turn.played, turn.inputs
        turns.append(RecordedTurn(turn.number, inputs.calls, played.salts, inputs.orders, played.events))
    home, away = (RecordedSide(seat.manager_name, seat.squad) for seat in match.seats.all())
    return Record(
        format=RECORD_FORMAT,
        match=match.pk,
        rules_version=match.rules_version,
        rules_changed=False,
        seed=match.seed,
        seed_hash=seed_hash(match.seed),
        knock_out=match.knock_out,
        ending=match.ending,
        winner=None if match.winner is None else Side(match.winner),
        score=(match.home_score, match.away_score),
        sides=(home, away),
        turns=turns,
        length=match.state.length,
        earlier_seeds=_earlier_seeds(match),
    )


def _earlier_seeds(match: Match) -> list[EarlierSeed]:
    if match.opening_seed:
        return [EarlierSeed("", match.opening_seed, match.first_turn)]
    if (source := match.retry_of) is None:
        return []
    return [*_earlier_seeds(source), EarlierSeed(source.pk, source.seed, match.first_turn)]


def record_file(match: Match) -> bytes:
    """The record as it is published, with each reason as its words and its worth."""
    record = record_of(match)
    turns = [replace(turn, events=[with_reasons(e, _in_words) for e in turn.events]) for turn in record.turns]
    home, away = (RecordedSide(seat.manager_name, seat.shown_squad) for seat in match.seats.all())
    return msgspec.json.encode(replace(record, turns=turns, sides=(home, away)))


def _in_words(reason: Reason) -> tuple[str, int]:
    return reason_words(reason), reason.worth
