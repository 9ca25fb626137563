"""Which matches are a clubhouse's."""

from rugby.clubhouses.models import Clubhouse, ClubhouseMatch, Membership
from rugby.competitions.models import Fixture
from rugby.matches.models import Match, Occasion
from rugby.matches.models.match import MatchQuerySet


def file_under_clubhouses(match: Match) -> None:
    """A new friendly, or match against a game plan, belongs to every clubhouse that has both its managers."""
    if match.occasion not in (Occasion.FRIENDLY, Occasion.GAME_PLAN):
        return
    home, away = (own or planned for own, planned in match.seats.values_list("manager", "simulated_for"))
    if home is None or away is None or home == away:
        return
    shared = Clubhouse.objects.all()
    for manager_id in home, away:
        shared = shared.filter(pk__in=Membership.objects.filter(manager=manager_id).values("clubhouse"))
    # Locked, so that none of them is deleted before this transaction commits.
    clubhouses = shared.order_by("pk").select_for_update(no_key=True)
    ClubhouseMatch.objects.bulk_create(ClubhouseMatch(match=match, clubhouse=each) for each in clubhouses)


def of(clubhouse: Clubhouse) -> MatchQuerySet:
    """Its friendlies, and the fixtures of its competitions."""
    friendlies = ClubhouseMatch.objects.filter(clubhouse=clubhouse).values("match")
    fixtures = Fixture.objects.filter(competition__hosting__clubhouse=clubhouse).order_by().values("match")
    return Match.objects.filter(pk__in=friendlies.union(fixtures, all=True))
