"""Tournaments at any stage, made by the functions that the buttons call."""

from datetime import timedelta

from django.utils import timezone

from rugby.accounts.models import Manager
from rugby.competitions import entries, organiser
from rugby.competitions.models import Competition, Fixture, Kind, Shape
from rugby.competitions.running import background_job, live_fixtures
from rugby.competitions.tournaments import actions
from rugby.engine.team import Side
from rugby.matches.play import rulings
from tests.support.starter_clubs import add_starter_clubs
from tests.support.tasks import run_tasks


def accounts(*names):
    return [Manager.objects.create_user(name) for name in names]


def gathered(by, managers=(), **choices):
    add_starter_clubs()
    tournament = organiser.create(
        Competition(kind=Kind.TOURNAMENT, **({"name": "Friday Sevens"} | choices)), by
    )
    for manager in managers:
        entries.join(tournament.pk, manager)
    return fresh(tournament)


def started(managers, **choices):
    """The first of them organises it."""
    tournament = gathered(managers[0], managers, **choices)
    organiser.start(tournament.pk, managers[0])
    return fresh(tournament)


def fresh(row):
    return type(row).objects.get(pk=row.pk)


def next_fixture(tournament, manager):
    unplayed = tournament.fixtures.exclude(stage=Fixture.Stage.PLAYED)
    return (unplayed.filter(home__manager=manager) | unplayed.filter(away__manager=manager)).first()


def side_of(fixture, manager):
    return Side.HOME if fixture.home.manager == manager else Side.AWAY


def kick_off(tournament, manager):
    """Their next fixture, for which everyone in it says that they are ready."""
    for entrant in next_fixture(tournament, manager).sides:
        if entrant.manager:
            fixture = actions.say_ready(tournament.pk, entrant.manager)
    return fixture


def decide(fixture, winner):
    rulings.concede(fixture.match_id, winner.other)
    live_fixtures.count_ended(fixture.competition_id)


def run_out_the_wait(tournament):
    past = timezone.now() - timedelta(seconds=1)
    tournament.fixtures.exclude(due_at=None).update(due_at=past)
    Competition.objects.filter(pk=tournament.pk).exclude(due_at=None).update(due_at=past)
    tick()


def tick():
    """What the server's clock does each second."""
    for competition_id in background_job.needing_attention():
        live_fixtures.count_ended(competition_id)


def play_out(tournament, champion):
    """The champion wins every match, and otherwise the home side does."""
    while not fresh(tournament).over:
        run_tasks()
        run_out_the_wait(tournament)
        for fixture in tournament.fixtures.filter(stage=Fixture.Stage.LIVE):
            decide(fixture, Side.AWAY if fixture.away.manager == champion else Side.HOME)
    return fresh(tournament)


def won_by(champion, *three_others):
    """The quickest finished one: a knock-out of four managers, with nothing to simulate."""
    tournament = started([champion, *three_others], shape=Shape.KNOCK_OUT)
    for fixture in tournament.fixtures.all():
        fixture = kick_off(tournament, fresh(fixture).home.manager)
        decide(fixture, Side.AWAY if fixture.away.manager == champion else Side.HOME)
    return fresh(tournament)
