from random import Random

import pytest
from msgspec.structs import replace

from rugby.series.world import board, budgets, jobs, numbers, seasons, table
from rugby.series.world.board import Board, Reason, Verdict
from rugby.series.world.club import Division
from rugby.series.world.creation import FIRST_CLUB
from tests.series.worlds import a_club, a_world, placed

TARGETS = [(division, target) for division in Division for target in numbers.TARGETS[division]]


def verdicts(target, places, may_dismiss=True):
    judged = Board()
    for place in places:
        judged = board.after_season(judged, target, place, may_dismiss=may_dismiss)
        yield judged.verdict
        judged = board.for_a_new_season(judged)


def test_confidence_moves_after_a_tournament_for_two_reasons():
    assert board.after_tournament(Board(), 2, 1, 1) == Board(72, reasons=(Reason.CUP, Reason.ON_TARGET))
    worst = board.after_tournament(Board(4, reasons=(Reason.CUP,)), 2, 12, 12)
    assert worst == Board(0, reasons=(Reason.POOR_TOURNAMENT, Reason.FAR_FROM_TARGET))
    assert set(numbers.CONFIDENCE_FOR) == set(Reason)


def test_missing_badly_twice_running_costs_the_job_and_the_first_time_warns():
    assert list(verdicts(2, [8, 8])) == [Verdict.WARNED, Verdict.DISMISSED]
    assert list(verdicts(2, [8, 7, 8, 2])) == [Verdict.WARNED, Verdict.MISSED, Verdict.WARNED, Verdict.MET]
    assert set(verdicts(2, [12] * 5, may_dismiss=False)) == {Verdict.MISSED}


def test_a_board_with_no_confidence_left_takes_any_miss_badly_but_still_warns_first():
    assert board.after_season(Board(0), 2, 3, may_dismiss=True).verdict is Verdict.WARNED
    assert board.after_season(Board(0, warned=True), 2, 2, may_dismiss=True).verdict is Verdict.MET


@pytest.mark.parametrize(("division", "target"), TARGETS)
def test_a_missed_target_costs_money_however_far_the_club_has_climbed(division, target):
    club = replace(a_club(), division=division, rank=1, target=target, board=Board(100))
    funds = [budgets.after_season(club, place) for place in range(target, numbers.DIVISION_SIZE + 1)]
    assert funds[0] > club.budget > funds[1]
    assert funds == sorted(set(funds), reverse=True)
    assert budgets.after_season(replace(club, income=45), target) == funds[0] + 45


def ended(**fields):
    """With the manager's club last."""
    world = placed(a_world().with_club(replace(a_club(), **fields)))
    return seasons.end_season(world, Random(1), {FIRST_CLUB})[0]


def test_a_dismissed_manager_has_three_offers_from_the_second_division():
    world = ended(board=Board(warned=True))
    offers = [world.clubs[each] for each in jobs.offers(world, FIRST_CLUB)]
    assert [club.division for club in offers] == [Division.SECOND] * 3
    assert FIRST_CLUB not in [club.id for club in offers]
    assert jobs.offers(ended(), FIRST_CLUB) == []


def test_a_successful_manager_is_courted_only_by_bigger_clubs():
    world = ended(board=Board(90), target=12)
    own, offers = world.clubs[FIRST_CLUB], jobs.offers(world, FIRST_CLUB)
    assert len(offers) == 2
    assert all(table.strength(world.clubs[each]) > table.strength(own) for each in offers)
    assert jobs.offers(ended(board=Board(50), target=12), FIRST_CLUB) == []


def test_a_new_club_has_a_new_board_and_no_bids_out():
    world = ended(board=Board(warned=True))
    new = next(player.bid.club for player in world.free if player.bid)
    world = jobs.move(world, FIRST_CLUB, new)
    assert world.clubs[new].board == world.clubs[FIRST_CLUB].board == Board()
    assert new not in [player.bid.club for player in world.free if player.bid]
    world, _ = seasons.start_season(world, Random(1), {new})
    assert min(len(club.contracted) for club in world.clubs) >= numbers.SMALLEST_SQUAD
