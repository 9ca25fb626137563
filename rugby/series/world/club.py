"""A club in a series, and the world that holds all of them."""

from collections.abc import Iterable
from enum import IntEnum

from msgspec import Struct
from msgspec.structs import replace

from rugby.engine.squad import Pronoun
from rugby.series.world import numbers
from rugby.series.world.changes import Change
from rugby.series.world.pro import Pro
from rugby.series.world.refusals import NoSuchPlayerError
from rugby.series.world.styles import Focus, Policy, Style


class Division(IntEnum):
    FIRST = 1
    SECOND = 2


class Club(Struct, frozen=True):
    id: int  # its index in `World.clubs`
    name: str
    colour: str
    trim: str
    style: Style
    pronoun: Pronoun
    division: Division
    rank: int  # from 1, across both divisions, as the season began
    budget: int
    players: tuple[Pro, ...] = ()
    policy: Policy = Policy()
    focus: Focus | None = None
    resting: tuple[int, ...] = ()  # ids of those who miss the next training
    travelling: tuple[int, ...] = ()  # ids in team-sheet order
    places: tuple[int, ...] = ()  # in this season's tournaments
    target: int = numbers.DIVISION_SIZE  # the place in the division to reach
    severance: int = 0  # paid to released players from this season's budget

    @property
    def points(self) -> int:
        return sum(numbers.SERIES_POINTS[place - 1] for place in self.places)

    @property
    def contracted(self) -> list[Pro]:
        return [pro for pro in self.players if pro.seasons_left]

    @property
    def wages(self) -> int:
        return self.severance + sum(pro.wage for pro in self.contracted)

    @property
    def room(self) -> int:
        """What the next signing may cost, keeping back the lowest wage for each other place to fill."""
        unfilled = max(numbers.SMALLEST_SQUAD - len(self.contracted) - 1, 0)
        return self.budget - self.wages - unfilled * numbers.LOWEST_WAGE

    def player(self, player_id: int) -> Pro:
        return find(self.players, player_id)

    def with_players(self, changed: Iterable[Pro]) -> "Club":
        by_id = {pro.id: pro for pro in changed}
        return replace(self, players=tuple(by_id.get(pro.id, pro) for pro in self.players))

    def joined_by(self, pro: Pro) -> "Club":
        """In the lowest shirt that is free."""
        worn = {mate.player.number for mate in self.players}
        number = min(set(range(1, len(worn) + 2)) - worn)
        return replace(self, players=(*self.players, replace(pro, player=replace(pro.player, number=number))))

    def without(self, player_id: int) -> "Club":
        return replace(
            self,
            players=tuple(pro for pro in self.players if pro.id != player_id),
            resting=tuple(other for other in self.resting if other != player_id),
            travelling=tuple(other for other in self.travelling if other != player_id),
        )


Changed = tuple[Club, list[Change]]


class World(Struct, frozen=True):
    clubs: tuple[Club, ...]
    free: tuple[Pro, ...]
    next_id: int  # for the next new player
    season: int = 1

    def division(self, division: Division) -> list[Club]:
        return [club for club in self.clubs if club.division is division]

    def with_club(self, changed: Club) -> "World":
        return replace(self, clubs=tuple(changed if club.id == changed.id else club for club in self.clubs))


def find(players: Iterable[Pro], player_id: int) -> Pro:
    for pro in players:
        if pro.id == player_id:
            return pro
    raise NoSuchPlayerError
