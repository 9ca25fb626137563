"""What a clubhouse shows. It is the same for every viewer, so open pages and big screens can share it."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Count, Q, QuerySet
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from rugby.accounts.models import Manager
from rugby.clubhouses import competitions, matches
from rugby.clubhouses.models import Clubhouse, Membership
from rugby.competitions.models import NOT_OVER, Competition, Entrant, Status
from rugby.lobby.listings import moving
from rugby.matches.models import Attendance, Match, Seat
from rugby.matches.models.challenge import OFFERS_ROOM
from rugby.matches.models.match import RESULTS, MatchQuerySet
from rugby.rivals import records
from rugby.rivals.records import Record

LIVE_SHOWN = 16
RESULTS_SHOWN = 5
HONOURS_SHOWN = 10
PRESENT_SECTIONS = ("now", "members")
PAST_SECTIONS = ("table", "results", "honours")


@dataclass(frozen=True)
class Honour:
    competition: Competition
    champion: Entrant
    runner_up: Entrant
    # False if the computer had the winning club, or did all the work for an absent manager.
    champion_took_part: bool


class Overview:
    def __init__(self, clubhouse: Clubhouse) -> None:
        self.clubhouse = clubhouse

    def sections(self, names: tuple[str, ...]) -> dict[str, SafeString]:
        context = {"overview": self}
        return {name: render_to_string(f"clubhouses/sections/{name}.html", context) for name in names}

    @cached_property
    def memberships(self) -> list[Membership]:
        return list(self.clubhouse.memberships.filter(manager__is_active=True).select_related("manager"))

    @property
    def members(self) -> list[Manager]:
        return [membership.manager for membership in self.memberships]

    @cached_property
    def here(self) -> set[int]:
        """The ids of the members who have any page of the game open."""
        rooms = {f"{OFFERS_ROOM}{member.pk}": member.pk for member in self.members}
        present = Attendance.objects.filter(room__in=rooms).values_list("room", flat=True)
        return {rooms[room] for room in present}

    def live_matches(self) -> MatchQuerySet:
        return matches.of(self.clubhouse).live().filter(moving(), waiting_to_start=False)

    @cached_property
    def live(self) -> list[Match]:
        return list(self.live_matches().for_lists()[:LIVE_SHOWN])

    def finished_matches(self) -> MatchQuerySet:
        return matches.of(self.clubhouse).finished().played_live().filter(ending__in=RESULTS)

    @cached_property
    def results(self) -> list[Match]:
        return list(self.finished_matches().for_lists()[:RESULTS_SHOWN])

    @cached_property
    def coming_up(self) -> list[Competition]:
        """The competitions that aren't over. Those that are open to join come first."""
        managers = Count("entrants", filter=Q(entrants__manager__isnull=False))
        current = competitions.of(self.clubhouse).filter(status__in=NOT_OVER).annotate(managers=managers)
        return list(current.select_related("league_season").order_by("status", "-created_at"))

    @cached_property
    def table(self) -> list[tuple[Manager, Record]]:
        """The members who have played another, by most wins, then most draws, then fewest defeats."""
        members = {member.pk: member for member in self.members}
        seats = Seat.objects.filter(match__in=matches.of(self.clubhouse), manager__in=members)
        rows = [(members[pk], record) for pk, record in records.by_manager(seats, list(members)).items()]
        return sorted(rows, key=lambda row: (-row[1].won, -row[1].drawn, row[1].lost, row[0].pk))

    def finished_competitions(self) -> QuerySet[Competition]:
        return competitions.of(self.clubhouse).filter(status=Status.FINISHED).order_by("-finished_at")

    @cached_property
    def honours(self) -> list[Honour]:
        return honours_of(list(self.finished_competitions()[:HONOURS_SHOWN]))

    @property
    def has_more_honours(self) -> bool:
        return self.finished_competitions()[HONOURS_SHOWN:].exists()

    @cached_property
    def titles(self) -> list[tuple[Manager, int]]:
        """How many competitions each member has won here, the most first."""
        members = {member.pk: member for member in self.members}
        won = Entrant.objects.trophy_winners().filter(competition__hosting__clubhouse=self.clubhouse)
        winners = won.filter(manager__in=members).order_by("pk").values_list("manager", flat=True)
        return [(members[pk], count) for pk, count in Counter(winners).most_common() if pk]


def honours_of(finished: list[Competition]) -> list[Honour]:
    placed = Entrant.objects.filter(competition__in=finished, place__in=(1, 2))
    by_place = {(each.competition_id, each.place): each for each in placed.defer("packed_squad")}
    took_part = set(placed.trophy_winners().values_list("competition", flat=True))
    return [
        Honour(each, by_place[each.pk, 1], by_place[each.pk, 2], each.pk in took_part) for each in finished
    ]
