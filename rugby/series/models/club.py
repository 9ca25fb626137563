from django.db import models

from rugby.matches.models.packing import SERIES
from rugby.series.models.series import Series
from rugby.series.world.club import Club


class SeriesClub(models.Model):
    """One of a series' clubs with its players, as one value, since a match changes a dozen of them."""

    series = models.ForeignKey(Series, models.CASCADE, related_name="clubs", db_index=False)
    number = models.PositiveSmallIntegerField()  # the club's `id`
    packed_club = models.BinaryField()

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["series", "number"], name="one_club_a_number")]

    def __str__(self) -> str:
        return self.club.name

    @property
    def club(self) -> Club:
        return SERIES.unpack(self.packed_club, Club)

    def save_club(self, club: Club) -> None:
        self.packed_club = SERIES.pack(club)
        self.save(update_fields=["packed_club"])
