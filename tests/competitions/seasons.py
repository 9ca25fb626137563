"""Leagues at any stage, made by the functions that the buttons call."""

from rugby.competitions import entries, organiser
from rugby.competitions.leagues import organising, playing
from rugby.competitions.models import Competition, Fixture, Kind, LeagueEntry, LeagueSeason, Shape
from rugby.engine.team import Side
from tests.competitions.evenings import decide, fresh
from tests.support.starter_clubs import add_starter_clubs
from tests.support.tasks import run_tasks


def open_league(by, managers=(), play_off=None, **choices):
    """`play_off` is "live" or "plans"."""
    add_starter_clubs()
    shape = Shape.LEAGUE_WITH_PLAY_OFF if play_off else Shape.LEAGUE
    league = Competition(kind=Kind.LEAGUE, shape=shape, **({"name": "Winter League"} | choices))
    organising.create(league, LeagueSeason(play_off_by_plans=play_off == "plans"), by)
    for manager in managers:
        entries.join(league.pk, manager)
    return fresh(league)


def started_league(managers, **choices):
    """The first of them organises it."""
    league = open_league(managers[0], managers, **choices)
    organiser.start(league.pk, managers[0])
    return fresh(league)


def season(league):
    return LeagueSeason.objects.get(pk=league.pk)


def due(league):
    """This round's fixtures."""
    return list(league.fixtures.filter(round=season(league).round))


def managers_of(fixture):
    return [side.manager for side in fixture.sides]


def instruct(entrant, **wishes):
    LeagueEntry.objects.update_or_create(entrant=entrant, defaults=wishes)


def meet(fixture):
    for manager in managers_of(fixture):
        playing.play_live(fixture.competition_id, manager)
    return fresh(fixture)


def settle_round(league):
    """Quickly: the away side concedes each fixture that has a manager."""
    for fixture in due(league):
        if fixture.stage == Fixture.Stage.TO_COME:
            home, away = managers_of(fixture)
            fixture = meet(fixture) if home and away else playing.play_alone(league.pk, home or away)
        if fixture.stage == Fixture.Stage.LIVE:
            decide(fixture, Side.HOME)
    if league.fixtures.filter(stage=Fixture.Stage.SIMULATING).exists():
        run_tasks()


def settle_until(league, round=None):
    """That round is open or, with none, the league is over."""
    while not fresh(league).over and season(league).round != round:
        settle_round(league)
    return fresh(league)
