"""What the manager has done: a row for each season that is over, each of their players and each award."""

from django.db import models
from django.urls import reverse
from msgspec import UNSET, Struct

from rugby.clubs.artwork.faces import seed_of
from rugby.clubs.models import PLAYER_NAME_LENGTH
from rugby.engine.squad import TYPICAL_ATTRIBUTES, Player, Position, Pronoun
from rugby.matches.models.packing import SERIES
from rugby.series.models.series import Series
from rugby.series.models.tournament import DIVISION_CHOICES
from rugby.series.world.board import Verdict
from rugby.series.world.changes import Change
from rugby.series.world.club import Division
from rugby.series.world.creation import FIRST_CLUB
from rugby.series.world.player import Figures, SeriesPlayer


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
    club_id = models.PositiveSmallIntegerField(default=FIRST_CLUB)  # the manager's
    club_name = models.CharField("club", max_length=150, default="")
    division = models.PositiveSmallIntegerField(choices=DIVISION_CHOICES)
    next_division = models.PositiveSmallIntegerField(choices=DIVISION_CHOICES)
    place = models.PositiveSmallIntegerField()
    target = models.PositiveSmallIntegerField()
    points = models.PositiveSmallIntegerField()
    budget = models.PositiveIntegerField()
    next_budget = models.PositiveIntegerField()
    income = models.IntegerField(default=0)  # the part of the next budget that came of dilemmas
    verdict = models.CharField(max_length=10, blank=True)  # the board's; empty if it had none yet
    offers = models.JSONField(default=list, editable=False)  # the ids of the clubs that wanted the manager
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
    def outlay(self) -> int:
        return -self.income

    @property
    def ended_in_dismissal(self) -> bool:
        return self.verdict == Verdict.DISMISSED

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
    club: int = FIRST_CLUB


class AboutAPlayer(models.Model):
    """Enough to name and draw a player who may since have retired."""

    player_id = models.PositiveIntegerField()
    name = models.CharField(max_length=PLAYER_NAME_LENGTH)
    position = models.CharField(max_length=10)
    pronoun = models.CharField(max_length=4, default=Pronoun.HE.value)
    face = models.PositiveIntegerField(null=True)  # with none, it is the one that the name gives

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name

    def copy_player(self, player: SeriesPlayer) -> None:
        profile = player.profile
        self.player_id, self.name, self.position = player.id, profile.name, profile.position
        self.pronoun, self.face = profile.pronoun, seed_of(profile)

    @property
    def portrait(self) -> Player:
        """For drawing the face. Its attributes are not the player's."""
        position, face = Position(self.position), UNSET if self.face is None else self.face
        return Player(0, self.name, position, TYPICAL_ATTRIBUTES[position], (), Pronoun(self.pronoun), face)


class Award(AboutAPlayer):
    series = models.ForeignKey(Series, models.CASCADE, related_name="awards", db_index=False)
    season = models.PositiveIntegerField()
    division = models.PositiveSmallIntegerField(choices=DIVISION_CHOICES)
    prize = models.CharField(max_length=10)
    club_id = models.PositiveSmallIntegerField()
    figures = models.JSONField(editable=False)  # see `play.season_awards`

    class Meta:
        ordering = ["pk"]
        indexes = [models.Index(fields=["series", "season"], name="award_by_season")]


class Career(AboutAPlayer):
    """A player's time under the manager, up to the last tournament. It outlasts the player."""

    series = models.ForeignKey(Series, models.CASCADE, related_name="careers", db_index=False)
    packed_years = models.BinaryField(default=b"")
    # The years' totals, to sort by.
    matches = models.PositiveIntegerField(default=0)
    tries = models.PositiveIntegerField(default=0)
    points = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["series", "player_id"], name="one_career_a_player")]

    def get_absolute_url(self) -> str:
        return reverse("series:player", args=[self.series_id, self.player_id])

    @property
    def years(self) -> dict[int, Year]:
        """Keyed by the number of the season."""
        return SERIES.unpack(self.packed_years, dict[int, Year]) if self.packed_years else {}

    def at(self, club_id: int) -> dict[int, Figures]:
        """Keyed by the number of the season."""
        return {number: year.figures for number, year in self.years.items() if year.club == club_id}

    @property
    def span(self) -> str:
        first, last = min(self.years), max(self.years)
        return f"season {first}" if first == last else f"seasons {first} to {last}"
