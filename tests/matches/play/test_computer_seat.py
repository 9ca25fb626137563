import pytest

from rugby.clubs.models import Club
from rugby.coaching.computer import Level
from rugby.engine.team import Side
from rugby.matches.models import Match, stored_turns
from rugby.matches.play import computer_seat, deadlines, starting
from rugby.matches.records import verification
from rugby.matches.records.record import record_of
from tests.matches.helpers import both_call, call, make_match, read, store_decision
from tests.support.starter_clubs import add_starter_clubs


def decide(match):
    return computer_seat.decide(read(match).view(Side.AWAY), Side.AWAY)


@pytest.mark.parametrize("level", Level)
def test_each_level_plays_a_whole_match_that_verifies(ann, level):
    add_starter_clubs()
    match = starting.against_computer(ann, Club.objects.first(), level)
    while not (now := read(match)).match.over:
        assert bool(now.match.computer_deadline) == now.owes_call(Side.AWAY)
        if now.match.computer_deadline:
            store_decision(match, decide(match))
        else:
            call(match, ann)
    assert now.seats[1].computer == level
    verification.verify(record_of(Match.objects.get()))


def test_its_deadline_is_stored_for_any_process_to_find(ann):
    match = make_match(ann, until=both_call)
    assert deadlines.overdue(match.computer_deadline) == [match.pk]
    assert deadlines.expire(match.pk, match.computer_deadline).match.turn == match.turn


def test_a_second_answer_to_one_turn_is_dropped(ann):
    match = make_match(ann, until=both_call)
    decision = decide(match)
    store_decision(match, decision)
    version = read(match).version
    store_decision(match, decision)
    assert read(match).version == version
    call(match, ann)
    version = read(match).version
    store_decision(match, decision)
    assert read(match).version == version


def test_a_stored_turn_says_whose_call_a_computer_made(ann):
    match = make_match(ann, until=both_call)
    store_decision(match, decide(match))
    call(match, ann)
    assert stored_turns(match.pk)[-1].inputs.by_computer == (False, True)
