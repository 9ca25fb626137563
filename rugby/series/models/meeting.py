from django.db import models

from rugby.competitions.models import Fixture
from rugby.series.models.series import Series
from rugby.series.models.tournament import Tournament
from rugby.series.world.rivalries import Encounter


class Meeting(models.Model):
    """One of the manager's results, with whichever club, kept by rival so that it is quick to find."""

    series = models.ForeignKey(Series, models.CASCADE, related_name="meetings", db_index=False)
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="meetings")
    fixture = models.OneToOneField(Fixture, models.CASCADE, related_name="+")
    rival = models.PositiveSmallIntegerField()  # a club's id
    at_home = models.BooleanField()
    ours = models.PositiveSmallIntegerField()
    theirs = models.PositiveSmallIntegerField()
    in_the_cup = models.BooleanField()
    final = models.BooleanField()

    class Meta:
        ordering = ["-pk"]
        indexes = [models.Index(fields=["series", "rival"], name="meeting_by_rival")]

    def __str__(self) -> str:
        return f"{self.ours}–{self.theirs}"

    @property
    def encounter(self) -> Encounter:
        return Encounter(self.ours - self.theirs, self.in_the_cup, self.final)
