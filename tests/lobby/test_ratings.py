from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db.models import F

from rugby import hooks
from rugby.accounts.models import Manager
from rugby.engine.team import Side
from rugby.lobby.models import ClubCareer, Rating, RatingChange
from rugby.matches.models import Ending, Match, Terms
from rugby.matches.play import commands
from tests.lobby.helpers import RATED, end, result
from tests.matches.helpers import finish, make_match
from tests.support.tasks import run_tasks


def table():
    return [(str(r.manager), r.points, r.won, r.drawn, r.lost) for r in Rating.objects.ranked()]


def test_a_first_result_moves_both_ratings_by_fifty(ann, bo):
    result(ann, bo, Side.AWAY)
    assert table() == [("Bo", 1550, 1, 0, 0), ("Ann", 1450, 0, 0, 1)]
    assert [str(change) for change in RatingChange.objects.order_by("seat__side")] == ["−50", "+50"]


def test_a_match_that_is_played_out_is_rated_by_its_score(ann, bo):
    match = finish(make_match(ann, bo, RATED))
    lead = match.home_score - match.away_score
    assert Rating.objects.get(manager=ann).points == 1500 + 50 * ((lead > 0) - (lead < 0))


def test_a_draw_brings_two_ratings_closer(ann, bo):
    result(ann, bo)
    result(ann, bo, winner=None)
    leader, other = Rating.objects.ranked()
    assert 1450 < other.points < 1500 < leader.points < 1550
    assert leader.drawn == other.drawn == 1


def test_an_upset_is_worth_more_than_the_expected_win(ann, bo):
    for winner in (Side.HOME, Side.HOME, Side.HOME, Side.AWAY):
        result(ann, bo, winner)
    *_, expected, upset = (
        abs(c.after - c.before) for c in RatingChange.objects.filter(seat__side=0).order_by("pk")
    )
    assert upset > expected > 0


def moves(manager):
    changes = RatingChange.objects.filter(seat__manager=manager).order_by("pk")
    return [change.after - change.before for change in changes]


def test_repeated_wins_over_one_rival_count_for_less_and_less(ann, bo):
    for home in (True, False) * 4:
        result(ann, bo) if home else result(bo, ann, Side.AWAY)
    assert moves(ann) == [-move for move in moves(bo)]
    assert moves(ann)[:6] == [50, 22, 9, 5, 3, 1]
    assert sum(moves(ann)[6:]) <= 1
    result(ann, Manager.objects.create_user("Cy"))
    assert moves(ann)[-1] > 30


def test_a_win_counts_in_full_between_rivals_who_are_level_or_have_not_met_for_a_month(ann, bo):
    for winner in (Side.HOME, Side.AWAY, Side.HOME):
        result(ann, bo, winner)
    Match.objects.update(finished_at=F("finished_at") - timedelta(days=30))
    result(ann, bo)
    assert min(map(abs, moves(ann))) > 30


def test_conceding_loses_rating(ann, bo):
    commands.perform(make_match(ann, bo, RATED).pk, ann.pk, commands.Concede())
    assert table() == [("Bo", 1550, 1, 0, 0), ("Ann", 1450, 0, 0, 1)]


def test_a_claimed_match_is_a_win(ann, bo):
    match = make_match(ann, bo, RATED)
    match.seats.filter(manager=bo).update(misses=3)
    commands.perform(match.pk, ann.pk, commands.Claim())
    assert table() == [("Ann", 1550, 1, 0, 0), ("Bo", 1450, 0, 0, 1)]


def test_deleting_an_account_does_not_deny_the_rival_a_win(ann, bo):
    make_match(ann, bo, RATED)
    ann.delete()
    assert table() == [("Bo", 1550, 1, 0, 0)]


@pytest.mark.parametrize("ending", [Ending.ABANDONED, Ending.STOPPED])
def test_a_match_with_no_result_counts_for_nothing(ending, ann, bo):
    end(make_match(ann, bo, RATED), None, ending)
    run_tasks()
    assert not Rating.objects.exists()
    assert not ClubCareer.objects.exists()


def test_friendlies_are_not_rated(ann, bo):
    result(ann, bo, terms=Terms())
    assert not Rating.objects.exists()


def test_a_match_is_counted_once_however_often_its_end_is_announced(ann, bo):
    match = result(ann, bo)
    hooks.matches.finished(match)
    run_tasks()
    assert table() == [("Ann", 1550, 1, 0, 0), ("Bo", 1450, 0, 0, 1)]
    assert [career.played for career in ClubCareer.objects.all()] == [1, 1]


def test_a_rating_is_provisional_for_five_matches(ann, bo):
    flags = []
    for _ in range(5):
        result(ann, bo)
        flags.append(Rating.objects.get(manager=ann).provisional)
    assert flags == [True, True, True, True, False]


def test_matches_that_end_at_once_on_postgres_are_each_counted(postgres_db):
    ann, bo = Manager.objects.create_user("Ann"), Manager.objects.create_user("Bo")
    matches = [make_match(*pair, RATED) for pair in [(ann, bo), (bo, ann)] * 6]
    with ThreadPoolExecutor(6) as threads:
        list(threads.map(end, matches))
    assert [(rating.won, rating.lost) for rating in Rating.objects.all()] == [(6, 6), (6, 6)]
    with ThreadPoolExecutor(3) as threads:
        list(threads.map(lambda _: run_tasks(), range(3)))
    assert [career.played for career in ClubCareer.objects.all()] == [12, 12]
