"""Wages, signing and releasing. Clubs never trade with each other."""

from collections.abc import Sequence
from enum import StrEnum
from math import ceil

from msgspec.structs import replace

from rugby.engine.squad import LINE_UP
from rugby.series.world import numbers
from rugby.series.world.ageing import GROWS_UNTIL
from rugby.series.world.changes import Cause, Change, ChangeKind, new_contract, transfer
from rugby.series.world.club import Club, Division, find
from rugby.series.world.player import Bid, Mood, SeriesPlayer
from rugby.series.world.refusals import (
    ContractLengthError,
    OverBudgetError,
    SquadFullError,
    SquadTooSmallError,
    TooFewFitError,
    UnderContractError,
)

Deal = tuple[Club, tuple[SeriesPlayer, ...], list[Change]]  # the club, the free players, and what changed
LENGTHS = range(1, numbers.LONGEST_CONTRACT + 1)


class Role(StrEnum):
    STARTER = "starter"
    BENCH = "bench"
    RESERVE = "reserve"


def asking_wage(player: SeriesPlayer, seasons: int = 1) -> int:
    """The wage that the player asks when they hold no other offer."""
    doublings = (player.reputation - numbers.ORDINARY_WORTH) / numbers.WAGE_DOUBLES_EVERY
    premium = numbers.LONG_CONTRACT_PREMIUM * (seasons - 1) * (player.age < GROWS_UNTIL)
    return max(round(numbers.ORDINARY_WAGE * 2**doublings * (1 + premium)), numbers.LOWEST_WAGE)


def role(club: Club, player: SeriesPlayer) -> Role:
    """What the player can expect there, by how many in their position are better."""
    position, worth = player.profile.position, player.worth
    better = sum(
        mate.profile.position is position and mate.seasons_left > 0 and mate.worth > worth
        for mate in club.players
    )
    return list(Role)[min(better // LINE_UP.count(position), len(Role) - 1)]


def appeal(club: Club, player: SeriesPlayer) -> float:
    """How the player rates an offer of their asking wage from this club. A higher wage multiplies it."""
    division = numbers.APPEAL_OF_THE_FIRST_DIVISION if club.division is Division.FIRST else 1
    staying = numbers.APPEAL_OF_STAYING[player.mood] if club.has(player.id) else 1
    return division * staying * numbers.APPEAL_OF_ROLE[role(club, player)]


def wage_to_sign(club: Club, player: SeriesPlayer, seasons: int = 1) -> int:
    """The least for which the player would choose this club over the best offer that they hold."""
    asked = asking_wage(player, seasons)
    if player.bid is None:
        return asked
    return max(ceil(asked * numbers.OUTBID_BY * player.bid.appeal / appeal(club, player)), asked)


def winning_bid(club: Club, player: SeriesPlayer, seasons: int) -> Bid:
    wage = wage_to_sign(club, player, seasons)
    return Bid(club.id, wage, seasons, round(appeal(club, player) * wage / asking_wage(player, seasons), 3))


def on_terms(player: SeriesPlayer, wage: int, seasons: int) -> SeriesPlayer:
    return replace(player, wage=wage, seasons_left=seasons, bid=None, mood=Mood.CONTENT)


def severance(player: SeriesPlayer) -> int:
    return round(numbers.SEVERANCE * player.wage * player.seasons_left)


def sign(club: Club, free: Sequence[SeriesPlayer], player_id: int, seasons: int) -> Deal:
    """Sign a free player, or one of the club's own who is out of contract, at a fixed wage."""
    player = find((*club.players, *free), player_id)
    own = player in club.players
    if player.seasons_left:
        raise UnderContractError(player)
    if seasons not in LENGTHS:
        raise ContractLengthError
    if len(club.contracted) >= numbers.LARGEST_SQUAD:
        raise SquadFullError
    if (wage := wage_to_sign(club, player, seasons)) > club.spendable:
        raise OverBudgetError(player, wage, max(club.spendable, 0))
    signed = on_terms(player, wage, seasons)
    cause = Cause.SIGNED if not own else Cause.ACADEMY if player.is_academy_offer else Cause.RENEWED
    terms = new_contract(signed, cause)
    if own:
        return club.with_players([signed]), tuple(free), [terms]
    return club.joined_by(signed), tuple(other for other in free if other is not player), [terms]


def release(
    club: Club, free: Sequence[SeriesPlayer], player_id: int, *, between_seasons: bool = False
) -> Deal:
    """Ending a contract early costs part of what is left of it, from this season's budget.

    Between seasons the squad may shrink to any size, since youngsters fill it before it plays again.
    """
    player = club.player(player_id)
    cause = Cause.NOT_SIGNED if player.is_academy_offer else Cause.CONTRACT_ENDED
    if player.seasons_left:
        cause = Cause.RELEASED
        if not between_seasons:
            _check_can_be_spared(club, player)
        if severance(player) > (room := player.wage + max(club.budget - club.wages, 0)):
            raise OverBudgetError(player, severance(player), room)
    club = replace(club.without(player.id), severance=club.severance + severance(player))
    leaver = replace(player, wage=0, seasons_left=0, mood=Mood.CONTENT, left_out_for=0)
    return club, (*free, leaver), [transfer(player, ChangeKind.LEFT, cause)]


def _check_can_be_spared(club: Club, player: SeriesPlayer) -> None:
    others = [mate for mate in club.contracted if mate.id != player.id]
    if len(others) < numbers.SMALLEST_SQUAD:
        raise SquadTooSmallError(len(others), numbers.SMALLEST_SQUAD)
    if player.available and sum(mate.available for mate in others) < numbers.TRAVELLING:
        raise TooFewFitError


def release_unsigned(club: Club, free: Sequence[SeriesPlayer]) -> Deal:
    changes: list[Change] = []
    for player in club.players:
        if not player.seasons_left:
            club, free, left = release(club, free, player.id)
            changes += left
    return club, tuple(free), changes
