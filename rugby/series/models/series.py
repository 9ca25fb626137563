from typing import Self

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from rugby.coaching.computer import Level
from rugby.engine.squad import Pronoun
from rugby.matches.models.terms import unguessable
from rugby.series import limits
from rugby.series.world.club import Club
from rugby.series.world.creation import FIRST_CLUB
from rugby.series.world.numbers import TOURNAMENTS

KIND_CHOICES = [(Pronoun.HE.value, "Men’s"), (Pronoun.SHE.value, "Women’s")]
LEVEL_CHOICES = [(level.value, level.capitalize()) for level in Level]


def new_series_id() -> str:
    return unguessable(10)


class Stage(models.TextChoices):
    TOURNAMENT = "tournament", "at a tournament"
    BREAK = "break", "after a tournament"
    CLOSE_SEASON = "close-season", "between seasons"


class MatchMode(models.TextChoices):
    """Whether the manager plays a match, plays only its key moments or has it simulated."""

    WHOLE = "whole", "Play it all"
    KEY_MOMENTS = "key-moments", "Key moments"
    SIMULATED = "simulated", "Simulate"


class SimulationScope(models.TextChoices):
    """How far the worker plays the manager's own matches."""

    MATCH = "match", "one match"
    TOURNAMENT = "tournament", "the rest of the tournament"
    SEASON = "season", "the rest of the season"


class Duty(models.TextChoices):
    """A job that can be left to the assistant."""

    TEAM = "team", "picks the team"
    REST = "rest", "rests the tired"
    SKILLS = "skills", "spends experience"
    CONTRACTS = "contracts", "renews and signs"


def every_duty() -> list[str]:
    return list(Duty.values)


class SeriesQuerySet(models.QuerySet["Series"]):
    def not_deleted(self) -> Self:
        return self.filter(manager__isnull=False)

    def in_use(self) -> Self:
        return self.filter(played_at__gte=timezone.now() - limits.IN_USE)


class Series(models.Model):
    id = models.CharField(primary_key=True, max_length=10, default=new_series_id, editable=False)
    # With no manager it has been deleted, and the worker is deleting its rows.
    manager = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="series")
    club_id = models.PositiveSmallIntegerField(default=FIRST_CLUB, editable=False)  # the one that they manage
    club_name = models.CharField("club", max_length=150)
    colour = models.CharField(max_length=7)
    trim = models.CharField(max_length=7)
    pronoun = models.CharField("kind", max_length=4, choices=KIND_CHOICES)
    level = models.CharField(max_length=10, choices=LEVEL_CHOICES)  # of whoever the manager's club meets
    # Secret: training, injuries and the seeds of the tournaments all follow from it.
    seed = models.CharField(max_length=64, editable=False)

    season = models.PositiveIntegerField(default=1)
    tournament = models.PositiveSmallIntegerField(default=0)  # the latest to have begun, from 1
    stage = models.CharField(max_length=12, choices=Stage, default=Stage.BREAK)
    simulating = models.CharField(max_length=10, choices=SimulationScope, blank=True)
    way = models.CharField(max_length=12, choices=MatchMode, default=MatchMode.WHOLE)  # as last chosen
    duties = models.JSONField("assistant’s duties", default=every_duty, blank=True)

    packed_world = models.BinaryField()  # without its clubs, which have rows of their own
    records = models.JSONField(default=dict, editable=False)  # see `play.records`
    revision = models.PositiveIntegerField(default=0, editable=False)
    started_at = models.DateTimeField(default=timezone.now)
    played_at = models.DateTimeField(default=timezone.now)

    objects = SeriesQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "series"

    def __str__(self) -> str:
        return f"{self.club_name}, season {self.season}"

    def get_absolute_url(self) -> str:
        return reverse("series:next", args=[self.pk])

    def manage(self, club: Club) -> None:
        self.club_id, self.club_name, self.colour, self.trim = club.id, club.name, club.colour, club.trim

    @property
    def may_dismiss(self) -> bool:
        return self.level != Level.EASY

    @property
    def is_simulating_long(self) -> bool:
        """The manager has left more than one match to the assistant, and with them any dilemma."""
        return self.simulating in (SimulationScope.TOURNAMENT, SimulationScope.SEASON)

    @property
    def has_tournaments_left(self) -> bool:
        """Whether another will begin before the players are a year older and their contracts shorter."""
        return self.stage == Stage.CLOSE_SEASON or self.tournament < TOURNAMENTS

    @property
    def allows_transfers(self) -> bool:
        return self.stage != Stage.TOURNAMENT and self.has_tournaments_left
