"""Renewals and signings: one at a time, whoever adds most to the squad for the wage."""

from collections.abc import Sequence
from functools import cache
from statistics import fmean

from msgspec import Struct

from rugby.engine.squad import LINE_UP, TYPICAL_ATTRIBUTES, Position
from rugby.series.world import ageing, contracts, numbers
from rugby.series.world.changes import Change
from rugby.series.world.club import Club
from rugby.series.world.contracts import Deal
from rugby.series.world.player import ABILITIES, SeriesPlayer, point_worth
from rugby.series.world.styles import Signing, leanings


class _Preference(Struct, frozen=True):
    years_ahead: int  # how far into a player's future it looks
    depth: tuple[float, ...]  # what the first, second and third choice for a place count for


_PREFERENCES = {
    Signing.VALUE: _Preference(2, (1.0, 0.75, 0.4)),
    Signing.YOUTH: _Preference(6, (1.0, 0.75, 0.4)),
    Signing.PROVEN: _Preference(0, (1.0, 0.75, 0.4)),
    Signing.STARS: _Preference(1, (1.0, 0.45, 0.25)),
}
_REPLACEMENT_WORTH = 170  # of a player who could be had for nothing
_WAGE_PENALTY = 52  # the worth that it expects for a place's even share of the money left
_STYLE_BONUS = 1.2  # in worth, for a point of an attribute that the club leans a point towards
_RENEWAL_BONUS = 6  # in worth: enough not to swap a player for a stranger who is much the same
_AGE_A_CONTRACT_ENDS = 31


def sign(club: Club, free: Sequence[SeriesPlayer]) -> Deal:
    """To keep the club's list to eighteen, it lets an unwanted player go before it signs another."""
    changes: list[Change] = []
    while len(club.contracted) < numbers.USUAL_SQUAD and (player := _best_buy(club, free)):
        if player not in club.players and len(club.players) >= numbers.LARGEST_SQUAD:
            spare = min((own for own in club.players if not own.seasons_left), key=outlook)
            club, free, left = contracts.release(club, free, spare.id)
            changes += left
        club, free, signed = contracts.sign(club, free, player.id, term(player))
        changes += signed
    return club, tuple(free), changes


def term(player: SeriesPlayer) -> int:
    return min(max(_AGE_A_CONTRACT_ENDS - player.age, 1), numbers.LONGEST_CONTRACT - 1)


def outlook(player: SeriesPlayer, years_ahead: int = 2) -> float:
    """The mean worth to expect of this season and the next few."""
    return player.worth + _mean_drift(player.profile.position, player.age, player.promise, years_ahead)


@cache
def _mean_drift(position: Position, age: int, promise: int, years_ahead: int) -> float:
    typical = TYPICAL_ATTRIBUTES[position]
    worths = {name: point_worth(name, getattr(typical, name) - 1) for name in ABILITIES}
    so_far = [0.0]
    for year in range(age + 1, age + years_ahead + 1):
        gain = sum(ageing.drift(name, year, promise) * each for name, each in worths.items())
        so_far.append(so_far[-1] + gain)
    return fmean(so_far)


def _best_buy(club: Club, free: Sequence[SeriesPlayer]) -> SeriesPlayer | None:
    preference, leaning = _PREFERENCES[club.policy.signing], leanings(club.style)
    own = {player.id for player in club.players}
    places = numbers.USUAL_SQUAD - len(club.contracted)
    even_share = max((club.budget - club.wages) / places, numbers.LOWEST_WAGE)

    def appeal(player: SeriesPlayer) -> float:
        typical = TYPICAL_ATTRIBUTES[player.profile.position]
        style = sum(lean * (player.rating(name) - getattr(typical, name)) for name, lean in leaning.items())
        return (
            outlook(player, preference.years_ahead)
            + _STYLE_BONUS * style
            + _RENEWAL_BONUS * (player.id in own)
        )

    held = {
        position: [appeal(player) for player in club.contracted if player.profile.position is position]
        for position in Position
    }

    def bargain(player: SeriesPlayer) -> float:
        position = player.profile.position
        added = _cover([*held[position], appeal(player)], position, preference) - _cover(
            held[position], position, preference
        )
        return added - _WAGE_PENALTY * contracts.asking_wage(player, term(player)) / even_share

    room = club.spendable
    affordable = [
        player
        for player in (*club.players, *free)
        if not player.seasons_left and contracts.asking_wage(player, term(player)) <= room
    ]
    return max(affordable, key=bargain, default=None)


def _cover(appeals: list[float], position: Position, preference: _Preference) -> float:
    """What a position's players are worth together."""
    shares = [share for share in preference.depth for _ in range(LINE_UP.count(position))]
    best_first = sorted(appeals, reverse=True)
    return sum(
        share * (appeal - _REPLACEMENT_WORTH) for share, appeal in zip(shares, best_first, strict=False)
    )
