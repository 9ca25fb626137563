"""Which stored player each row of a roster is about."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import astuple

from rugby.accounts.names import fold
from rugby.clubs.models import MOST_PLAYERS, Player
from rugby.clubs.rosters.roster import Entry
from rugby.engine.squad import ATTRIBUTE_NAMES, TYPICAL_ATTRIBUTES

_ATTRIBUTES_ALIKE = 6  # of the eight, for a row to be offered as a rename


class PossibleRename(NamedTuple):
    """A new name that resembles a player whom the file leaves out. Only a person can say if they are one."""

    row: int
    number: int
    old_name: str
    new_name: str
    accepted: bool


class Matching:
    def __init__(self, entries: list[Entry], players: list[Player], renames: frozenset[int]) -> None:
        """`renames` are the rows whose possible renames are accepted."""
        self.players: dict[int, Player] = {}  # by row
        self.absent = list(players)
        self.possible_renames: list[PossibleRename] = []
        if players:
            self._by_name(entries)
            self._by_attributes(entries)
            self._offer_renames(entries, renames)

    def _by_name(self, entries: list[Entry]) -> None:
        namesakes: dict[str, list[Player]] = defaultdict(list)
        for player in self.absent:
            namesakes[fold(player.name)].append(player)
        for entry in entries:
            # What looked like a footnote is a part of this player's name.
            if entry.footnoted_name and fold(entry.footnoted_name) in namesakes:
                entry.name, entry.footnoted_name = entry.footnoted_name, None
        for same_number in (True, False):
            for entry in self._unmatched(entries):
                candidates = namesakes.get(fold(entry.name), [])
                if found := [p for p in candidates if p.number == entry.number or not same_number]:
                    self._pair(entry, found[0])
                    candidates.remove(found[0])

    def _by_attributes(self, entries: list[Entry]) -> None:
        """Finds the players whose names, and perhaps numbers, were typed over in an exported file."""

        def is_same(entry: Entry, player: Player) -> bool:
            return player.position == entry.position and _shared_attributes(entry, player) == len(
                ATTRIBUTE_NAMES
            )

        pairs = _pairs(
            self._unmatched(entries),
            self.absent,
            lambda entry, player: entry.number == player.number and is_same(entry, player),
            is_same,
        )
        # Any two players may both have a position's typical values, so those prove little on their own.
        covers_everyone = len(pairs) == len(self.absent)
        for entry, player in pairs:
            if covers_everyone or entry.number == player.number or not _is_typical(entry):
                self._pair(entry, player)

    def _offer_renames(self, entries: list[Entry], renames: frozenset[int]) -> None:
        pairs = _pairs(
            self._unmatched(entries),
            self.absent,
            lambda entry, player: entry.number == player.number and _is_alike(entry, player),
            _is_alike,
            lambda entry, player: entry.number == player.number,
        )
        for entry, player in pairs:
            accepted = entry.row in renames
            self.possible_renames.append(
                PossibleRename(entry.row, player.number, player.name, entry.name, accepted)
            )
            if accepted:
                self._pair(entry, player)

    def _unmatched(self, entries: list[Entry]) -> list[Entry]:
        return [entry for entry in entries if entry.row not in self.players]

    def _pair(self, entry: Entry, player: Player) -> None:
        self.players[entry.row] = player
        self.absent.remove(player)


def _pairs(
    entries: list[Entry], players: list[Player], *tests: Callable[[Entry, Player], bool]
) -> list[tuple[Entry, Player]]:
    """Pairs rows with players by each test in turn, using each once. The pairs are in the rows' order."""
    free, found = list(players), dict[int, Player]()
    for test in tests:
        for entry in entries[:MOST_PLAYERS]:
            if entry.row not in found and (player := next((p for p in free if test(entry, p)), None)):
                found[entry.row] = player
                free.remove(player)
    return [(entry, found[entry.row]) for entry in entries if entry.row in found]


def _shared_attributes(entry: Entry, player: Player) -> int:
    return sum(new == old for new, old in zip(entry.attributes, player.attributes.values(), strict=True))


def _is_alike(entry: Entry, player: Player) -> bool:
    return _shared_attributes(entry, player) >= _ATTRIBUTES_ALIKE


def _is_typical(entry: Entry) -> bool:
    return entry.position is not None and tuple(entry.attributes) == astuple(
        TYPICAL_ATTRIBUTES[entry.position]
    )
