"""The offers that a manager has between seasons, and moving to another club."""

from msgspec.structs import replace

from rugby.series.world import assistant, bidding, numbers, table
from rugby.series.world.board import Board, Verdict
from rugby.series.world.club import Division, World
from rugby.series.world.styles import TRAITS, Policy


def offers(world: World, club_id: int) -> list[int]:
    """The ids of the clubs that want the manager: of those that might, the least happy with their own."""
    own = world.clubs[club_id]
    others = sorted(
        (club for club in world.clubs if club is not own), key=lambda club: (club.board.confidence, club.rank)
    )
    if own.board.verdict is Verdict.DISMISSED:
        keen = [club for club in others if club.division is Division.SECOND][: numbers.OFFERS_WHEN_DISMISSED]
    elif own.board.verdict is Verdict.MET and own.board.confidence >= numbers.COURTED_FROM:
        bigger = (
            club for club in others if club.rank < own.rank and table.strength(club) > table.strength(own)
        )
        keen = list(bigger)[: numbers.OFFERS_WHEN_COURTED]
    else:
        keen = []
    return [club.id for club in sorted(keen, key=lambda club: club.rank)]


def move(world: World, old_id: int, new_id: int) -> World:
    """The new club's bids are withdrawn, so its money is the manager's. The computer runs the old one."""
    world = bidding.withdraw_bids(world, new_id)
    old, new = world.clubs[old_id], world.clubs[new_id]
    policy = Policy(TRAITS[old.style].focus, old.policy.signing)
    old, free, _ = assistant.sign(replace(old, board=Board(), policy=policy, saved_team=None), world.free)
    new = replace(new, board=Board(), policy=Policy())
    return replace(world.with_club(old).with_club(new), free=free)
