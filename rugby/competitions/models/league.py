"""What a league adds to its competition and its entrants. Lock the competition to change them."""

from datetime import UTC, datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo

import msgspec
from django.db import models

from rugby.coaching.game_plan import GamePlan
from rugby.competitions import limits
from rugby.competitions.models.competition import Competition
from rugby.competitions.models.entrant import Entrant


class RoundLength(models.IntegerChoices):
    """The value is the number of days that a round lasts."""

    DAY = 1, "A round a day"
    TWO_DAYS = 2, "A round every two days"
    THREE_DAYS = 3, "A round every three days"
    WEEK = 7, "A round a week"
    FORTNIGHT = 14, "A round a fortnight"


class LeagueSeason(models.Model):
    competition = models.OneToOneField(
        Competition, models.CASCADE, primary_key=True, related_name="league_season"
    )
    number = models.PositiveSmallIntegerField("season", default=1)
    previous = models.OneToOneField("self", models.SET_NULL, null=True, blank=True, related_name="following")
    round_days = models.PositiveSmallIntegerField("rounds", choices=RoundLength, default=RoundLength.WEEK)
    play_off_by_plans = models.BooleanField("play-off by plans", default=False)

    # The round that is being played, which is 0 until the draw.
    round = models.PositiveSmallIntegerField(default=0)
    opened_at = models.DateTimeField(null=True, blank=True)
    deadline = models.DateTimeField(null=True, blank=True)
    # Later deadlines are counted from the last one that was set, in whole days of the organiser's time zone.
    base_deadline = models.DateTimeField(null=True, editable=False)
    base_round = models.PositiveSmallIntegerField(default=0, editable=False)
    time_zone = models.CharField(max_length=100, default="UTC", editable=False)
    is_closed = models.BooleanField("past its deadline", default=False)
    # Counts the deadlines that have been set, so that a stale page can't move one that it never showed.
    deadlines_set = models.PositiveIntegerField(default=0, editable=False)

    def __str__(self) -> str:
        return str(self.competition)

    @property
    def round_length(self) -> timedelta:
        return timedelta(days=self.round_days)

    @property
    def halfway(self) -> datetime:
        assert self.opened_at is not None
        return self.opened_at + (self.deadline_of(self.round) - self.opened_at) / 2

    def deadline_of(self, round: int) -> datetime:
        """The deadline of the current round or of a later one."""
        assert self.deadline is not None
        return self.deadline if round == self.round else self.scheduled_deadline(round)

    def scheduled_deadline(self, round: int) -> datetime:
        """The round's deadline without any extension for downtime."""
        assert self.base_deadline is not None
        return self.rounds_after(self.base_deadline, round - self.base_round)

    def rounds_after(self, moment: datetime, rounds: int) -> datetime:
        """The same time of day that many rounds later, even if the clocks change in between."""
        if not rounds:
            return moment
        return (moment.astimezone(ZoneInfo(self.time_zone)) + rounds * self.round_length).astimezone(UTC)

    def set_deadline(self, deadline: datetime) -> None:
        """Set this round's deadline, and move the later ones with it."""
        self.deadline = self.base_deadline = deadline.astimezone(UTC)
        self.base_round, self.deadlines_set = self.round, self.deadlines_set + 1

    def set_time_zone(self, zone: tzinfo | None) -> None:
        """A bare offset from UTC says nothing of when the clocks change, so it is ignored."""
        if isinstance(zone, ZoneInfo):
            self.time_zone = zone.key


class LeagueEntry(models.Model):
    """A manager's instructions. There is no row until they give one, and it goes when they do."""

    entrant = models.OneToOneField(Entrant, models.CASCADE, primary_key=True, related_name="league_entry")
    stored_plan = models.JSONField(default=dict, editable=False)  # secret, like a call
    allows_early_play = models.BooleanField(default=False)  # against that plan, in a round's first half
    waiting_since = models.DateTimeField(null=True, blank=True)  # to play this round's fixture live

    wants_reminders = models.BooleanField(default=False)
    # The last round whose reminder was given to the worker, and the last that the worker sent.
    reminder_queued = models.PositiveSmallIntegerField(default=0, editable=False)
    reminder_sent = models.PositiveSmallIntegerField(default=0, editable=False)

    class Meta:
        verbose_name_plural = "league entries"

    def __str__(self) -> str:
        return f"Instructions for entrant {self.pk}"

    @classmethod
    def of(cls, entrant: Entrant) -> "LeagueEntry":
        """Return the entrant's stored row, or else an unsaved one with the defaults."""
        return cls.objects.filter(pk=entrant.pk).first() or cls(entrant_id=entrant.pk)

    @property
    def wait_ends(self) -> datetime | None:
        return self.waiting_since + limits.WAIT_TO_MEET if self.waiting_since else None

    @property
    def plan(self) -> GamePlan:
        return msgspec.convert(self.stored_plan, GamePlan)

    @plan.setter
    def plan(self, plan: GamePlan) -> None:
        self.stored_plan = msgspec.to_builtins(plan)
