"""The close season. Between `end_season` and `start_season`, managers renew, release and sign."""

from collections.abc import Collection
from random import Random

from msgspec.structs import replace

from rugby.series.world import ageing, assistant, contracts, numbers, table
from rugby.series.world.changes import Cause, Change, ChangeKind, field_changes, transfer
from rugby.series.world.club import Club, ClubUpdate, Division, World
from rugby.series.world.new_players import PlayerGenerator
from rugby.series.world.player import Figures

News = dict[int, list[Change]]  # by club


def end_season(world: World, rng: Random) -> tuple[World, News]:
    generator, news = PlayerGenerator(world.next_id, rng), News()
    first, second = (table.standings(world.division(division)) for division in Division)
    met_target = {club.id for clubs in (first, second) for at, club in enumerate(clubs) if at < club.target}
    swapped = numbers.PROMOTED
    order = first[:-swapped] + second[:swapped] + first[-swapped:] + second[swapped:]
    for rank, club in enumerate(order, start=1):
        division = Division.FIRST if rank <= numbers.DIVISION_SIZE else Division.SECOND
        funds = budget(division, rank, met_target=club.id in met_target)
        club = replace(club, division=division, rank=rank, budget=funds, places=(), resting=(), severance=0)
        club, news[club.id] = _age_squad(club, generator, rng)
        world = world.with_club(club)
    waiting = [
        ageing.age_one_year(player, rng)[0] for player in world.free if not ageing.retires(player, rng)
    ]
    waiting = sorted(waiting, key=assistant.outlook, reverse=True)[: numbers.MOST_FREE_PLAYERS]
    arrivals = [generator.free_player(order[0].pronoun) for _ in range(numbers.NEW_FREE_PLAYERS)]
    return replace(world, free=(*waiting, *arrivals), next_id=generator.next_id), news


def budget(division: Division, rank: int, *, met_target: bool) -> int:
    return (
        numbers.BUDGET
        + numbers.BUDGET_PER_RANK * (len(Division) * numbers.DIVISION_SIZE - rank)
        + numbers.BUDGET_FOR_THE_FIRST_DIVISION * (division is Division.FIRST)
        + numbers.BUDGET_FOR_THE_TARGET * met_target
    )


def _age_squad(club: Club, generator: PlayerGenerator, rng: Random) -> ClubUpdate:
    changes: list[Change] = []
    for before in club.players:
        if ageing.retires(before, rng):
            club = club.without(before.id)
            changes.append(transfer(before, ChangeKind.LEFT, Cause.RETIRED))
            continue
        player, aged = ageing.age_one_year(before, rng)
        player = replace(player, seasons_left=max(player.seasons_left - 1, 0))
        club = club.with_players([player])
        changes += aged
        if not player.seasons_left:
            changes += field_changes(
                before, player, ChangeKind.CONTRACT, Cause.CONTRACT_ENDED, "seasons_left"
            )
    if len(club.contracted) < numbers.LARGEST_SQUAD:
        youngster = generator.youngster(club)
        club = club.joined_by(youngster)
        changes.append(transfer(youngster, ChangeKind.JOINED, Cause.ACADEMY))
    return club, changes


def start_season(world: World, rng: Random, managed: Collection[int] = ()) -> tuple[World, News]:
    """The computer's clubs sign, the first division's first and then by lot. Short squads are filled."""
    generator, free = PlayerGenerator(world.next_id, rng), world.free
    news: News = {club.id: [] for club in world.clubs}
    # Managers have had their turn, so those whom they let go are free for the computer's clubs.
    order = sorted(
        rng.sample(world.clubs, len(world.clubs)), key=lambda club: (club.id not in managed, club.division)
    )
    for club in order:
        if club.id not in managed:
            club, free, news[club.id] = assistant.sign(club, free)
        club, free, left = contracts.release_unsigned(club, free)
        club, joined = _fill_with_youngsters(club, generator)
        news[club.id] += left + joined
        club = club.with_players(replace(player, season=Figures()) for player in club.players)
        world = world.with_club(club)
    free = tuple(replace(player, season=Figures()) for player in free)
    return with_targets(replace(world, free=free, next_id=generator.next_id, season=world.season + 1)), news


def _fill_with_youngsters(club: Club, generator: PlayerGenerator) -> ClubUpdate:
    """They join on the lowest wage, even if the budget has no room for them."""
    changes = []
    while len(club.players) < numbers.SMALLEST_SQUAD:
        youngster = replace(generator.youngster(club), wage=numbers.LOWEST_WAGE, seasons_left=1)
        club = club.joined_by(youngster)
        changes.append(transfer(youngster, ChangeKind.JOINED, Cause.SHORT_HANDED))
    return club, changes


def with_targets(world: World) -> World:
    return replace(
        world, clubs=tuple(table.with_target(club, world.division(club.division)) for club in world.clubs)
    )
