"""A series at any stage. Matches that must be over are conceded at the toss, to save simulating them."""

from unittest import mock

from msgspec.structs import replace

from rugby.clubs.models import Club
from rugby.coaching.computer import Level
from rugby.coaching.simulation import SeededDice
from rugby.coaching.tally import Tally
from rugby.competitions.running import results
from rugby.competitions.running.change_under_lock import lock_competition
from rugby.engine.squad import Pronoun
from rugby.engine.team import Side
from rugby.engine.turn import start_match
from rugby.series.models import Series
from rugby.series.play import actions, starting, transitions
from rugby.series.play.locking import lock_series
from rugby.series.play.own_fixtures import OwnFixtures, latest_tournaments
from rugby.series.play.stored_world import PackedWorld, own_row, read_world
from rugby.series.world.board import Board
from rugby.series.world.numbers import TOURNAMENTS
from rugby.worker import queue
from tests.support.starter_clubs import add_starter_clubs


def fresh(series):
    return Series.objects.get(pk=series.pk)


def begun(manager, level=Level.MEDIUM):
    """Ready for its first match."""
    add_starter_clubs()
    with mock.patch.object(starting, "new_seed", return_value="the same every time"):
        return starting.start(manager, Club.objects.starters()[0], Pronoun.HE, level)


def step_key(series):
    series = fresh(series)
    return actions.step_key(series, OwnFixtures.latest(series))


def one_task():
    queue.run(stored := queue.claim("test"))
    assert not stored.traceback, stored.traceback
    return stored


def club_of(series):
    return own_row(series).club


def change_players(series, players, **changes):
    row = own_row(series)
    row.save_club(row.club.with_players(replace(player, **changes) for player in players))


def change_club(series, **changes):
    row = own_row(series)
    row.save_club(replace(row.club, **changes))


def concede_rounds(series, rounds=range(1, 7), *, wins=True, divisions=(1, 2)):
    """The manager's club wins, or loses, and otherwise the home side wins."""
    with lock_series(series.pk) as series:
        for tournament in latest_tournaments(series).filter(division__in=divisions):
            with lock_competition(tournament.competition_id) as held:
                while due := [fixture for fixture in held.ready() if fixture.round in rounds]:
                    for fixture in due:
                        is_away = tournament.club_id(fixture.away) == series.club_id
                        is_home = tournament.club_id(fixture.home) == series.club_id
                        loser = Side.HOME if (is_away if wins else is_home) else Side.AWAY
                        toss, _ = start_match(fixture.home.squad, fixture.away.squad, SeededDice(""))
                        results.count(held, fixture, toss, Tally(), [], loser)
    return fresh(series)


def moved_on(series):
    transitions.advance(fresh(series))
    return fresh(series)


def after_a_tournament(series, *, wins=True):
    return moved_on(concede_rounds(series, wins=wins))


def at_the_last_tournament(series, *, leading=True):
    """As if the first tournament were the last, after five that the manager's club won, or lost."""
    with lock_series(series.pk) as series:
        world = read_world(series)
        places = range(12, 0, -1) if leading else range(1, 13)
        clubs = [replace(club, places=(places[club.id % 12],) * (TOURNAMENTS - 1)) for club in world.clubs]
        PackedWorld(replace(world, clubs=tuple(clubs))).save(series)
        latest_tournaments(series).update(number=TOURNAMENTS)
        series.tournament = TOURNAMENTS
    return series


def in_the_close_season(series):
    """Promoted."""
    return moved_on(after_a_tournament(at_the_last_tournament(series)))


def dismissed(series):
    """Last, and after a warning."""
    change_club(series, board=Board(warned=True))
    return moved_on(after_a_tournament(at_the_last_tournament(series, leading=False), wins=False))
