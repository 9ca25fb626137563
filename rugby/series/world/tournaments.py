"""What follows a tournament: series points, the boards' view of it, promises and the next dilemma."""

from collections.abc import Collection, Mapping
from random import Random

from msgspec.structs import replace

from rugby.series.world import board, numbers, table
from rugby.series.world.club import ChangesByClub, Division, World
from rugby.series.world.dilemmas import drawing, promises


def end_tournament(
    world: World, places: Mapping[int, int], rng: Random, managed: Collection[int] = ()
) -> tuple[World, ChangesByClub]:
    """`places` is by club id, for one division or both."""
    for club_id, place in places.items():
        world = world.with_club(table.after_tournament(world.clubs[club_id], place))
    news = ChangesByClub()
    for division in Division:
        for in_table, club in enumerate(table.standings(world.division(division)), start=1):
            if club.id not in places:
                continue
            judged = board.after_tournament(club.board, club.target, places[club.id], in_table)
            club, news[club.id] = promises.settle(replace(club, board=judged, dilemma=None))
            if club.id in managed and len(club.places) < numbers.TOURNAMENTS:
                club = drawing.for_the_break(club, world, rng)
            world = world.with_club(club)
    return world, news
