"""Contracts: the club's own, the free players, and what the assistant would do."""

from dataclasses import dataclass
from functools import cached_property

from rugby.engine.squad import Position
from rugby.series.models import Duty, Series, Stage
from rugby.series.play.stored_world import free_players
from rugby.series.presentation.squad import PlayerRow, by_position
from rugby.series.words.labels import SIGNINGS
from rugby.series.world import assistant, contracts, numbers
from rugby.series.world.club import Club
from rugby.series.world.player import SeriesPlayer


@dataclass(frozen=True)
class ContractRow:
    member: PlayerRow

    @property
    def asking(self) -> dict[int, int]:
        """The wage for each length of contract."""
        return {seasons: contracts.asking_wage(self.member.player, seasons) for seasons in contracts.LENGTHS}

    @property
    def least(self) -> int:
        return contracts.asking_wage(self.member.player)

    @property
    def severance(self) -> int:
        return contracts.severance(self.member.player)


@dataclass(frozen=True)
class ContractOutcome:
    """What Continue would do in the close season."""

    renewed: list[SeriesPlayer]
    signed: list[SeriesPlayer]
    leaving: list[SeriesPlayer]
    short_by: int


class ContractsPage:
    rules = SIGNINGS
    smallest_squad, largest_squad = numbers.SMALLEST_SQUAD, numbers.LARGEST_SQUAD

    def __init__(self, series: Series, club: Club) -> None:
        self._series, self.club = series, club
        self.is_open = series.stage != Stage.TOURNAMENT
        self.spendable = max(club.spendable, 0)

    @property
    def unsigned(self) -> list[ContractRow]:
        return [
            ContractRow(PlayerRow(player))
            for player in by_position(self.club.players)
            if not player.seasons_left
        ]

    @property
    def contracted(self) -> list[ContractRow]:
        return [ContractRow(PlayerRow(player)) for player in by_position(self.club.contracted)]

    @property
    def free(self) -> list[tuple[Position, list[ContractRow]]]:
        players = by_position(self._free)
        return [
            (at, [ContractRow(PlayerRow(player)) for player in players if player.profile.position is at])
            for at in Position
        ]

    @cached_property
    def outcome(self) -> ContractOutcome | None:
        if self._series.stage != Stage.CLOSE_SEASON:
            return None
        after = (
            assistant.sign(self.club, self._free)[0] if Duty.CONTRACTS in self._series.duties else self.club
        )
        own, before = (
            {player.id for player in players} for players in (self.club.players, self.club.contracted)
        )
        staying = {player.id for player in after.contracted}
        return ContractOutcome(
            renewed=[player for player in after.contracted if player.id in own - before],
            signed=[player for player in after.contracted if player.id not in own],
            leaving=[player for player in self.club.players if player.id not in staying],
            short_by=max(self.smallest_squad - len(staying), 0),
        )

    @cached_property
    def _free(self) -> tuple[SeriesPlayer, ...]:
        return free_players(self._series)
