from datetime import timedelta

from django.utils import timezone

from rugby.engine.rules.edition import Length
from rugby.matches import limits
from rugby.matches.models import Match, Terms
from rugby.matches.play import timing
from rugby.matches.play.queries import played_turns
from tests.matches.helpers import call, make_match, read


def at_half_time(home, away, pace):
    return make_match(home, away, Terms(pace, length=Length.SHORT), until=lambda state: state.half_time)


def test_the_countdown_is_longer_and_the_extra_time_costs_no_reserve(ann, bob):
    match = at_half_time(ann, bob, pace=15)
    assert match.deadline - match.countdown_from == timedelta(seconds=15 + limits.HALF_TIME_SECONDS)
    Match.objects.update(deadline=timezone.now() + timedelta(seconds=15))
    call(match, ann)
    call(match, bob)
    after = read(match)
    assert [seat.reserve_used for seat in after.seats] == [0, 0]
    assert after.match.deadline - after.match.countdown_from == timedelta(seconds=15)


def test_two_computers_pause_for_their_spectators(db):
    match = at_half_time(None, None, pace=None)
    watched = sum(timing.seconds_to_watch(turn.events) for turn in played_turns(match.pk))
    pause = (match.computer_deadline - match.started_at).total_seconds() - watched
    assert pause >= limits.COMPUTERS_HALF_TIME_SECONDS
