import secrets
from datetime import timedelta

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from rugby.accounts.names import validate_printable
from rugby.clubs.line_up import TeamSheet
from rugby.clubs.models import Club
from rugby.competitions.formats.format import Format
from rugby.competitions.formats.knock_out import KnockOut
from rugby.competitions.formats.league import League
from rugby.competitions.formats.pools_and_cup import PoolsAndCup
from rugby.engine.rules.edition import Length
from rugby.matches.models.terms import LENGTH_CHOICES, Pace, unguessable
from rugby.worker.models import Worker

NAME_LENGTH = 60


def new_competition_id() -> str:
    return unguessable(10)


def new_competition_seed() -> str:
    return secrets.token_hex(16)


class Kind(models.TextChoices):
    TOURNAMENT = "tournament"
    LEAGUE = "league"
    SERIES = "series", "World Series tournament"


class Status(models.TextChoices):
    OPEN = "open", "open to join"
    RUNNING = "running", "under way"
    FINISHED = "finished", "finished"
    CANCELLED = "cancelled", "cancelled"


ORGANISED_KINDS = (Kind.TOURNAMENT, Kind.LEAGUE)  # A manager organises one of these, and others join it.
NOT_OVER = (Status.OPEN, Status.RUNNING)


class Shape(models.TextChoices):
    POOLS_AND_CUP = "pools", "Pools and cup"
    KNOCK_OUT = "knock-out", "Straight knock-out"
    LEAGUE = "league", "Home and away"
    LEAGUE_WITH_PLAY_OFF = "league-play-off", "Home and away, with a play-off"


class ClubRule(models.TextChoices):
    CAPPED = "capped", "Any club within the points cap"
    STARTERS = "starters", "Starter clubs only"
    ANY = "any", "Any club"


class Competitions(models.QuerySet["Competition"]):
    def organised(self) -> "Competitions":
        """Tournaments and leagues, without the World Series' own tournaments."""
        return self.filter(kind__in=ORGANISED_KINDS)

    def waiting_for_worker(self) -> "Competitions":
        """Tournaments and leagues that have fixtures to be simulated, while no worker is running."""
        simulating = self.organised().filter(status=Status.RUNNING, fixtures__stage="simulating")
        return simulating.filter(~models.Exists(Worker.objects.alive())).distinct()


class Competition(models.Model):
    id = models.CharField(primary_key=True, max_length=10, default=new_competition_id, editable=False)
    kind = models.CharField(max_length=10, choices=Kind)
    name = models.CharField(max_length=NAME_LENGTH, validators=[validate_printable])
    organiser = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="organised"
    )
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    is_public = models.BooleanField("public", default=False)

    shape = models.CharField("format", max_length=20, choices=Shape, default=Shape.POOLS_AND_CUP)
    # The number of clubs. Until the draw it is the organiser's minimum, or 0 to fit whoever joins.
    size = models.PositiveSmallIntegerField(default=0)
    seeded_by_rating = models.BooleanField(default=True)  # or else drawn
    club_rule = models.CharField("clubs", max_length=10, choices=ClubRule, default=ClubRule.CAPPED)
    length = models.CharField(max_length=5, choices=LENGTH_CHOICES, default=Length.SHORT.value)
    pace = models.PositiveSmallIntegerField(choices=Pace, null=True, blank=True, default=Pace.FAST)
    starts_at = models.DateTimeField(null=True, blank=True)  # or else when its organiser says

    # Only a tournament uses these three.
    carries_over = models.BooleanField("injuries and bans carry over", default=False)
    allows_bots = models.BooleanField(default=False)
    is_paused = models.BooleanField("paused", default=False)

    # Secret: the draw, the lots and the simulated fixtures all follow from it.
    seed = models.CharField(max_length=64, default=new_competition_seed, editable=False)
    revision = models.PositiveIntegerField(default=0, editable=False)
    # When its scheduler next has something to do, if no result comes first.
    due_at = models.DateTimeField(null=True, blank=True, db_index=True, editable=False)
    # The server's total downtime at the last change. Any more since then is added to the deadlines.
    downtime_seen: "models.DurationField[timedelta | None, timedelta | None]" = models.DurationField(
        null=True, editable=False
    )

    created_at = models.DateTimeField(default=timezone.now)
    changed_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True, blank=True)
    finished_at = models.DateTimeField(null=True, blank=True)

    objects = Competitions.as_manager()

    class Meta:
        indexes = [models.Index(fields=["kind", "status"], name="competition_by_kind")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        """Only a tournament or a league has this page. A World Series has pages of its own."""
        return reverse("competitions:page", args=[self.pk])

    @property
    def over(self) -> bool:
        return self.status in (Status.FINISHED, Status.CANCELLED)

    @property
    def format(self) -> Format:
        """This can be used only once the draw has fixed the size."""
        if self.shape == Shape.POOLS_AND_CUP:
            return PoolsAndCup(self.size, self.seed)
        if self.shape == Shape.KNOCK_OUT:
            return KnockOut(self.size, self.seed)
        return League(self.size, self.seed, play_off=self.shape == Shape.LEAGUE_WITH_PLAY_OFF)

    def admits(self, club: Club, sheet: TeamSheet) -> bool:
        if self.club_rule == ClubRule.STARTERS:
            return club.is_starter
        return self.club_rule == ClubRule.ANY or sheet.within_cap
