"""Running totals, added to as each match ends, so that no page has to read old matches."""

from typing import Self

from django.conf import settings
from django.db import models
from django.utils import timezone

from rugby.clubs.models import Club, Player
from rugby.coaching.tally import PlayerTally
from rugby.engine.rules.edition import Length
from rugby.matches.models import Match, Seat
from rugby.matches.models.terms import LENGTH_CHOICES
from rugby.matches.presentation.words.numbers import signed

PROVISIONAL_MATCHES = 5


class CountedMatch(models.Model):
    """The totals include this match. Its key keeps it from being counted twice."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="+")

    def __str__(self) -> str:
        return f"Match {self.pk} is counted"


class Record(models.Model):
    won = models.PositiveIntegerField(default=0)
    drawn = models.PositiveIntegerField(default=0)
    lost = models.PositiveIntegerField(default=0)

    class Meta:
        abstract = True

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    def add_result(self, winner: int | None, side: int) -> None:
        self.won += winner == side
        self.drawn += winner is None
        self.lost += winner == 1 - side


class RatingQuerySet(models.QuerySet["Rating"]):
    def ranked(self, *, bots: bool = False) -> Self:
        """People and bots are rated on one scale, and ranked apart."""
        return self.filter(manager__is_active=True, manager__is_bot=bots).order_by("-mu", "pk")


class Rating(Record):
    """openskill's estimate of a manager's skill and its doubt about it, with their rated results."""

    manager = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="rating"
    )
    mu = models.FloatField(db_index=True)
    sigma = models.FloatField()

    objects = RatingQuerySet.as_manager()

    def __str__(self) -> str:
        return str(self.points)

    @property
    def points(self) -> int:
        return round(self.mu)

    @property
    def provisional(self) -> bool:
        return self.played < PROVISIONAL_MATCHES

    def rank(self) -> int:
        ahead = models.Q(mu__gt=self.mu) | models.Q(mu=self.mu, pk__lt=self.pk)
        return Rating.objects.ranked(bots=self.manager.is_bot).filter(ahead).count() + 1


class RatingChange(models.Model):
    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="rating_change")
    before = models.IntegerField()
    after = models.IntegerField()

    def __str__(self) -> str:
        return signed(self.after - self.before)


class ClubCareer(Record):
    club = models.OneToOneField(Club, models.CASCADE, primary_key=True, related_name="career")
    points_for = models.PositiveIntegerField(default=0)
    points_against = models.PositiveIntegerField(default=0)
    tries = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"Career of club {self.pk}"


class PlayerCareer(models.Model):
    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="career")
    matches = models.PositiveIntegerField(default=0)
    player_of_the_match = models.PositiveIntegerField(default=0)
    # The rest are named as in `PlayerTally`.
    points = models.PositiveIntegerField(default=0)
    tries = models.PositiveIntegerField(default=0)
    goals = models.PositiveIntegerField(default=0)
    metres = models.PositiveIntegerField(default=0)
    line_breaks = models.PositiveIntegerField(default=0)
    passes = models.PositiveIntegerField(default=0)
    tackles = models.PositiveIntegerField(default=0)
    yellow_cards = models.PositiveIntegerField(default=0)
    red_cards = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"Career of player {self.pk}"

    def add_match(self, tally: PlayerTally, *, best: bool) -> None:
        self.matches += 1
        self.player_of_the_match += best
        for field in self._meta.concrete_fields:
            if field.name in PlayerTally.__struct_fields__:
                setattr(self, field.name, getattr(self, field.name) + getattr(tally, field.name))


class Seeker(models.Model):
    """A manager who is waiting for a quick match or, with `match` set, has just been given one."""

    manager = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    club = models.ForeignKey(Club, models.CASCADE, related_name="+")
    length = models.CharField(max_length=5, choices=LENGTH_CHOICES, default=Length.FULL.value)
    since = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(default=timezone.now)
    match = models.ForeignKey(Match, models.CASCADE, null=True, blank=True, related_name="+")

    def __str__(self) -> str:
        return f"Manager {self.pk} seeks a match"


class Download(models.Model):
    """A manager has asked for their matches as CSV. It is tidied away some days after they last did."""

    manager = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    asked_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Manager {self.pk}'s download"


class DownloadPart(models.Model):
    """One match's lines of the file, compressed."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="download_part")
    download = models.ForeignKey(Download, models.CASCADE, related_name="parts")
    packed_rows = models.BinaryField()

    def __str__(self) -> str:
        return f"The rows of seat {self.pk}"
