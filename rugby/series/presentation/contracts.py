"""Contracts: the club's own, the free players, and what the assistant would do."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from msgspec.structs import replace

from rugby.engine.squad import STARTERS, Position
from rugby.series.models import Series, Stage
from rugby.series.play import delegation
from rugby.series.play.decisions import why_no_transfers
from rugby.series.play.stored_world import free_players, read_clubs
from rugby.series.presentation.squad import PlayerRow, by_position
from rugby.series.words.labels import ROLES, ROLES_ELSEWHERE, SIGNINGS
from rugby.series.world import contracts, numbers
from rugby.series.world.assistant.picking import best_seven
from rugby.series.world.club import Club
from rugby.series.world.player import SeriesPlayer

_BARGAINS = 3


@dataclass(frozen=True)
class ContractRow:
    member: PlayerRow
    club: Club  # the manager's
    bidder: Club | None = None

    @property
    def at_the_club(self) -> bool:
        return self.club.has(self.member.player.id)

    @property
    def asking(self) -> dict[int, int]:
        """The wage for each length of contract."""
        player = self.member.player
        return {seasons: contracts.wage_to_sign(self.club, player, seasons) for seasons in contracts.LENGTHS}

    @property
    def least(self) -> int:
        return contracts.wage_to_sign(self.club, self.member.player)

    @property
    def fair_wage(self) -> int:
        """What the player would ask if their reputation were true."""
        return contracts.asking_wage(replace(self.member.player, hype=0))

    @property
    def role(self) -> str:
        return ROLES[contracts.role(self.club, self.member.player)]

    @property
    def is_a_starter(self) -> bool:
        return contracts.role(self.club, self.member.player) is contracts.Role.STARTER

    @property
    def role_at_the_bidder(self) -> str:
        return ROLES_ELSEWHERE[contracts.role(self.bidder, self.member.player)] if self.bidder else ""

    @property
    def severance(self) -> int:
        return contracts.severance(self.member.player)


@dataclass(frozen=True)
class ContractOutcome:
    """What Continue would do in the close season."""

    renewed: list[SeriesPlayer]
    signed: list[SeriesPlayer]
    leaving: list[ContractRow]
    passed_over: list[SeriesPlayer]  # the academy's youngster, if nobody signs them
    short_by: int
    best_seven: list[int]  # ids, of the squad as it is now


class ContractsPage:
    rules = SIGNINGS
    smallest_squad, largest_squad = numbers.SMALLEST_SQUAD, numbers.LARGEST_SQUAD

    def __init__(self, series: Series, club: Club) -> None:
        self._series, self.club = series, club
        self.why_closed = "" if series.allows_transfers else why_no_transfers(series)
        self.spendable = max(club.spendable, 0)

    @property
    def unsigned(self) -> list[ContractRow]:
        return [
            self._row(player, "Academy" if player.is_academy_offer else "")
            for player in by_position(self.club.players)
            if not player.seasons_left
        ]

    @property
    def contracted(self) -> list[ContractRow]:
        return [self._row(player) for player in by_position(self.club.contracted)]

    @property
    def free(self) -> list[tuple[Position, list[ContractRow]]]:
        players = by_position(free_players(self._series))
        return [(at, [self._row(each) for each in players if each.profile.position is at]) for at in Position]

    @property
    def bargains(self) -> list[ContractRow]:
        """The best who would start, whom the club can afford and who are cheap even after any bidding."""
        underrated = (
            self._row(player)
            for player in sorted(free_players(self._series), key=lambda player: -player.worth)
            if player.hype < 0
        )
        within_reach = (
            row for row in underrated if row.is_a_starter and row.least <= min(self.spendable, row.fair_wage)
        )
        return list(islice(within_reach, _BARGAINS))

    @cached_property
    def _clubs(self) -> tuple[Club, ...]:
        return read_clubs(self._series)

    def _row(self, player: SeriesPlayer, note: str = "") -> ContractRow:
        return ContractRow(
            PlayerRow(player, note=note), self.club, self._clubs[player.bid.club] if player.bid else None
        )

    @cached_property
    def outcome(self) -> ContractOutcome | None:
        if self._series.stage != Stage.CLOSE_SEASON:
            return None
        after, _, _ = delegation.assistants_deals(self._series, self.club, free_players(self._series))
        staying = {player.id for player in after.contracted}
        unsigned = [player for player in self.club.players if not player.seasons_left]
        expired = {player.id for player in unsigned if not player.is_academy_offer}
        deals = [player for player in after.contracted if player not in self.club.contracted]
        going = [player for player in unsigned if player.id not in staying]
        return ContractOutcome(
            renewed=[player for player in deals if player.id in expired],
            signed=[player for player in deals if player.id not in expired],
            leaving=[self._row(player) for player in going if not player.is_academy_offer],
            passed_over=[player for player in going if player.is_academy_offer],
            short_by=max(self.smallest_squad - len(staying), 0),
            best_seven=best_seven(self.club.players) if len(self.club.players) >= STARTERS else [],
        )
