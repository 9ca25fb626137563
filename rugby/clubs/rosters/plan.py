"""What a roster would change in the stored clubs, and making those changes."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from django.db import connection, transaction
from django.db.models import Q

from rugby.accounts.lookalikes import skeletons
from rugby.accounts.names import fold
from rugby.clubs.invented_names import is_invented
from rugby.clubs.line_up import save_line_up, team_sheet
from rugby.clubs.models import MOST_PLAYERS, Club, Player
from rugby.clubs.rosters import new_players, playing_positions
from rugby.clubs.rosters.columns import EXPORTED
from rugby.clubs.rosters.messages import RosterError, RowNotes, quoted
from rugby.clubs.rosters.player_matching import Matching, PossibleRename
from rugby.clubs.rosters.roster import Entry, Roster
from rugby.engine.squad import STARTERS
from rugby.guards.batches import create_all


@dataclass
class ClubPlan:
    club: Club  # not yet saved, if it is new
    is_new: bool
    entries: list[Entry]
    added: list[Player] = field(default_factory=list)
    changed: list[tuple[Player, str]] = field(default_factory=list)  # each as they will be, and what differs
    removed: list[Player] = field(default_factory=list)
    staying: list[Player] = field(default_factory=list)  # all who aren't removed, changed or not
    displaced: list[Player] = field(default_factory=list)  # who stay in the club, but leave its team sheet
    possible_renames: list[PossibleRename] = field(default_factory=list)
    renamed: int = 0  # of the changed
    unchanged: int = 0
    kept: int = 0  # in the club and not in the file

    @property
    def size(self) -> int:
        return len(self.added) + len(self.staying)

    @property
    def selectable(self) -> list[Player]:
        return [*(player for player in self.staying if player not in self.displaced), *self.added]

    @property
    def changes_anything(self) -> bool:
        return bool(self.added or self.changed or self.removed)

    def __str__(self) -> str:
        counts = {
            "added": len(self.added),
            "renamed": self.renamed,
            "updated": len(self.changed) - self.renamed,
            "removed": len(self.removed),
            "unchanged": self.unchanged,
            "kept though not in the file": self.kept,
        }
        summary = ", ".join(f"{count} {what}" for what, count in counts.items() if count)
        return f"{self.club}{' (a new club)' * self.is_new}: {summary}."


class Plan:
    """Raises `RosterError` with every mistake. Store it with `storing.store`."""

    def __init__(
        self,
        roster: Roster,
        club: Club | str | None = None,
        *,
        replace: bool = False,
        renames: frozenset[int] = frozenset(),
    ) -> None:
        """With no `club`, each entry names its own. `replace` removes the players whom it leaves out.

        `renames` are the rows of the `possible_renames` that are accepted.
        """
        self._club, self._replace, self._renames = club, replace, renames
        self._mistakes = list(roster.mistakes)
        self._noted = RowNotes()
        by_club: dict[str, list[Entry]] = defaultdict(list)
        for entry in roster.entries:
            if name := club or entry.club:
                by_club[fold(str(name))].append(entry)
        found = Q(pk=club.pk) if isinstance(club, Club) else Q(folded_name__in=by_club)
        clubs = Club.objects.filter(found).prefetch_related("players")
        self.has_locked_clubs = connection.in_atomic_block
        if self.has_locked_clubs:
            clubs = clubs.select_for_update(no_key=True)
        stored = {club.folded_name: club for club in clubs}
        self.clubs = [
            self._plan_club(stored.get(key) or _as_club(club or entries[0].club), entries)
            for key, entries in by_club.items()
        ]
        if self._mistakes:
            raise RosterError(*self._mistakes)
        self.possible_renames = [rename for plan in self.clubs for rename in plan.possible_renames]
        self.notices = [*roster.notices, *self._noted.notices(), *self._lookalikes(), *self._displacements()]

    @property
    def changes_anything(self) -> bool:
        return any(plan.changes_anything for plan in self.clubs)

    def replan(self, parts: list[ClubPlan]) -> "Plan":
        """For some of its clubs, as they are now."""
        roster = Roster([entry for part in parts for entry in part.entries], [], [])
        return Plan(roster, self._club, replace=self._replace, renames=self._renames)

    @transaction.atomic
    def apply(self) -> None:
        for plan in self.clubs:
            if plan.is_new:
                plan.club.save()
            if plan.removed:
                Player.objects.filter(pk__in=[player.pk for player in plan.removed]).delete()
        changed = [player for plan in self.clubs for player, _ in plan.changed]
        Player.objects.bulk_create(
            changed, update_conflicts=True, unique_fields=["pk"], update_fields=[*EXPORTED, "pronoun"]
        )
        create_all(Player, (player for plan in self.clubs for player in plan.added))
        for plan in self.clubs:
            if plan.displaced:
                sheet = team_sheet(plan.club, sorted(plan.selectable, key=lambda player: player.number))
                save_line_up(plan.club, sheet.player_ids, sheet.jobs)

    def _lookalikes(self) -> list[str]:
        """A name like another club's is only a notice here, since an export may hold both clubs."""
        new = {shape: plan.club for plan in self.clubs if plan.is_new for shape in skeletons(plan.club.name)}
        return [
            f"{new[club.skeleton]} will be a new club, though its name looks just like that of {club}."
            for club in Club.objects.filter(skeleton__in=new)
        ]

    def _displacements(self) -> list[str]:
        return [
            f"The imported players take the places of the invented ones in the side of {plan.club}. "
            "Those stay in the club, unpicked, unless you remove the players who aren't in the file."
            for plan in self.clubs
            if plan.displaced
        ]

    def _plan_club(self, club: Club, entries: list[Entry]) -> ClubPlan:
        plan = ClubPlan(club, is_new=club.pk is None, entries=entries)
        pronouns = {entry.pronoun for entry in entries}
        if plan.is_new and len(pronouns) == 1:
            club.pronoun = str(pronouns.pop() or club.pronoun)
        matching = Matching(entries, [] if plan.is_new else list(club.players.all()), self._renames)
        matches, kept = matching.players, [] if self._replace else matching.absent
        plan.removed, plan.kept = matching.absent if self._replace else [], len(kept)
        plan.staying, plan.possible_renames = [*matches.values(), *kept], matching.possible_renames
        entries = self._without_copies(entries, matches)
        if (size := len(entries) + len(kept)) > MOST_PLAYERS:
            self._mistakes.insert(
                0,
                f"{club} would have {size:,} players. The limit is {MOST_PLAYERS}. "
                "If the file lists several teams or seasons, keep the rows of one.",
            )
            return plan
        self._check_repeats(entries, matches)

        # A whole squad takes the places and shirts of the players whom the game made up for a new club.
        if len(entries) >= STARTERS and len(entries) > len(matches) and not club.is_starter:
            plan.displaced = [player for player in kept if is_invented(player.name)]
        worn = Counter(player.number for player in kept if player not in plan.displaced)
        worn.update(entry.number or getattr(matches.get(entry.row), "number", 0) for entry in entries)
        numbers = new_players.numbers_for([entry for entry in entries if entry.row not in matches], set(worn))
        fifteens = max(entry.number or 0 for entry in entries) > playing_positions.LARGEST_SEVENS_SQUAD
        for entry in entries:
            if entry.number and worn[entry.number] > 1:
                self._noted.add(entry.row, "Shares a number with a team-mate, so may wear a spare shirt")
            if entry.footnoted_name:
                self._noted.add(entry.row, "A footnote's mark was left out of the name")
            if entry.row in matches:
                _update(plan, matches[entry.row], entry)
            else:
                player = new_players.typical_player(
                    club, entry, numbers[entry.row], self._noted, fifteens=fifteens
                )
                _fill(player, entry)
                plan.added.append(player)
        return plan

    def _without_copies(self, entries: list[Entry], matches: dict[int, Player]) -> list[Entry]:
        """A row that says just what an earlier one does is the same player, unless the club has them both."""
        seen, originals = set(), []
        for entry in entries:
            said = (entry.name, entry.number, entry.position, *entry.attributes, entry.skills, entry.pronoun)
            if said in seen and entry.row not in matches:
                self._noted.add(entry.row, "Left out as a copy of an earlier row")
            else:
                seen.add(said)
                originals.append(entry)
        return originals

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


def _as_club(club: Club | str | None) -> Club:
    return club if isinstance(club, Club) else Club(name=club or "")


def _update(plan: ClubPlan, player: Player, entry: Entry) -> None:
    facts, pronoun = player.facts(), player.spoken_of_as
    plan.renamed += fold(player.name) != fold(entry.name)
    _fill(player, entry)
    differences = [player.differences_from(facts)]
    if player.spoken_of_as != pronoun:
        differences.append(f"pronoun {pronoun} → {player.spoken_of_as}")
    if any(differences):
        plan.changed.append((player, "; ".join(filter(None, differences))))
    else:
        plan.unchanged += 1


def _fill(player: Player, entry: Entry) -> None:
    """Set what the entry gives, and leave the rest."""
    skills = None if entry.skills is None else [skill.value for skill in entry.skills]
    position = entry.position and entry.position.value
    for name, value in zip(
        EXPORTED, [entry.number, entry.name, position, *entry.attributes, skills], strict=True
    ):
        if value is not None:
            setattr(player, name, value)
    if entry.pronoun and entry.pronoun != player.spoken_of_as:
        player.pronoun = "" if entry.pronoun == player.club.pronoun else entry.pronoun.value
