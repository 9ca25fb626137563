"""Matches between two computers, and sides that belong to no stored club."""

from datetime import timedelta

import pytest
from django.utils import timezone
from msgspec.structs import replace

from rugby.coaching.computer import Level
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.matches.models import Ending, Match, Terms
from rugby.matches.play import commands, computer_seat, deadlines, starting, timing
from rugby.matches.play.starting import Entrant, ScratchSide
from rugby.matches.records import verification
from rugby.matches.records.record import record_of
from rugby.matches.refusal import RefusedError
from tests.matches.helpers import is_late, play_until, read, store_decision
from tests.support.programs import wait_until

NORTH = ScratchSide(replace(STARTER_CLUBS[0].squad, name="North"), "#112233", "#ffffff")
SOUTH = ScratchSide(replace(STARTER_CLUBS[1].squad, name="South"), "#aa2233", "#000000")


def exhibition(terms=None):
    return starting.start(Entrant(None, NORTH, Level.EASY), Entrant(None, SOUTH), terms or Terms(pace=None))


def test_two_computers_play_to_full_time_leaving_time_to_watch_each_turn(db, client):
    match = exhibition()
    assert deadlines.overdue(timezone.now() - timedelta(seconds=1)) == []
    while not (now := read(match)).match.over:
        assert deadlines.overdue(now.match.computer_deadline) == [match.pk]
        side = now.computer_to_call()
        after = store_decision(match, computer_seat.decide(now.view(side), side))
        if after.last and not after.match.over:
            waits = after.match.computer_deadline - now.match.computer_deadline
            assert waits >= timedelta(seconds=timing.seconds_to_watch(after.last.events))
            assert after.waits_for_spectators()
    assert now.match.ending == Ending.FULL_TIME
    verification.verify(record_of(now.match))
    Match.objects.update(from_lobby=True)  # Its sides are no published clubs, so it would not be listed.
    for page in ("/", match.get_absolute_url(), f"{match.get_absolute_url()}replay/"):
        assert "North" in client.get(page).text


def test_a_server_plays_two_computers_with_nobody_there(server):
    match = play_until(exhibition(), is_late)

    def is_over():
        Match.objects.live().update(countdown_from=timezone.now(), computer_deadline=timezone.now())
        return read(match).match.over

    wait_until(is_over)
    assert read(match).match.ending == Ending.FULL_TIME


def test_two_computers_play_no_rated_match(db):
    with pytest.raises(RefusedError, match="between two accounts"):
        exhibition(Terms(rated=True))


def test_a_scratch_side_takes_the_field_again_in_a_rematch(ann):
    match = starting.start(Entrant(ann, NORTH), Entrant(None, SOUTH), Terms(pace=None))
    commands.perform(match.pk, ann.pk, commands.Concede())
    rematch = Match.objects.get(pk=commands.perform(match.pk, ann.pk, commands.Rematch()).rematch_id)
    home = rematch.home
    assert (home.club, home.club_name, home.colour, home.squad) == (None, "North", "#112233", NORTH.squad)
