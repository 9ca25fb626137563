from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from rugby.clubs.models import Club
from rugby.engine.team import SIDES
from rugby.lobby import listings
from rugby.matches import limits
from rugby.matches.models import Ending, Match, Seat
from rugby.matches.play import capacity, challenges, commands, deadlines
from rugby.notices.models import Notice
from rugby.tv import scores
from tests.accounts.helpers import browser_of
from tests.lobby.helpers import post_challenge
from tests.matches.helpers import call, read
from tests.notices.helpers import prompted, told
from tests.support.starter_clubs import add_starter_clubs


def accepted(maker, taker):
    add_starter_clubs()
    return challenges.accept(post_challenge(maker).pk, taker, Club.objects.starters()[1])


def arrive(match, manager):
    return commands.perform(match.pk, manager.pk, commands.Arrive())


def time_passes(delta):
    Seat.objects.update(seen_at=F("seen_at") - delta)
    Notice.objects.update(created_at=F("created_at") - delta)
    Match.objects.update(deadline=F("deadline") - delta, countdown_from=F("countdown_from") - delta)
    for match_id in deadlines.overdue(timezone.now()):
        deadlines.expire(match_id, timezone.now())


def test_no_clock_runs_until_the_maker_comes_and_then_both_have_a_whole_countdown(ann, bob):
    match = accepted(ann, bob)
    assert told(ann) == ["bob has accepted your challenge. The match starts when you are both there."]
    time_passes(timedelta(hours=23))
    game = arrive(match, bob)
    assert (game.match.turn, game.view(None).deadline, [seat.misses for seat in game.seats]) == (
        1,
        None,
        [0, 0],
    )
    assert (capacity.being_played(), list(listings.live()), prompted(ann)) == (0, [], [])
    assert not Match.objects.filter(scores.moving()).exists()
    assert "Waiting for ann" in browser_of(bob).get(match.get_absolute_url()).text

    game = arrive(match, ann)
    assert game.view(None).seconds_left == pytest.approx(limits.FIRST_CALL_SECONDS, abs=10)
    assert (capacity.being_played(), list(listings.live()), told(ann), told(bob)) == (1, [match], [], [])


def test_a_friend_who_has_left_is_waited_for_in_turn_and_not_told_over_and_over(ann, bob):
    match = accepted(ann, bob)
    time_passes(limits.STILL_THERE)
    assert arrive(match, ann).match.waiting_to_start
    assert (told(ann), told(bob)) == ([], ["ann is ready for your match. It starts when you are both there."])
    first = Notice.objects.get()
    time_passes(limits.STILL_THERE)
    arrive(match, ann)
    assert Notice.objects.get() == first
    time_passes(limits.TELL_AGAIN_AFTER)
    arrive(match, ann)
    assert Notice.objects.get() != first
    assert not arrive(match, bob).match.waiting_to_start


def test_calls_before_the_start_are_kept_and_put_no_result_at_stake(ann, bob):
    match = accepted(ann, bob)
    for side, manager in zip(SIDES, (ann, bob), strict=True):
        time_passes(limits.STILL_THERE)
        if read(match).owes_call(side):
            call(match, manager)
    time_passes(limits.STILL_THERE)
    assert arrive(match, ann).match.turn == 1
    assert arrive(match, bob).match.turn == 2
    assert commands.perform(match.pk, ann.pk, commands.Concede()).match.ending == Ending.CALLED_OFF


@pytest.mark.parametrize("how", ["a day passes", "it is called off", "an account is deleted"])
def test_a_wait_ends_with_no_result_and_takes_its_notice_back(ann, bob, client, how):
    match = accepted(ann, bob)
    if how == "a day passes":
        time_passes(limits.WAIT_TO_START)
    elif how == "it is called off":
        commands.perform(match.pk, bob.pk, commands.Concede())
    else:
        bob.delete()
    assert (arrive(match, ann).match.ending, told(ann)) == (Ending.CALLED_OFF, [])
    assert "called off before it started" in client.get(match.get_absolute_url()).text


def test_a_bot_is_always_there_and_is_not_kept_waiting_long(ann, new_manager):
    robo, tin = new_manager("robo"), new_manager("tin")
    for bot in robo, tin:
        bot.is_bot = True
        bot.save()
    assert not accepted(robo, tin).waiting_to_start
    met, missed = accepted(robo, ann), accepted(ann, robo)
    time_passes(limits.STILL_THERE)
    assert not arrive(met, ann).match.waiting_to_start
    time_passes(limits.BOTS_WAIT_TO_START)
    assert read(missed).match.ending == Ending.CALLED_OFF
