"""The close season. Between `end_season` and `start_season`, managers renew, release and sign."""

from collections.abc import Collection
from random import Random

from msgspec.structs import replace

from rugby.series.world import ageing, assistant, bidding, board, budgets, contracts, numbers, table
from rugby.series.world.changes import Cause, Change, ChangeKind, field_changes, transfer
from rugby.series.world.club import ChangesByClub, Club, ClubUpdate, Division, World
from rugby.series.world.new_players import PlayerGenerator
from rugby.series.world.player import Figures


def end_season(
    world: World, rng: Random, managed: Collection[int] = (), *, may_dismiss: bool = True
) -> tuple[World, ChangesByClub]:
    """The boards judge, everyone is a year older, and the computer's clubs make their bids."""
    generator, news = PlayerGenerator(world.next_id, rng), ChangesByClub()
    first, second = (table.standings(world.division(division)) for division in Division)
    places = {club.id: place for clubs in (first, second) for place, club in enumerate(clubs, start=1)}
    swapped = numbers.PROMOTED
    order = first[:-swapped] + second[:swapped] + first[-swapped:] + second[swapped:]
    for rank, club in enumerate(order, start=1):
        division = Division.FIRST if rank <= numbers.DIVISION_SIZE else Division.SECOND
        judged = board.after_season(club.board, club.target, places[club.id], may_dismiss=may_dismiss)
        club = replace(club, division=division, rank=rank, board=judged)
        funds = budgets.after_season(club, places[club.id])
        club = replace(club, budget=funds, income=0, places=(), resting=(), severance=0)
        club, news[club.id] = _age_squad(club, generator, rng)
        world = world.with_club(club)
    waiting = [
        ageing.age_one_year(player, rng)[0] for player in world.free if not ageing.retires(player, rng)
    ]
    waiting = sorted(waiting, key=assistant.outlook, reverse=True)[: numbers.MOST_FREE_PLAYERS]
    arrivals = [generator.free_player(order[0].pronoun) for _ in range(numbers.NEW_FREE_PLAYERS)]
    world = replace(world, free=(*waiting, *arrivals), next_id=generator.next_id)
    world, deals = bidding.make_bids(world, rng, managed)
    return world, {club_id: changes + deals[club_id] for club_id, changes in news.items()}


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


def start_season(world: World, rng: Random, managed: Collection[int] = ()) -> tuple[World, ChangesByClub]:
    """The bids that stand are accepted. The computer's clubs sign from the rest, and squads are filled."""
    world, news = bidding.accept_bids(world)
    generator, free = PlayerGenerator(world.next_id, rng), world.free
    # Managers have had their turn, so those whom they let go are free for the computer's clubs.
    order = sorted(
        rng.sample(world.clubs, len(world.clubs)), key=lambda club: (club.id not in managed, club.division)
    )
    for club in order:
        if club.id not in managed:
            club, free, signed = assistant.sign(club, free)
            news[club.id] += signed
        club, free, left = contracts.release_unsigned(club, free)
        club, joined = _fill_with_youngsters(club, generator)
        news[club.id] += left + joined
        club = club.with_players(replace(player, season=Figures()) for player in club.players)
        judged = board.for_a_new_season(club.board)
        if joined and club.budget - club.wages >= numbers.RUN_DOWN_UNSPENT:
            judged = judged.moved(board.Reason.RUN_DOWN)
        world = world.with_club(replace(club, board=judged))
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
