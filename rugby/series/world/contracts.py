"""Wages, signing and releasing. Clubs never trade with each other."""

from collections.abc import Sequence

from msgspec.structs import replace

from rugby.series.world import numbers
from rugby.series.world.ageing import GROWS_UNTIL
from rugby.series.world.changes import Cause, Change, What, transfer
from rugby.series.world.club import Club, find
from rugby.series.world.pro import Pro
from rugby.series.world.refusals import (
    ContractLengthError,
    OverBudgetError,
    SquadFullError,
    SquadTooSmallError,
    UnderContractError,
)

Deal = tuple[Club, tuple[Pro, ...], list[Change]]  # the club, the free players, and what changed
LENGTHS = range(1, numbers.LONGEST_CONTRACT + 1)


def asking_wage(pro: Pro, seasons: int = 1) -> int:
    doublings = (pro.worth - numbers.ORDINARY_WORTH) / numbers.WAGE_DOUBLES_EVERY
    premium = numbers.LONG_CONTRACT_PREMIUM * (seasons - 1) * (pro.age < GROWS_UNTIL)
    return max(round(numbers.ORDINARY_WAGE * 2**doublings * (1 + premium)), numbers.LOWEST_WAGE)


def severance(pro: Pro) -> int:
    return round(numbers.SEVERANCE * pro.wage * pro.seasons_left)


def sign(club: Club, free: Sequence[Pro], player_id: int, seasons: int) -> Deal:
    """A free player, or one of the club's own who is out of contract. The wage is fixed for the term."""
    pro = find((*club.players, *free), player_id)
    own = pro in club.players
    if pro.seasons_left:
        raise UnderContractError(pro)
    if seasons not in LENGTHS:
        raise ContractLengthError
    if not own and len(club.players) >= numbers.LARGEST_SQUAD:
        raise SquadFullError
    if (wage := asking_wage(pro, seasons)) > club.room:
        raise OverBudgetError(pro, wage, max(club.room, 0))
    signed = replace(pro, wage=wage, seasons_left=seasons)
    terms = Change(
        pro.id, pro.name, What.CONTRACT, Cause.RENEWED if own else Cause.SIGNED, 0, seasons, str(wage)
    )
    if own:
        return club.with_players([signed]), tuple(free), [terms]
    return club.joined_by(signed), tuple(other for other in free if other is not pro), [terms]


def release(club: Club, free: Sequence[Pro], player_id: int) -> Deal:
    """Ending a contract early costs part of what is left of it, from this season's budget."""
    pro = club.player(player_id)
    if pro.seasons_left:
        if len(club.players) <= numbers.SMALLEST_SQUAD:
            raise SquadTooSmallError(len(club.players) - 1, numbers.SMALLEST_SQUAD)
        if pro.available and (able := sum(mate.available for mate in club.players)) <= numbers.TRAVELLING:
            raise SquadTooSmallError(able - 1, numbers.TRAVELLING)
        if severance(pro) > (room := pro.wage + max(club.budget - club.wages, 0)):
            raise OverBudgetError(pro, severance(pro), room)
    club = replace(club.without(pro.id), severance=club.severance + severance(pro))
    cause = Cause.RELEASED if pro.seasons_left else Cause.CONTRACT_ENDED
    return club, (*free, replace(pro, wage=0, seasons_left=0)), [transfer(pro, What.LEFT, cause)]


def let_the_unsigned_go(club: Club, free: Sequence[Pro]) -> Deal:
    changes: list[Change] = []
    for pro in club.players:
        if not pro.seasons_left:
            club, free, left = release(club, free, pro.id)
            changes += left
    return club, tuple(free), changes
