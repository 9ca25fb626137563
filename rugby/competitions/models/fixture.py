from collections.abc import Iterable

import msgspec
from django.db import models

from rugby.coaching.tries import Try
from rugby.competitions.formats.scores import Score
from rugby.competitions.models.competition import Competition
from rugby.competitions.models.entrant import Entrant
from rugby.engine.team import Side
from rugby.matches.models import Match
from rugby.matches.models.match import SIDE_CHOICES


class Fixture(models.Model):
    """One of the format's ties. The draw writes them all, and results fill in the sides of the later ones."""

    class Stage(models.TextChoices):
        TO_COME = "to-come", "to come"
        LIVE = "live", "being played"
        SIMULATING = "simulating", "being simulated"
        PLAYED = "played", "played"

    competition = models.ForeignKey(Competition, models.CASCADE, related_name="fixtures", db_index=False)
    key = models.CharField(max_length=20)  # the tie's
    round = models.PositiveSmallIntegerField()
    home = models.ForeignKey(Entrant, models.CASCADE, null=True, blank=True, related_name="home_fixtures")
    away = models.ForeignKey(Entrant, models.CASCADE, null=True, blank=True, related_name="away_fixtures")

    stage = models.CharField(max_length=10, choices=Stage, default=Stage.TO_COME)
    due_at = models.DateTimeField(null=True, blank=True)  # when it goes ahead, whoever is there
    match = models.OneToOneField(Match, models.SET_NULL, null=True, blank=True, related_name="fixture")

    # The result as the table counts it. After a concession, this differs from the match's own score.
    home_points = models.PositiveSmallIntegerField(default=0)
    away_points = models.PositiveSmallIntegerField(default=0)
    home_tries = models.PositiveSmallIntegerField(default=0)
    away_tries = models.PositiveSmallIntegerField(default=0)
    conceded_by = models.PositiveSmallIntegerField(choices=SIDE_CHOICES, null=True, blank=True)
    stored_tries = models.JSONField(default=list, editable=False)

    class Meta:
        ordering = ["round", "pk"]
        constraints = [models.UniqueConstraint(fields=["competition", "key"], name="one_fixture_a_tie")]
        indexes = [models.Index(fields=["stage"], name="fixture_by_stage")]

    def __str__(self) -> str:
        return f"{self.home or 'To be decided'} v {self.away or 'to be decided'}"

    @property
    def sides(self) -> tuple[Entrant, Entrant]:
        """The home and away entrants. Use this only once both are known."""
        assert self.home is not None
        assert self.away is not None
        return self.home, self.away

    @property
    def score(self) -> Score | None:
        if self.stage != self.Stage.PLAYED:
            return None
        conceded_by = None if self.conceded_by is None else Side(self.conceded_by)
        return Score((self.home_points, self.away_points), (self.home_tries, self.away_tries), conceded_by)

    @property
    def tries(self) -> list[Try]:
        return msgspec.convert(self.stored_tries, list[Try])

    def set_result(self, score: Score, tries: Iterable[Try]) -> None:
        self.stage, self.conceded_by = self.Stage.PLAYED, score.conceded_by
        self.home_points, self.away_points = score.points
        self.home_tries, self.away_tries = score.tries
        self.stored_tries = msgspec.to_builtins(list(tries))
