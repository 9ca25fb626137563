"""What the manager's club has done: a row for each season that is over, and one for each of its players."""

from django.db import models
from django.urls import reverse
from msgspec import Struct

from rugby.clubs.models import PLAYER_NAME_LENGTH
from rugby.matches.models.packing import SERIES
from rugby.series.models.series import Series
from rugby.series.models.tournament import DIVISION_CHOICES
from rugby.series.world.changes import Change
from rugby.series.world.club import Division
from rugby.series.world.player import Figures


class Standing(Struct, frozen=True):
    """A club's line in a series table."""

    club_id: int
    club_name: str
    colour: str
    trim: str
    places: tuple[int, ...]
    points: int


class Season(models.Model):
    series = models.ForeignKey(Series, models.CASCADE, related_name="seasons", db_index=False)
    number = models.PositiveIntegerField()
    division = models.PositiveSmallIntegerField(choices=DIVISION_CHOICES)
    next_division = models.PositiveSmallIntegerField(choices=DIVISION_CHOICES)
    place = models.PositiveSmallIntegerField()
    target = models.PositiveSmallIntegerField()
    points = models.PositiveSmallIntegerField()
    budget = models.PositiveIntegerField()
    next_budget = models.PositiveIntegerField()
    champion = models.CharField(max_length=150)
    packed_tables = models.BinaryField()
    packed_changes = models.BinaryField()

    class Meta:
        ordering = ["-number"]
        constraints = [models.UniqueConstraint(fields=["series", "number"], name="one_season_a_number")]

    def __str__(self) -> str:
        return f"Season {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("series:season", args=[self.series_id, self.number])

    @property
    def met_target(self) -> bool:
        return self.place <= self.target

    @property
    def is_title(self) -> bool:
        return (self.division, self.place) == (Division.FIRST, 1)

    @property
    def went_up(self) -> bool:
        return self.next_division < self.division

    @property
    def went_down(self) -> bool:
        return self.next_division > self.division

    @property
    def tables(self) -> dict[int, list[Standing]]:
        """The final table of each division."""
        return SERIES.unpack(self.packed_tables, dict[int, list[Standing]])

    @property
    def changes(self) -> list[Change]:
        """What the end of the season did to the club's players."""
        return SERIES.unpack(self.packed_changes, list[Change])


class Year(Struct, frozen=True):
    """A player's season at the club."""

    age: int
    figures: Figures


class Career(models.Model):
    """A player's time at the manager's club, up to the last tournament. It outlasts the player."""

    series = models.ForeignKey(Series, models.CASCADE, related_name="careers", db_index=False)
    player_id = models.PositiveIntegerField()
    name = models.CharField(max_length=PLAYER_NAME_LENGTH)
    position = models.CharField(max_length=10)
    packed_years = models.BinaryField(default=b"")
    # The years' totals, to sort by.
    matches = models.PositiveIntegerField(default=0)
    tries = models.PositiveIntegerField(default=0)
    points = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["series", "player_id"], name="one_career_a_player")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("series:player", args=[self.series_id, self.player_id])

    @property
    def years(self) -> dict[int, Year]:
        """Keyed by the number of the season."""
        return SERIES.unpack(self.packed_years, dict[int, Year]) if self.packed_years else {}

    @property
    def span(self) -> str:
        first, last = min(self.years), max(self.years)
        return f"season {first}" if first == last else f"seasons {first} to {last}"
