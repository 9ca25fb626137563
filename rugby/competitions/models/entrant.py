from django.conf import settings
from django.db import models
from django.utils import timezone

from rugby.clubs.line_up import TeamSheet
from rugby.clubs.models import Club
from rugby.coaching.computer import Level
from rugby.competitions.models.competition import Competition
from rugby.engine.squad import Squad
from rugby.matches.models import Seat
from rugby.matches.models.match import named_as_shown
from rugby.matches.models.packing import SQUAD


class Entrants(models.QuerySet["Entrant"]):
    def trophy_winners(self) -> "Entrants":
        """The champions whose manager made a call in the competition or, in a league, set a game plan."""
        seats = Seat.objects.filter(match__fixture__competition=models.OuterRef("competition"))
        called = models.Exists(seats.filter(manager=models.OuterRef("manager"), has_called=True))
        planned = models.Q(league_entry__stored_plan__isnull=False) & ~models.Q(league_entry__stored_plan={})
        return self.filter(called | planned, place=1, manager__isnull=False)


class Entrant(models.Model):
    """A club in a competition. It has its own copy of the side, so it outlives its club and its manager."""

    competition = models.ForeignKey(Competition, models.CASCADE, related_name="entrants", db_index=False)
    number = models.PositiveSmallIntegerField(null=True, blank=True)  # its seed, from 0; set by the draw
    place = models.PositiveSmallIntegerField(null=True, blank=True)  # from 1; set at the end
    joined_at = models.DateTimeField(default=timezone.now)

    # With no manager the computer has the club, at `level`.
    manager = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="entries"
    )
    manager_name = models.CharField(max_length=150, blank=True)
    level = models.CharField(
        max_length=10,
        choices=[(level.value, level.capitalize()) for level in Level],
        default=Level.MEDIUM.value,
    )

    club = models.ForeignKey(Club, models.SET_NULL, null=True, blank=True, related_name="entries")
    club_name = models.CharField(max_length=150)
    colour = models.CharField(max_length=7)
    trim = models.CharField(max_length=7)
    packed_squad = models.BinaryField()
    player_ids = models.JSONField(default=list, editable=False)  # in the squad's order, if it has a club

    # Only a tournament uses these three.
    is_ready = models.BooleanField("ready", default=False)  # for the fixture that is waiting
    # The players' indexes in the squad, if the tournament carries injuries and bans over.
    injured = models.JSONField(default=list, editable=False)
    banned = models.JSONField(default=list, editable=False)

    objects = Entrants.as_manager()

    class Meta:
        ordering = ["number", "pk"]
        constraints = [
            models.UniqueConstraint(fields=["competition", "number"], name="one_entrant_a_number"),
            models.UniqueConstraint(fields=["competition", "manager"], name="a_manager_enters_once"),
        ]

    def __str__(self) -> str:
        return self.club_name

    @property
    def is_computer(self) -> bool:
        return self.manager_id is None

    @property
    def squad(self) -> Squad:
        return named_as_shown(SQUAD.unpack(self.packed_squad, Squad), self.club_name)

    def copy_squad(self, squad: Squad, colour: str, trim: str) -> None:
        self.club_name, self.packed_squad = squad.name, SQUAD.pack(squad)
        self.colour, self.trim = colour, trim

    def copy_club(self, club: Club, sheet: TeamSheet) -> None:
        self.club, self.player_ids = club, list(sheet.player_ids)
        self.copy_squad(sheet.squad, club.colour, club.trim)
