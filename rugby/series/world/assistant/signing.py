"""Renewals and signings: one at a time, whoever by reputation adds most to the squad for the wage."""

from collections.abc import Sequence
from functools import cache
from math import inf
from statistics import fmean

from msgspec import Struct

from rugby.engine.squad import LINE_UP, TYPICAL_ATTRIBUTES, Position
from rugby.series.world import ageing, contracts, numbers, scouting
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
    """It outbids other clubs to keep a player, but leaves it to the manager to outbid them for a new one.

    To keep the club's list to eighteen, it lets an unwanted player go before it signs another.
    """
    changes: list[Change] = []
    buyer = Buyer(club)
    while player := buyer.next_signing(club, [each for each in free if not each.bid]):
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
    """The mean worth to expect of this season and the next few, if the scouts are right."""
    promise = scouting.opinion(player)
    return player.worth + _mean_drift(player.profile.position, player.age, promise, years_ahead)


@cache
def _mean_drift(position: Position, age: int, promise: int, years_ahead: int) -> float:
    typical = TYPICAL_ATTRIBUTES[position]
    worths = {name: point_worth(name, getattr(typical, name) - 1) for name in ABILITIES}
    so_far = [0.0]
    for year in range(age + 1, age + years_ahead + 1):
        gain = sum(ageing.drift(name, year, promise) * each for name, each in worths.items())
        so_far.append(so_far[-1] + gain)
    return fmean(so_far)


class Buyer:
    """One club's view of the market. It remembers its value of each player, which is slow to work out."""

    def __init__(self, club: Club) -> None:
        self._preference, self._leaning = _PREFERENCES[club.policy.signing], leanings(club.style)
        self._own = {player.id for player in club.players}
        self._values: dict[int, float] = {}

    def next_signing(self, club: Club, free: Sequence[SeriesPlayer]) -> SeriesPlayer | None:
        """None once the squad is big enough, or nobody is affordable."""
        contracted, room = club.contracted, club.spendable
        if (places := numbers.USUAL_SQUAD - len(contracted)) <= 0:
            return None
        even_share = max((club.budget - club.wages) / places, numbers.LOWEST_WAGE)
        held = {
            position: [self._value(player) for player in contracted if player.profile.position is position]
            for position in Position
        }
        cover = {position: _cover(values, position, self._preference) for position, values in held.items()}
        best, best_bargain = None, -inf
        for player in (*club.players, *free):
            if player.seasons_left or (wage := contracts.wage_to_sign(club, player, term(player))) > room:
                continue
            position = player.profile.position
            added = (
                _cover([*held[position], self._value(player)], position, self._preference) - cover[position]
            )
            if (bargain := added - _WAGE_PENALTY * wage / even_share) > best_bargain:
                best, best_bargain = player, bargain
        return best

    def _value(self, player: SeriesPlayer) -> float:
        if player.id not in self._values:
            typical = TYPICAL_ATTRIBUTES[player.profile.position]
            style = sum(
                lean * (player.rating(name) - getattr(typical, name)) for name, lean in self._leaning.items()
            )
            self._values[player.id] = (
                outlook(player, self._preference.years_ahead)
                + player.hype
                + _STYLE_BONUS * style
                + _RENEWAL_BONUS * (player.id in self._own)
            )
        return self._values[player.id]


def _cover(values: list[float], position: Position, preference: _Preference) -> float:
    """What a position's players are worth together."""
    shares = _shares(position, preference)
    best_first = sorted(values, reverse=True)
    return sum(share * (value - _REPLACEMENT_WORTH) for share, value in zip(shares, best_first, strict=False))


@cache
def _shares(position: Position, preference: _Preference) -> list[float]:
    return [share for share in preference.depth for _ in range(LINE_UP.count(position))]
