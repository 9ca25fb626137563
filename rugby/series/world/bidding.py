"""The market between seasons. The computer's clubs bid for every player without a contract, at any club.

A manager then sees each player's best offer and may beat it. The offers that still stand when the next
season begins are accepted.
"""

from collections.abc import Collection, Iterable
from random import Random

from msgspec.structs import replace

from rugby.series.world import contracts, numbers
from rugby.series.world.assistant.signing import Buyer, term
from rugby.series.world.changes import Cause, Change, ChangeKind, new_contract
from rugby.series.world.club import ChangesByClub, Club, World
from rugby.series.world.player import SeriesPlayer

_Market = dict[int, SeriesPlayer]  # everyone without a contract, by id


def make_bids(world: World, rng: Random, managed: Collection[int]) -> tuple[World, ChangesByClub]:
    """A computer's club whose bid for its own player is the best signs at once, and lets the others go."""
    market = {player.id: player for player in _unsigned(world)}
    academies = {player.id for club in world.clubs for player in club.players if player.is_academy_offer}
    bidders = [(club, Buyer(club)) for club in rng.sample(world.clubs, len(world.clubs))]
    for _ in range(numbers.BIDDING_ROUNDS):
        for club, buyer in bidders:
            if club.id not in managed:
                _bid(club, buyer, market, academies)
    free, news = tuple(market[player.id] for player in world.free), ChangesByClub()
    for club in world.clubs:
        club, news[club.id] = club.with_players(market.values()), []
        if club.id not in managed:
            for player in club.players:
                if player.bid and player.bid.club == club.id:
                    club = club.with_players([_accepted(player)])
            club, free, news[club.id] = contracts.release_unsigned(club, free)
        world = world.with_club(club)
    return replace(world, free=free), news


def _bid(club: Club, buyer: Buyer, market: _Market, academies: Collection[int]) -> None:
    """The club plans as if the bids that it leads will be accepted, so it can afford all of them."""
    leading = {id_: player for id_, player in market.items() if player.bid and player.bid.club == club.id}
    own = [market.get(player.id, player) for player in club.players if player.id not in leading]
    planned = replace(club, players=(*own, *map(_accepted, leading.values())))
    known = {*academies, *(player.id for player in planned.players)}
    others = tuple(player for player in market.values() if player.id not in known)
    while player := buyer.next_signing(planned, others):
        market[player.id] = replace(player, bid=contracts.winning_bid(planned, player, term(player)))
        planned, others, _ = contracts.sign(planned, others, player.id, term(player))


def accept_bids(world: World) -> tuple[World, ChangesByClub]:
    news: ChangesByClub = {club.id: [] for club in world.clubs}
    homes = {player.id: club.id for club in world.clubs for player in club.players}
    for player in _unsigned(world):
        if bid := player.bid:
            buyer = world.clubs[bid.club]
            if (home := homes.get(player.id)) is not None:
                world = world.with_club(world.clubs[home].without(player.id))
                news[home].append(
                    Change(player.id, player.name, ChangeKind.POACHED, Cause.OUTBID, 0, bid.wage, buyer.name)
                )
            signed = _accepted(player)
            world = world.with_club(buyer.joined_by(signed))
            news[buyer.id].append(new_contract(signed, Cause.SIGNED))
    return replace(world, free=tuple(player for player in world.free if not player.bid)), news


def withdraw_bids(world: World, club_id: int) -> World:
    def without_its_bid(players: Iterable[SeriesPlayer]) -> tuple[SeriesPlayer, ...]:
        return tuple(
            replace(player, bid=None) if player.bid and player.bid.club == club_id else player
            for player in players
        )

    clubs = tuple(replace(club, players=without_its_bid(club.players)) for club in world.clubs)
    return replace(world, clubs=clubs, free=without_its_bid(world.free))


def _unsigned(world: World) -> list[SeriesPlayer]:
    at_clubs = (player for club in world.clubs for player in club.players if not player.seasons_left)
    return [*world.free, *at_clubs]


def _accepted(player: SeriesPlayer) -> SeriesPlayer:
    assert player.bid is not None
    return contracts.on_terms(player, player.bid.wage, player.bid.seasons)
