"""Reads and writes a series' `World`, the value that the rules work on."""

from random import Random

from msgspec.structs import replace

from rugby.matches.models.packing import SERIES
from rugby.series.models import Series, SeriesClub
from rugby.series.world.club import Club, World
from rugby.series.world.player import SeriesPlayer


def read_world(series: Series) -> World:
    return replace(_without_clubs(series), clubs=read_clubs(series))


def read_clubs(series: Series) -> tuple[Club, ...]:
    return tuple(row.club for row in series.clubs.all())


def read_club(series: Series, club_id: int) -> Club:
    return series.clubs.get(number=club_id).club


def own_row(series: Series) -> SeriesClub:
    return series.clubs.get(number=series.club_id)


def free_players(series: Series) -> tuple[SeriesPlayer, ...]:
    return _without_clubs(series).free


def save_free_players(series: Series, free: tuple[SeriesPlayer, ...]) -> None:
    series.packed_world = SERIES.pack(replace(_without_clubs(series), free=free))


class PackedWorld:
    """Packed before the series is locked, so that the lock is held only for the writing."""

    def __init__(self, world: World) -> None:
        self._rest = SERIES.pack(replace(world, clubs=()))
        self._clubs = {club.id: SERIES.pack(club) for club in world.clubs}

    def save(self, series: Series) -> None:
        series.packed_world = self._rest
        SeriesClub.objects.bulk_create(
            (SeriesClub(series=series, number=id_, packed_club=club) for id_, club in self._clubs.items()),
            update_conflicts=True,
            unique_fields=["series", "number"],
            update_fields=["packed_club"],
        )


def seeded_random(series: Series, *about: object) -> Random:
    """The same series, tournament and subject give the same draws, so repeating a step changes nothing."""
    return Random(":".join(map(str, (series.seed, series.season, series.tournament, *about))))


def _without_clubs(series: Series) -> World:
    return SERIES.unpack(series.packed_world, World)
