"""Which stored player each row of a roster is about."""

from collections import defaultdict
from typing import NamedTuple

from rugby.accounts.names import fold
from rugby.clubs.models import Player
from rugby.clubs.rosters.roster import Entry


class PossibleRename(NamedTuple):
    """A new name in the shirt of a player whom the file leaves out. Only a person can say if they are one."""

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
            self._by_all_but_the_name(entries)
            self._by_number(entries, renames)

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

    def _by_all_but_the_name(self, entries: list[Entry]) -> None:
        for entry in self._unmatched(entries):
            for player in self.absent:
                same_place = (player.number, player.position) == (entry.number, entry.position)
                if same_place and list(player.attributes.values()) == entry.attributes:
                    self._pair(entry, player)
                    break

    def _by_number(self, entries: list[Entry], renames: frozenset[int]) -> None:
        wearers = {player.number: player for player in reversed(self.absent)}
        for entry in self._unmatched(entries):
            if entry.number and (player := wearers.pop(entry.number, None)):
                accepted = entry.row in renames
                offer = PossibleRename(entry.row, player.number, player.name, entry.name, accepted)
                self.possible_renames.append(offer)
                if accepted:
                    self._pair(entry, player)

    def _unmatched(self, entries: list[Entry]) -> list[Entry]:
        return [entry for entry in entries if entry.row not in self.players]

    def _pair(self, entry: Entry, player: Player) -> None:
        self.players[entry.row] = player
        self.absent.remove(player)
