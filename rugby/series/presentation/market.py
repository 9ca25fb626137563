"""Contracts: the club's own, the free players, and what the assistant would do."""

from dataclasses import dataclass
from functools import cached_property

from rugby.engine.squad import Position
from rugby.series.models import Duty, Series, Stage
from rugby.series.play.stored_world import free_players
from rugby.series.presentation.squad import Member, by_position
from rugby.series.words.labels import SIGNINGS
from rugby.series.world import assistant, contracts, numbers
from rugby.series.world.club import Club
from rugby.series.world.pro import Pro


@dataclass(frozen=True)
class Terms:
    member: Member

    @property
    def asking(self) -> dict[int, int]:
        """The wage for each length of contract."""
        return {seasons: contracts.asking_wage(self.member.pro, seasons) for seasons in contracts.LENGTHS}

    @property
    def least(self) -> int:
        return contracts.asking_wage(self.member.pro)

    @property
    def severance(self) -> int:
        return contracts.severance(self.member.pro)


@dataclass(frozen=True)
class Outcome:
    """What Continue would do in the close season."""

    renewed: list[Pro]
    signed: list[Pro]
    leaving: list[Pro]
    short_by: int


class Market:
    rules = SIGNINGS
    smallest_squad, largest_squad = numbers.SMALLEST_SQUAD, numbers.LARGEST_SQUAD

    def __init__(self, series: Series, club: Club) -> None:
        self._series, self.club = series, club
        self.is_open = series.stage != Stage.TOURNAMENT
        self.room = max(club.room, 0)

    @property
    def unsigned(self) -> list[Terms]:
        return [Terms(Member(pro)) for pro in by_position(self.club.players) if not pro.seasons_left]

    @property
    def contracted(self) -> list[Terms]:
        return [Terms(Member(pro)) for pro in by_position(self.club.contracted)]

    @property
    def free(self) -> list[tuple[Position, list[Terms]]]:
        players = by_position(self._free)
        return [(at, [Terms(Member(pro)) for pro in players if pro.player.position is at]) for at in Position]

    @cached_property
    def outcome(self) -> Outcome | None:
        if self._series.stage != Stage.CLOSE_SEASON:
            return None
        after = (
            assistant.sign(self.club, self._free)[0] if Duty.CONTRACTS in self._series.duties else self.club
        )
        own, before = ({pro.id for pro in players} for players in (self.club.players, self.club.contracted))
        staying = {pro.id for pro in after.contracted}
        return Outcome(
            renewed=[pro for pro in after.contracted if pro.id in own - before],
            signed=[pro for pro in after.contracted if pro.id not in own],
            leaving=[pro for pro in self.club.players if pro.id not in staying],
            short_by=max(self.smallest_squad - len(staying), 0),
        )

    @cached_property
    def _free(self) -> tuple[Pro, ...]:
        return free_players(self._series)
