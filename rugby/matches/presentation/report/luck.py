"""The luck ledger: each side's successes against what the odds promised."""

from dataclasses import dataclass

from rugby.engine.events import Revealed
from rugby.engine.team import SIDES, Side
from rugby.matches.models.packing import PlayedTurn
from rugby.matches.presentation.words.numbers import signed
from rugby.matches.presentation.words.short_names import ShortNames

# A gap of less than this many calls between the sides is not worth a grumble.
_EVEN = 1.5


@dataclass(frozen=True, slots=True)
class Entry:
    club: str
    calls: int
    promised: float
    came_off: int

    @property
    def luck(self) -> float:
        return self.came_off - self.promised

    @property
    def balance(self) -> str:
        return signed(self.luck, 1)


@dataclass(frozen=True, slots=True)
class Ledger:
    entries: list[Entry]

    @property
    def verdict(self) -> str:
        worse, better = sorted(self.entries, key=lambda entry: entry.luck)
        gap = better.luck - worse.luck
        if gap < _EVEN:
            return "The dice favoured neither side."
        return f"The dice favoured {better.club}, by about {gap:.0f} calls."


def ledger(turns: list[PlayedTurn], names: ShortNames) -> Ledger:
    return Ledger([_entry(side, turns, names) for side in SIDES])


def _entry(side: Side, turns: list[PlayedTurn], names: ShortNames) -> Entry:
    calls = [
        (float(turn.odds.chance), first.came_off)
        for turn in turns
        if turn.odds and isinstance(first := turn.events[0], Revealed) and first.side is side
    ]
    promised, came_off = sum(chance for chance, _ in calls), sum(result for _, result in calls)
    return Entry(names.clubs[side], len(calls), promised, came_off)
