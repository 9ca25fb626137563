"""Two managers for `series.py` to compare with one who leaves everything to the assistant.

They decide only by what the pages show, and act through the same rules as a person.
"""

from collections.abc import Iterable, Sequence
from random import Random

from msgspec.structs import replace

from rugby.engine.squad import LINE_UP, STARTERS, Position
from rugby.series.world import assistant, contracts, numbers, refusals, saved_team, table, training
from rugby.series.world.club import Club, ClubUpdate, World
from rugby.series.world.dilemmas.kinds import ANSWERS, Answer, Dilemma, Topic
from rugby.series.world.player import SeriesPlayer
from rugby.series.world.simulation import Manager

Market = tuple[Club, Sequence[SeriesPlayer]]

DEPTH = (1.0, 0.55, 0.2)  # what the first, second and third choice for a place count for
FOR_NOTHING = 170  # the worth of a player on the lowest wage
PRICES_OF_MONEY = (0.3, 0.6, 0.9, 1.3)  # in worth, for a thousand of wages
WORTH_A_DEAL = 15


class Neglectful(Manager):
    """Takes every job from the assistant, does none of them, and only presses Continue."""

    def prepare(self, club: Club, rng: Random) -> ClubUpdate:
        club, changes = training.train(assistant.plan(club, ()), rng)
        return saved_team.pick(club), changes

    def line_up(self, club: Club) -> Club:
        return saved_team.line_up(club)

    def sign(self, club: Club, world: World) -> World:
        return world


class Shrewd(Manager):
    """Makes the signings and answers the dilemmas, and leaves the team and training to the assistant.

    It goes by worth and not reputation, spends the whole budget, and replaces a player whenever that pays.
    """

    def sign(self, club: Club, world: World) -> World:
        squads = [_filled(club, world.free, price) for price in PRICES_OF_MONEY]
        club, free = _improved(*max(squads, key=lambda market: _value(market[0].contracted)), True)
        return replace(world.with_club(club), free=tuple(free))

    def sign_in_season(self, club: Club, world: World) -> World:
        club, free = _improved(club, world.free, False)
        return replace(world.with_club(club), free=tuple(free))

    def answer(self, club: Club, dilemma: Dilemma, world: World) -> Answer:
        """In a race it does what helps now, and otherwise what helps next season."""
        place = table.place_of(club, world.division(club.division))
        racing = len(club.places) < 3 or place <= 5 or abs(place - club.target) <= 2
        agree, *_, decline = ANSWERS[dilemma.topic]
        player = None if dilemma.player is None else club.player(dilemma.player)
        starts = player is not None and sum(mate.worth > player.worth for mate in club.players) < STARTERS
        match dilemma.topic:
            case Topic.TOUR | Topic.CAMP if not racing:
                return agree
            case Topic.INJURY if len(club.places) == numbers.TOURNAMENTS - 1 and player.injured_for < 4:
                return Answer.RUSH_BACK
            case Topic.YOUNGSTER:
                return agree if not racing or player.worth > table.strength(club) - 70 else decline
            case Topic.MENTOR | Topic.HOTHEAD:
                return decline if racing and starts else agree
            case Topic.SUITOR:
                return agree
            case Topic.PAY_RISE:
                return decline  # The wage saved is worth more than one player's training.
        return assistant.advice(club, dilemma)


def _value(players: Iterable[SeriesPlayer]) -> float:
    worths: dict[Position, list[float]] = {position: [] for position in Position}
    for player in players:
        worths[player.profile.position].append(assistant.outlook(player, 1) - FOR_NOTHING)
    return sum(
        DEPTH[min(rank // LINE_UP.count(position), len(DEPTH) - 1)] * worth
        for position, each in worths.items()
        for rank, worth in enumerate(sorted(each, reverse=True))
    )


def _term(player: SeriesPlayer) -> int:
    return min(max(30 - player.age, 1), numbers.LONGEST_CONTRACT)


def _wanted(club: Club, free: Sequence[SeriesPlayer]) -> list[tuple[SeriesPlayer, float, int]]:
    """Each affordable player, with what they would add and their wage."""
    room, squad, found = club.spendable, club.contracted, []
    by_position = {at: [mate for mate in squad if mate.profile.position is at] for at in Position}
    now = {position: _value(mates) for position, mates in by_position.items()}
    for player in (*club.players, *free):
        if not player.seasons_left and (wage := contracts.wage_to_sign(club, player, _term(player))) <= room:
            position = player.profile.position
            found.append((player, _value([*by_position[position], player]) - now[position], wage))
    return found


def _filled(club: Club, free: Sequence[SeriesPlayer], price_of_money: float) -> Market:
    while len(club.contracted) < numbers.SMALLEST_SQUAD and (wanted := _wanted(club, free)):
        player, _, _ = max(wanted, key=lambda each: each[1] - price_of_money * each[2])
        club, free, _ = contracts.sign(club, free, player.id, _term(player))
    return club, free


def _improved(club: Club, free: Sequence[SeriesPlayer], between_seasons: bool) -> Market:
    """Signs whoever adds most, after releasing somebody if need be, for as long as that is worth a deal."""
    while True:
        markets: list[Market] = [(club, free)]
        for player in club.contracted:
            try:
                markets.append(contracts.release(club, free, player.id, between_seasons=between_seasons)[:2])
            except refusals.NotAllowedError:
                continue
        best, best_value = None, _value(club.contracted) + WORTH_A_DEAL
        for smaller, others in markets:
            if len(smaller.contracted) < numbers.LARGEST_SQUAD and (wanted := _wanted(smaller, free)):
                player, added, _ = max(wanted, key=lambda each: each[1])
                if (value := _value(smaller.contracted) + added) > best_value:
                    best, best_value = contracts.sign(smaller, others, player.id, _term(player))[:2], value
        if best is None:
            return club, free
        club, free = best
