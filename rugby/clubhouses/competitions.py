"""The tournaments and leagues that are started in a clubhouse."""

from contextlib import suppress

from django.db.models import QuerySet

from rugby.accounts.models import Manager
from rugby.clubhouses import limits, membership
from rugby.clubhouses.models import Clubhouse, ClubhouseCompetition
from rugby.competitions import announcements, entries
from rugby.competitions.announcements import Topic
from rugby.competitions.forms import SetUpForm
from rugby.competitions.models import NOT_OVER, Competition
from rugby.competitions.running.change_under_lock import lock_or_refuse
from rugby.matches.refusal import RefusedError


def of(clubhouse: Clubhouse) -> QuerySet[Competition]:
    return Competition.objects.filter(hosting__clubhouse=clubhouse)


def host_of(competition: Competition) -> Clubhouse | None:
    hosting = ClubhouseCompetition.objects.filter(pk=competition.pk).select_related("clubhouse").first()
    return hosting.clubhouse if hosting else None


def start(clubhouse_id: str, by: Manager | None, form: SetUpForm) -> Competition:
    """Create a competition, as any member may, and tell the others that it is open to join."""
    with membership.lock_clubhouse(clubhouse_id) as clubhouse:
        organiser = membership.member(clubhouse, by).manager
        if of(clubhouse).filter(status__in=NOT_OVER).count() >= limits.COMPETITIONS:
            raise RefusedError(
                f"This clubhouse has {limits.COMPETITIONS} tournaments and leagues going. "
                "Finish or cancel one first."
            )
        competition = form.create(organiser)
        ClubhouseCompetition.objects.create(competition=competition, clubhouse=clubhouse)
        others = clubhouse.memberships.exclude(manager=organiser).values_list("manager", flat=True)
        code = "clubhouse-competition"
        announcements.tell(competition, others, Topic.STATUS, code, organiser.pk, clubhouse=clubhouse.name)
    return competition


def check_is_member(competition: Competition, manager: Manager) -> None:
    """A competition's own link never changes, so it mustn't be a way back in for a removed member."""
    if (clubhouse := host_of(competition)) and not clubhouse.membership_of(manager.pk):
        raise RefusedError(f"This {competition.kind} is for the members of a clubhouse.")


def add_next_season(last_season: Competition, next_season: Competition) -> None:
    """A league's next season is in the same clubhouse, unless its organiser has left that."""
    if (clubhouse := host_of(last_season)) and clubhouse.membership_of(next_season.organiser_id):
        ClubhouseCompetition.objects.create(competition=next_season, clubhouse=clubhouse)


def expel(clubhouse: Clubhouse, manager_id: int, owner: Manager) -> None:
    """Take a removed member out of the competitions that aren't over. The owner organises theirs."""
    for pk in of(clubhouse).filter(status__in=NOT_OVER).order_by("pk").values_list("pk", flat=True):
        with suppress(RefusedError), lock_or_refuse(pk) as locked:
            competition = locked.competition
            if entrant := locked.entrant_of(manager_id):
                entries.release(locked, entrant, removed=True)
            entries.drop_latecomer(competition, manager_id)
            if competition.organiser_id == manager_id:
                competition.organiser = owner
                announcements.new_organiser(competition, previous_id=None)
            announcements.withdraw(competition, *Topic, manager_id=manager_id)
