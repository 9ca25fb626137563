"""A match and its two seats. `play.locked_match` says how they may be changed."""

from typing import Self, TypeVar

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from msgspec.structs import replace

from rugby.coaching.computer import Level
from rugby.coaching.tally import Tally
from rugby.engine.rules.edition import Length
from rugby.engine.squad import Squad
from rugby.engine.state import State
from rugby.engine.team import Side, Team
from rugby.matches import walkover
from rugby.matches.models.packing import SQUAD, unpack
from rugby.matches.models.terms import LENGTH_CHOICES, Occasion, Pace, Terms, unguessable

SIDE_CHOICES = [(0, "home"), (1, "away")]
# These take the place of the names of a deleted manager and of a club that an admin has hidden.
FORMER_MANAGER = "Former manager"
HIDDEN_CLUB = "Hidden club"
_EXHIBITION = models.Q(occasion=Occasion.EXHIBITION.value)


def new_match_id() -> str:
    return unguessable(10)


Named = TypeVar("Named", Squad, Team)


def named_as_shown(side: Named, club_name: str) -> Named:
    """Mask a hidden club's name. The stored data keeps it, so that the club can be shown again."""
    return replace(side, name=HIDDEN_CLUB, short_name=HIDDEN_CLUB) if club_name == HIDDEN_CLUB else side


class Ending(models.TextChoices):
    FULL_TIME = "full-time", "played to the end"
    CONCEDED = "conceded", "conceded"
    CLAIMED = "claimed", "claimed after missed or slow calls"
    # These have no result.
    CALLED_OFF = "called-off", "called off: a manager never made a call"
    ABANDONED = "abandoned", "abandoned"
    STOPPED = "stopped", "stopped by an admin"
    LESSON = "lesson", "the end of a lesson"


RESULTS = (Ending.FULL_TIME, Ending.CONCEDED, Ending.CLAIMED)


def counted_score(
    points: tuple[int, int], occasion: Occasion, ending: str | None, winner: int | None
) -> tuple[int, int]:
    """The score to show as the result: the points scored, unless a competition awards a walkover."""
    if winner is None or not occasion.is_competition:
        return points
    if ending == Ending.FULL_TIME and not walkover.is_forfeit(points, Side(winner)):
        return points
    return walkover.awarded_points(points, Side(winner))


class Assistance(models.TextChoices):
    """For how long a manager has left the calls to their assistant."""

    PLAY_ON = "play-on", "until a key moment"
    TO_THE_END = "to-the-end", "to the end"


class MatchQuerySet(models.QuerySet["Match"]):
    def live(self) -> Self:
        return self.filter(finished_at=None).order_by("-started_at")

    def finished(self) -> Self:
        return self.filter(finished_at__isnull=False).order_by("-finished_at")

    def played_live(self) -> Self:
        """Leave out simulated matches. They are the great majority, so this filter has its own index."""
        return self.filter(simulated=False)

    def from_the_toss(self) -> Self:
        """Leave out all that began from a position: retries, lessons and daily challenges."""
        return self.filter(first_turn=0)

    def for_lists(self) -> Self:
        """With both seats and without the bulky or secret columns: two queries for any length."""
        seats = models.Prefetch(
            "seats",
            Seat.objects.select_related("manager").defer(
                "packed_squad", "call", "salt", "orders", "kept_orders", "plan"
            ),
        )
        return self.defer("packed_state", "packed_tally", "seed", "exercise").prefetch_related(seats)


class Match(models.Model):
    id = models.CharField(primary_key=True, max_length=10, default=new_match_id, editable=False)
    pace = models.PositiveSmallIntegerField(choices=Pace, null=True, blank=True)
    rated = models.BooleanField(default=False)
    knock_out = models.BooleanField(default=False)
    length = models.CharField(max_length=5, choices=LENGTH_CHOICES, default=Length.FULL.value)
    occasion = models.CharField(max_length=10, choices=Occasion, blank=True)
    from_lobby = models.BooleanField(default=False, db_default=False)  # see `Terms`
    # It has a `Script` in place of turns, and its packed state and tally are empty.
    simulated = models.BooleanField(default=False)
    rematch_of = models.OneToOneField("self", models.SET_NULL, null=True, blank=True, related_name="rematch")
    # Set while a rematch is on offer.
    rematch_length = models.CharField(max_length=5, choices=LENGTH_CHOICES, blank=True)
    # A match that starts from a position has copies of the turns before this one, which is the first to use
    # its own seed. It counts in no rating or statistic.
    first_turn = models.PositiveIntegerField(default=0)
    # The copies are of another match's turns or, for an exercise, of turns rolled from `opening_seed`.
    retry_of = models.ForeignKey("self", models.CASCADE, null=True, blank=True, related_name="retries")
    opening_seed = models.CharField(max_length=64, blank=True, default="", db_default="", editable=False)
    exercise = models.TextField(blank=True, default="", db_default="", editable=False)  # an `Exercise`'s JSON
    # Others are playing with the same dice until then. `visibility/sealed_matches.py` says who may look.
    sealed_until = models.DateTimeField(null=True, blank=True)

    seed = models.CharField(max_length=64, editable=False)  # secret until `seed_is_public`
    rules_version = models.PositiveSmallIntegerField()  # the edition

    packed_state = models.BinaryField()
    packed_tally = models.BinaryField()
    win_probability = models.FloatField(default=0.5)
    # Counts the changes that anyone may see. A secret change counts in `Seat.revision` instead.
    revision = models.PositiveIntegerField(default=0)

    # Copied from the state, for lists.
    turn = models.PositiveIntegerField(default=1)
    period = models.PositiveSmallIntegerField(default=1)
    clock = models.PositiveIntegerField(default=0)
    home_score = models.PositiveSmallIntegerField(default=0)
    away_score = models.PositiveSmallIntegerField(default=0)

    # An accepted challenge has no countdown and plays no turn until both its managers are there.
    waiting_to_start = models.BooleanField(default=False, db_default=False)
    # For two on one device, the side whose player has the device. It is null in any other match.
    device_with = models.PositiveSmallIntegerField(choices=SIDE_CHOICES, null=True, blank=True)

    # When the last turn's animation ends, and the countdown starts.
    countdown_from = models.DateTimeField(null=True, blank=True)
    # When missing calls are left to the players or, with no pace, when the match is abandoned.
    # Before the start, when the match is called off. After the match, when an offer of a rematch lapses.
    deadline = models.DateTimeField(null=True, blank=True, db_index=True)
    # Set while the computer owes a call. Once it has passed, any process may make that call.
    computer_deadline = models.DateTimeField(null=True, blank=True, db_index=True)

    started_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True, blank=True)
    ending = models.CharField(max_length=10, choices=Ending, blank=True)
    winner = models.PositiveSmallIntegerField(choices=SIDE_CHOICES, null=True, blank=True)

    objects = MatchQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "matches"
        indexes = [
            models.Index(fields=["finished_at", "started_at"], name="match_by_time"),
            models.Index(
                fields=["finished_at"], condition=models.Q(simulated=False), name="played_live_by_time"
            ),
            models.Index(fields=["occasion"], condition=_EXHIBITION, name="exhibitions"),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["occasion"],
                condition=_EXHIBITION & models.Q(finished_at=None),
                name="one_exhibition_at_a_time",
            )
        ]

    def __str__(self) -> str:
        return f"Match {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("match", args=[self.pk])

    def replay_url(self, turn: int) -> str:
        return reverse("replay", args=[self.pk], query={"turn": turn})

    @property
    def over(self) -> bool:
        return self.finished_at is not None

    @property
    def is_sealed(self) -> bool:
        return self.sealed_until is not None and timezone.now() < self.sealed_until

    @property
    def seed_is_public(self) -> bool:
        return self.over and not self.is_sealed

    @property
    def has_result(self) -> bool:
        """Won, lost or drawn. With a result and no winner, it is a draw."""
        return self.ending in RESULTS

    @property
    def counted_score(self) -> tuple[int, int]:
        return counted_score(
            (self.home_score, self.away_score), Occasion(self.occasion), self.ending, self.winner
        )

    @property
    def terms(self) -> Terms:
        length, occasion = Length(self.length), Occasion(self.occasion)
        return Terms(self.pace, self.rated, self.knock_out, length, occasion, self.from_lobby)

    @property
    def home(self) -> "Seat":
        return self.seats.all()[0]

    @property
    def away(self) -> "Seat":
        return self.seats.all()[1]

    @property
    def tally(self) -> Tally:
        return unpack(self.packed_tally or self.script.replayed.packed_tally, Tally)

    @property
    def state(self) -> State:
        return unpack(self.packed_state or self.script.replayed.packed_state, State)


class Seat(models.Model):
    """One side of a match. Names, colours and the squad are copies made at kick-off.

    The manager's name follows a rename until the match is over. After that, only
    `competitions.removed_names` changes a name.
    """

    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    side = models.PositiveSmallIntegerField(choices=SIDE_CHOICES)
    manager = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="seats"
    )
    # A seat that only a game plan plays has no manager, but bears the name of this one, whose plan it is.
    simulated_for = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="simulated_seats"
    )
    computer = models.CharField(max_length=10, blank=True)  # its level, or empty in a manager's seat
    club = models.ForeignKey("clubs.Club", models.SET_NULL, null=True, blank=True, related_name="seats")

    manager_name = models.CharField(max_length=150)
    club_name = models.CharField(max_length=150)
    colour = models.CharField(max_length=7)
    trim = models.CharField(max_length=7)
    packed_squad = models.BinaryField()
    player_ids = models.JSONField(default=list)  # in the squad's order; all None for a scratch side

    seen_at = models.DateTimeField(null=True, blank=True)  # when its manager was last there, before the start
    has_called = models.BooleanField(default=False)  # its manager has made at least one call
    misses = models.PositiveSmallIntegerField(default=0)  # in a row
    misses_on_return = models.PositiveSmallIntegerField(default=0)  # `misses` when its manager came back
    reserve_used = models.FloatField(default=0)  # in seconds
    stand_in = models.BooleanField(default=False)  # the computer has the side until its manager returns
    assistant = models.CharField(max_length=10, choices=Assistance, blank=True)
    key_moment = models.CharField(max_length=20, blank=True)  # why the assistant stopped, until the next call
    wants_rematch = models.BooleanField(default=False)
    was_removed = models.BooleanField(default=False, db_default=False)  # in mid-match, by an organiser

    # Secret. The call is for `Match.turn`, and is cleared when that turn is played.
    call = models.CharField(max_length=32, blank=True, editable=False)
    salt = models.CharField(max_length=64, blank=True, editable=False)
    orders = models.TextField(default="{}", editable=False)
    # The manager's orders, which are set aside while a stand-in gives its own.
    kept_orders = models.TextField(default="{}", editable=False)
    plan = models.TextField(blank=True, editable=False)  # a `GamePlan`, for the computer's calls
    revision = models.PositiveIntegerField(default=0, editable=False)

    class Meta:
        ordering = ["side"]
        indexes = [  # for the admin's search
            models.Index(fields=["manager_name", "match"], name="seat_by_manager_name"),
            models.Index(fields=["club_name", "match"], name="seat_by_club_name"),
        ]
        constraints = [
            models.UniqueConstraint(fields=["match", "side"], name="one_seat_a_side"),
            models.UniqueConstraint(fields=["match", "manager"], name="nobody_holds_both_seats"),
        ]

    def __str__(self) -> str:
        return f"{self.club_name} · {self.manager_name}"

    @staticmethod
    def name_of_computer(level: Level) -> str:
        return f"Computer ({level.value})"

    @property
    def is_no_show(self) -> bool:
        return not (self.computer or self.has_called)

    @property
    def is_scratch(self) -> bool:
        """The side never belonged to a stored club, unlike one whose club has since been deleted."""
        return not any(self.player_ids)

    @property
    def squad(self) -> Squad:
        return SQUAD.unpack(self.packed_squad, Squad)

    @property
    def shown_squad(self) -> Squad:
        return named_as_shown(self.squad, self.club_name)
