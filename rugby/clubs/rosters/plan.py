"""What a roster would change in the stored clubs, and making those changes."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain

from django.db import transaction
from django.db.models import Q

from rugby.accounts.names import fold
from rugby.clubs.models import HIGHEST_NUMBER, MOST_PLAYERS, Club, Player
from rugby.clubs.rosters.columns import EXPORTED
from rugby.clubs.rosters.mistakes import RosterError, RowNotes, quoted
from rugby.clubs.rosters.reading import Entry, Roster
from rugby.engine.squad import ATTRIBUTE_NAMES, BASIC_SKILLS, LINE_UP, STARTERS, TYPICAL_ATTRIBUTES, Position


@dataclass
class ClubPlan:
    club: Club  # not yet saved, if it is new
    is_new: bool
    added: list[Player] = field(default_factory=list)
    changed: list[tuple[Player, str]] = field(default_factory=list)  # each as he will be, and what differs
    removed: list[Player] = field(default_factory=list)
    unchanged: int = 0
    kept: int = 0  # in the club and not in the file

    @property
    def size(self) -> int:
        return len(self.added) + len(self.changed) + self.unchanged + self.kept

    @property
    def changes_anything(self) -> bool:
        return bool(self.added or self.changed or self.removed)

    def __str__(self) -> str:
        counts = {
            "added": len(self.added),
            "updated": len(self.changed),
            "removed": len(self.removed),
            "unchanged": self.unchanged,
            "kept though not in the file": self.kept,
        }
        summary = ", ".join(f"{count} {what}" for what, count in counts.items() if count)
        return f"{self.club}{' (a new club)' * self.is_new}: {summary}."


class Plan:
    """Raises `RosterError` with every mistake. To apply it, make it in the same transaction."""

    def __init__(self, roster: Roster, club: Club | str | None = None, *, replace: bool = False) -> None:
        """With no `club`, each entry names its own. `replace` removes the players whom it leaves out."""
        self._replace = replace
        self._mistakes = list(roster.mistakes)
        self._noted = RowNotes()
        by_club: dict[str, list[Entry]] = defaultdict(list)
        for entry in roster.entries:
            if name := club or entry.club:
                by_club[fold(str(name))].append(entry)
        found = Q(pk=club.pk) if isinstance(club, Club) else Q(folded_name__in=by_club)
        with transaction.atomic():
            clubs = Club.objects.filter(found).select_for_update(no_key=True).prefetch_related("players")
            stored = {club.folded_name: club for club in clubs}
        self.clubs = [
            self._plan_club(stored.get(key) or _as_club(club or entries[0].club), entries)
            for key, entries in by_club.items()
        ]
        if self._mistakes:
            raise RosterError(*self._mistakes)
        self.notices = [*roster.notices, *self._noted.notices()]

    @property
    def changes_anything(self) -> bool:
        return any(plan.changes_anything for plan in self.clubs)

    @transaction.atomic
    def apply(self) -> None:
        for plan in self.clubs:
            if plan.is_new:
                plan.club.save()
            if plan.removed:
                Player.objects.filter(pk__in=[player.pk for player in plan.removed]).delete()
        changed = [player for plan in self.clubs for player, _ in plan.changed]
        Player.objects.bulk_create(
            changed, update_conflicts=True, unique_fields=["pk"], update_fields=EXPORTED
        )
        Player.objects.bulk_create(player for plan in self.clubs for player in plan.added)

    def _plan_club(self, club: Club, entries: list[Entry]) -> ClubPlan:
        plan = ClubPlan(club, is_new=club.pk is None)
        players = [] if plan.is_new else list(club.players.all())
        matches, absent = _match(entries, players)
        plan.removed, plan.kept = (absent, 0) if self._replace else ([], len(absent))
        self._check_repeats(entries, matches)

        worn = Counter(player.number for player in absent if not self._replace)
        worn.update(entry.number or getattr(matches.get(entry.row), "number", 0) for entry in entries)
        free_numbers = (number for number in range(1, HIGHEST_NUMBER + 1) if number not in worn)
        for entry in entries:
            if entry.number and worn[entry.number] > 1:
                self._noted.add(entry.row, "Shares a number with a team-mate, so may wear a spare shirt")
            if (player := matches.get(entry.row)) is None:
                plan.added.append(self._newcomer(club, entry, free_numbers))
            elif differences := _update(player, entry):
                plan.changed.append((player, differences))
            else:
                plan.unchanged += 1
        if plan.size > MOST_PLAYERS:
            self._mistakes.append(f"{club} would have {plan.size:,} players. The limit is {MOST_PLAYERS}.")
        return plan

    def _check_repeats(self, entries: list[Entry], matches: dict[int, Player]) -> None:
        """Namesakes are told apart by their numbers, unless the club has them both already."""
        first_rows: dict[tuple[str, int | None], int] = {}
        for entry in entries:
            first = first_rows.setdefault((fold(entry.name), entry.number), entry.row)
            if first != entry.row and entry.row not in matches:
                self._mistakes.append(
                    f"Row {entry.row}, column name: {quoted(entry.name)} is in row {first} too. "
                    "Remove one or, if they are two players, give them different numbers."
                )

    def _newcomer(self, club: Club, entry: Entry, free_numbers: Iterator[int]) -> Player:
        number = entry.number or next(free_numbers, HIGHEST_NUMBER)
        position = entry.position or self._guess_position(entry, number)
        typical = {name: getattr(TYPICAL_ATTRIBUTES[position], name) for name in ATTRIBUTE_NAMES}
        skills = [skill.value for skill in BASIC_SKILLS]
        player = Player(club=club, number=number, position=position.value, skills=skills, **typical)
        _fill(player, entry)
        if None in entry.attributes:
            self._noted.add(entry.row, "Missing attributes were given the position's typical values")
        if entry.skills is None:
            self._noted.add(entry.row, "With no skills column, new players were given Pass and Catch")
        return player

    def _guess_position(self, entry: Entry, number: int) -> Position:
        given = [
            (name, value) for name, value in zip(ATTRIBUTE_NAMES, entry.attributes, strict=True) if value
        ]
        source = "the attributes" if given else "the shirt number"
        self._noted.add(entry.row, f"A missing position was guessed from {source}")
        if not given:
            return LINE_UP[(number - 1) % STARTERS]
        return min(
            Position,
            key=lambda p: sum((getattr(TYPICAL_ATTRIBUTES[p], name) - value) ** 2 for name, value in given),
        )


def _as_club(club: Club | str | None) -> Club:
    return club if isinstance(club, Club) else Club(name=club or "")


def _match(entries: list[Entry], players: list[Player]) -> tuple[dict[int, Player], list[Player]]:
    """The stored player of each row that has one, and the players that no row names."""
    namesakes: dict[str, list[Player]] = defaultdict(list)
    for player in players:
        namesakes[fold(player.name)].append(player)
    matches: dict[int, Player] = {}
    for same_number in (True, False):
        for entry in entries:
            candidates = namesakes.get(fold(entry.name), []) if entry.row not in matches else []
            if found := [p for p in candidates if p.number == entry.number or not same_number]:
                matches[entry.row] = found[0]
                candidates.remove(found[0])
    return matches, list(chain.from_iterable(namesakes.values()))


def _update(player: Player, entry: Entry) -> str:
    before = player.facts()
    _fill(player, entry)
    return player.differences_from(before)


def _fill(player: Player, entry: Entry) -> None:
    """Set what the entry gives, and leave the rest."""
    skills = None if entry.skills is None else [skill.value for skill in entry.skills]
    position = entry.position and entry.position.value
    for name, value in zip(
        EXPORTED, [entry.number, entry.name, position, *entry.attributes, skills], strict=True
    ):
        if value is not None:
            setattr(player, name, value)
