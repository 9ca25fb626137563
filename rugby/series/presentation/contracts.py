"""Contracts: the club's own, the free players, and what the assistant would do."""

from dataclasses import dataclass
from functools import cached_property

from rugby.engine.squad import Position
from rugby.series.models import Series, Stage
from rugby.series.play import delegation
from rugby.series.play.decisions import why_no_transfers
from rugby.series.play.stored_world import free_players
from rugby.series.presentation.squad import PlayerRow, by_position
from rugby.series.words.labels import SIGNINGS
from rugby.series.world import contracts, numbers
from rugby.series.world.club import Club
from rugby.series.world.player import SeriesPlayer


@dataclass(frozen=True)
class ContractRow:
    member: PlayerRow
    at_the_club: bool = True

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
    passed_over: list[SeriesPlayer]  # the academy's youngster, if nobody signs them
    short_by: int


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
            ContractRow(PlayerRow(player, note="Academy" if player.is_academy_offer else ""))
            for player in by_position(self.club.players)
            if not player.seasons_left
        ]

    @property
    def contracted(self) -> list[ContractRow]:
        return [ContractRow(PlayerRow(player)) for player in by_position(self.club.contracted)]

    @property
    def free(self) -> list[tuple[Position, list[ContractRow]]]:
        players = by_position(free_players(self._series))
        return [
            (
                at,
                [
                    ContractRow(PlayerRow(player), at_the_club=False)
                    for player in players
                    if player.profile.position is at
                ],
            )
            for at in Position
        ]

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
            leaving=[player for player in going if not player.is_academy_offer],
            passed_over=[player for player in going if player.is_academy_offer],
            short_by=max(self.smallest_squad - len(staying), 0),
        )
