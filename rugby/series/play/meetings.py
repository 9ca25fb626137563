"""The manager's record against each club."""

from collections import defaultdict

from rugby.competitions.formats.ties import Tie
from rugby.competitions.models import Fixture
from rugby.engine.team import Side
from rugby.series.models import Meeting, Series, Tournament
from rugby.series.world import rivalries
from rugby.series.world.rivalries import Encounter, Rivalry


def store(tournament: Tournament, fixture: Fixture, tie: Tie, side: Side) -> Meeting:
    """Store one of the manager's results. `side` is the one that their club played on."""
    points = fixture.home_points, fixture.away_points
    return Meeting.objects.create(
        series_id=tournament.series_id,
        tournament=tournament,
        fixture=fixture,
        rival=tournament.club_id(fixture.sides[side.other]),
        at_home=side is Side.HOME,
        ours=points[side],
        theirs=points[side.other],
        in_the_cup=tie.for_place == 1,
        final=tie.is_final,
    )


def encounters(series: Series, rival: int | None = None) -> dict[int, list[Encounter]]:
    """The manager's results by the other club's id, the latest first."""
    rows = series.meetings.all() if rival is None else series.meetings.filter(rival=rival)
    found = defaultdict(list)
    for club_id, ours, theirs, in_the_cup, final in rows.values_list(
        "rival", "ours", "theirs", "in_the_cup", "final"
    ):
        found[club_id].append(Encounter(ours - theirs, in_the_cup, final))
    return found


def rivals(series: Series) -> dict[int, Rivalry]:
    found = {club_id: rivalries.rivalry(each) for club_id, each in encounters(series).items()}
    return {club_id: rivalry for club_id, rivalry in found.items() if rivalry and club_id != series.club_id}
