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
from rugby.series.world.pro import ABILITIES, Pro, point_worth
from rugby.series.world.styles import Signing, leanings


class _Taste(Struct, frozen=True):
    years_ahead: int  # how far into a player's future it looks
    depth: tuple[float, ...]  # what the first, second and third choice for a place count for


_TASTES = {
    Signing.VALUE: _Taste(2, (1.0, 0.75, 0.4)),
    Signing.YOUTH: _Taste(6, (1.0, 0.75, 0.4)),
    Signing.PROVEN: _Taste(0, (1.0, 0.75, 0.4)),
    Signing.STARS: _Taste(1, (1.0, 0.45, 0.25)),
}
_ANYONES_WORTH = 170  # of a player who could be had for nothing
_THRIFT = 52  # the worth that it expects for a place's even share of the money left
_FITS_THE_STYLE = 1.2  # in worth, for a point of an attribute that the club leans a point towards
_ONE_OF_OUR_OWN = 6  # in worth: enough not to swap a player for a stranger who is much the same
_AGE_A_CONTRACT_ENDS = 31


def sign(club: Club, free: Sequence[Pro]) -> Deal:
    """Its own players whom it doesn't want stay until the season starts, unless their places are needed."""
    changes: list[Change] = []
    while len(club.contracted) < numbers.USUAL_SQUAD and (pro := _best_buy(club, free)):
        if pro not in club.players and len(club.players) >= numbers.LARGEST_SQUAD:
            spare = min((own for own in club.players if not own.seasons_left), key=outlook)
            club, free, left = contracts.release(club, free, spare.id)
            changes += left
        club, free, signed = contracts.sign(club, free, pro.id, term(pro))
        changes += signed
    return club, tuple(free), changes


def term(pro: Pro) -> int:
    return min(max(_AGE_A_CONTRACT_ENDS - pro.age, 1), numbers.LONGEST_CONTRACT - 1)


def outlook(pro: Pro, years_ahead: int = 2) -> float:
    """The mean worth to expect of this season and the next few."""
    return pro.worth + _mean_drift(pro.player.position, pro.age, pro.promise, years_ahead)


@cache
def _mean_drift(position: Position, age: int, promise: int, years_ahead: int) -> float:
    typical = TYPICAL_ATTRIBUTES[position]
    worths = {name: point_worth(name, getattr(typical, name) - 1) for name in ABILITIES}
    so_far = [0.0]
    for year in range(age + 1, age + years_ahead + 1):
        gain = sum(ageing.drift(name, year, promise) * each for name, each in worths.items())
        so_far.append(so_far[-1] + gain)
    return fmean(so_far)


def _best_buy(club: Club, free: Sequence[Pro]) -> Pro | None:
    taste, leaning = _TASTES[club.policy.signing], leanings(club.style)
    own = {pro.id for pro in club.players}
    places = numbers.USUAL_SQUAD - len(club.contracted)
    even_share = max((club.budget - club.wages) / places, numbers.LOWEST_WAGE)

    def appeal(pro: Pro) -> float:
        typical = TYPICAL_ATTRIBUTES[pro.player.position]
        style = sum(lean * (pro.rating(name) - getattr(typical, name)) for name, lean in leaning.items())
        return outlook(pro, taste.years_ahead) + _FITS_THE_STYLE * style + _ONE_OF_OUR_OWN * (pro.id in own)

    held = {
        position: [appeal(pro) for pro in club.contracted if pro.player.position is position]
        for position in Position
    }

    def bargain(pro: Pro) -> float:
        position = pro.player.position
        added = _cover([*held[position], appeal(pro)], position, taste) - _cover(
            held[position], position, taste
        )
        return added - _THRIFT * contracts.asking_wage(pro, term(pro)) / even_share

    room = club.room
    affordable = [
        pro
        for pro in (*club.players, *free)
        if not pro.seasons_left and contracts.asking_wage(pro, term(pro)) <= room
    ]
    return max(affordable, key=bargain, default=None)


def _cover(appeals: list[float], position: Position, taste: _Taste) -> float:
    """What a position's players are worth together."""
    shares = [share for share in taste.depth for _ in range(LINE_UP.count(position))]
    best_first = sorted(appeals, reverse=True)
    return sum(share * (appeal - _ANYONES_WORTH) for share, appeal in zip(shares, best_first, strict=False))
