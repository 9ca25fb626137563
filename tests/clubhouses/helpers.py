from rugby.clubhouses import competitions, membership
from rugby.competitions import entries, organiser
from rugby.competitions.leagues.forms import LeagueForm
from rugby.competitions.tournaments.forms import TournamentForm
from tests.competitions import evenings
from tests.support.starter_clubs import add_starter_clubs


def clubhouse_of(owner, *members, name="The Tuesday Lot"):
    add_starter_clubs()
    clubhouse = membership.create(name, owner)
    for member in members:
        membership.join(clubhouse, member)
    return clubhouse


def hosted(clubhouse, by, managers=(), *, league=False, **choices):
    """A tournament or a league of the clubhouse's. It is started if any managers enter it."""
    form = (LeagueForm if league else TournamentForm)(
        {"name": "Friday Sevens", "shape": "knock-out"} | choices
    )
    assert form.is_valid(), form.errors
    competition = competitions.start(clubhouse.pk, by, form)
    for manager in managers:
        entries.join(competition.pk, manager)
    if managers:
        organiser.start(competition.pk, by)
    return evenings.fresh(competition)


def won_in(clubhouse, champion, *three_others, **choices):
    """A finished knock-out of four, in which everyone made calls."""
    tournament = hosted(clubhouse, champion, [champion, *three_others], **choices)
    for fixture in tournament.fixtures.all():
        fixture = evenings.kick_off(tournament, evenings.fresh(fixture).home.manager)
        fixture.match.seats.update(has_called=True)
        winner = champion if champion in (side.manager for side in fixture.sides) else fixture.home.manager
        evenings.decide(fixture, evenings.side_of(fixture, winner))
    return evenings.fresh(tournament)
