"""A club in a series, and the world that holds all of them."""

from collections.abc import Iterable
from enum import IntEnum

from msgspec import Struct
from msgspec.structs import replace

from rugby.engine.squad import Pronoun
from rugby.series.world import numbers
from rugby.series.world.board import Board
from rugby.series.world.changes import Change
from rugby.series.world.dilemmas.kinds import Dilemma, Promise, Topic, Trip
from rugby.series.world.player import SeriesPlayer
from rugby.series.world.refusals import NoSuchPlayerError
from rugby.series.world.styles import Focus, Policy, Style


class Division(IntEnum):
    FIRST = 1
    SECOND = 2


class SavedTeam(Struct, frozen=True):
    """A manager's choice of players, by id. Some may since have been injured, or have left."""

    starters: tuple[int, ...]
    reserves: tuple[int, ...]
    stand_ins: dict[int, int] = {}  # by the starter whom each covers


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
    players: tuple[SeriesPlayer, ...] = ()
    policy: Policy = Policy()
    focus: Focus | None = None
    resting: tuple[int, ...] = ()  # ids of those who miss the next training
    # The latest tournament's ids in team-sheet order, even of any who have left.
    travelling: tuple[int, ...] = ()
    places: tuple[int, ...] = ()  # in this season's tournaments
    target: int = numbers.DIVISION_SIZE  # the place in the division to reach
    severance: int = 0  # paid to released players from this season's budget
    saved_team: SavedTeam | None = None  # None while the assistant picks
    board: Board = Board()
    margins: tuple[int, ...] = ()  # of the last few matches, the latest last
    streak: int = 0  # wins in a row or, if negative, losses
    # Only a club with a manager has the rest.
    dilemma: Dilemma | None = None  # waiting for an answer
    past_topics: tuple[Topic, ...] = ()  # of the last few dilemmas
    promise: Promise | None = None  # for the next tournament, or the one under way
    trip: Trip | None = None  # in place of the next break
    income: int = 0  # to be added to next season's budget; negative for a cost

    @property
    def points(self) -> int:
        return sum(numbers.SERIES_POINTS[place - 1] for place in self.places)

    @property
    def contracted(self) -> list[SeriesPlayer]:
        return [player for player in self.players if player.seasons_left]

    @property
    def wages(self) -> int:
        return self.severance + sum(player.wage for player in self.contracted)

    @property
    def spendable(self) -> int:
        """What the next signing may cost, keeping back the lowest wage for each other place to fill."""
        unfilled = max(numbers.SMALLEST_SQUAD - len(self.contracted) - 1, 0)
        return self.budget - self.wages - unfilled * numbers.LOWEST_WAGE

    def player(self, player_id: int) -> SeriesPlayer:
        return find(self.players, player_id)

    def has(self, player_id: int | None) -> bool:
        return any(player.id == player_id for player in self.players)

    def with_players(self, changed: Iterable[SeriesPlayer]) -> "Club":
        by_id = {player.id: player for player in changed}
        return replace(self, players=tuple(by_id.get(player.id, player) for player in self.players))

    def joined_by(self, player: SeriesPlayer) -> "Club":
        """The newcomer takes the lowest shirt number that is free."""
        worn = {mate.profile.number for mate in self.players}
        number = min(set(range(1, len(worn) + 2)) - worn)
        return replace(
            self, players=(*self.players, replace(player, profile=replace(player.profile, number=number)))
        )

    def without(self, player_id: int) -> "Club":
        return replace(
            self,
            players=tuple(player for player in self.players if player.id != player_id),
            resting=tuple(other for other in self.resting if other != player_id),
        )


ClubUpdate = tuple[Club, list[Change]]
ChangesByClub = dict[int, list[Change]]


class World(Struct, frozen=True):
    clubs: tuple[Club, ...]
    free: tuple[SeriesPlayer, ...]
    next_id: int  # for the next new player
    season: int = 1

    def division(self, division: Division) -> list[Club]:
        return [club for club in self.clubs if club.division is division]

    def with_club(self, changed: Club) -> "World":
        return replace(self, clubs=tuple(changed if club.id == changed.id else club for club in self.clubs))


def find(players: Iterable[SeriesPlayer], player_id: int) -> SeriesPlayer:
    for player in players:
        if player.id == player_id:
            return player
    raise NoSuchPlayerError
