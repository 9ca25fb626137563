from collections.abc import Sequence
from functools import cached_property

from django.db import models
from django.urls import reverse

from rugby.competitions.models import Competition, Entrant
from rugby.matches.models.packing import SERIES
from rugby.series.models.club import SeriesClub
from rugby.series.models.series import Series
from rugby.series.world.changes import Change
from rugby.series.world.club import Division
from rugby.series.world.creation import FIRST_CLUB
from rugby.series.world.news import Story

DIVISION_CHOICES = [(Division.FIRST.value, "first"), (Division.SECOND.value, "second")]

# What changed at the manager's club. A match's changes are under its fixture's key.
News = dict[str, list[Change]]
BEFORE = "before"  # training, and whatever the assistant did before the tournament
DECIDED = "decided"  # the manager's decisions during it
SETTLED = "settled"  # what came of a promise, at its end
DECIDED_AFTER = "decided-after"  # the manager's decisions from its end until the next one begins


class Tournament(models.Model):
    """One division's tournament. Its fixtures and tables are its competition's."""

    series = models.ForeignKey(Series, models.CASCADE, related_name="tournaments", db_index=False)
    season = models.PositiveIntegerField()
    number = models.PositiveSmallIntegerField()  # in its season, from 1
    division = models.PositiveSmallIntegerField(choices=DIVISION_CHOICES)
    competition = models.OneToOneField(Competition, models.CASCADE, related_name="series_tournament")
    club_ids = models.JSONField(editable=False)  # each entrant's club, at the entrant's number

    # The rest is kept for the manager's division alone.
    is_own = models.BooleanField("the manager’s", default=False)
    own_club_id = models.PositiveSmallIntegerField(default=FIRST_CLUB, editable=False)
    packed_news = models.BinaryField(default=b"")
    packed_stories = models.BinaryField(default=b"")
    place = models.PositiveSmallIntegerField(null=True, blank=True)  # once both divisions have finished
    records_broken = models.JSONField(default=list, editable=False)  # keys of `Series.records`

    class Meta:
        ordering = ["season", "number", "division"]
        constraints = [
            models.UniqueConstraint(
                fields=["series", "season", "number", "division"], name="one_tournament_a_date"
            )
        ]

    def __str__(self) -> str:
        return f"{self.competition}, season {self.season}"

    def get_absolute_url(self) -> str:
        return reverse("series:tournament", args=[self.series_id, self.season, self.number, self.division])

    def club_id(self, entrant: Entrant) -> int:
        club_id: int = self.club_ids[entrant.number]
        return club_id

    @cached_property
    def clubs_as_read(self) -> dict[int, SeriesClub]:
        """The clubs by id, read once for a batch of fixtures. Later results don't update it."""
        rows = SeriesClub.objects.filter(series=self.series_id, number__in=self.club_ids)
        return {row.number: row for row in rows}

    @property
    def news(self) -> News:
        return SERIES.unpack(self.packed_news, News) if self.packed_news else {}

    @property
    def stories(self) -> list[Story]:
        return SERIES.unpack(self.packed_stories, list[Story]) if self.packed_stories else []

    @property
    def changes(self) -> list[Change]:
        return [change for changes in self.news.values() for change in changes]

    @property
    def decisions(self) -> list[Change]:
        news = self.news
        return [*news.get(DECIDED, ()), *news.get(DECIDED_AFTER, ())]

    def add_news(self, when: str, changes: Sequence[Change]) -> None:
        if changes:
            news = self.news
            self.packed_news = SERIES.pack(news | {when: [*news.get(when, ()), *changes]})
            self.save(update_fields=["packed_news"])
