"""Everybody presses at once, on PostgreSQL, each on a connection of their own."""

from functools import partial

from rugby.competitions import entries, organiser
from rugby.competitions.models import Fixture
from rugby.competitions.presentation.overview import Overview
from rugby.competitions.running.live_fixtures import count_ended
from rugby.competitions.tournaments import actions
from rugby.competitions.tournaments.scheduler import TournamentScheduler
from rugby.engine.team import Side
from rugby.matches.models import Match
from rugby.matches.play import rulings
from tests.competitions.evenings import accounts, fresh, gathered
from tests.competitions.races import refusals_when_at_once


def test_nobody_joins_starts_or_is_counted_twice(postgres_db, monkeypatch):
    monkeypatch.setattr(TournamentScheduler, "most_managers", 4)
    boss, *keen = accounts("Boss", "Ann", "Bo", "Cy", "Di", "Ed")
    pk = (tournament := gathered(boss)).pk

    assert len(refusals_when_at_once(*(partial(entries.join, pk, each) for each in keen * 2))) == 6
    managers = [entrant.manager for entrant in tournament.entrants.all()]
    assert len(set(managers)) == len({entrant.club_name for entrant in tournament.entrants.all()}) == 4

    assert (
        refusals_when_at_once(*[partial(organiser.start, pk, boss)] * 3)
        == ["This tournament has started already."] * 2
    )
    readiness = [partial(actions.say_ready, pk, each) for each in managers * 2]
    assert refusals_when_at_once(*readiness, partial(count_ended, pk)) == []
    assert Match.objects.count() == 2

    first = tournament.fixtures.first()
    whistle = partial(rulings.concede, first.match_id, Side.AWAY)
    removal = partial(organiser.remove, pk, boss, first.home.manager_id)
    assert refusals_when_at_once(whistle, removal, *[partial(count_ended, pk)] * 3) == []
    count_ended(pk)
    assert tournament.fixtures.get(stage=Fixture.Stage.PLAYED).score.winner == fresh(first.match).winner
    assert sum(standing.row.points for standing in Overview(fresh(tournament)).tables[0].standings) == 3
