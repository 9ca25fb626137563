"""What starts when, and the faults of other games' tournaments."""

from datetime import timedelta

import pytest
from django.utils import timezone

from rugby.accounts import guests
from rugby.accounts.models import Manager
from rugby.accounts.nicknames import give_nickname
from rugby.clubs.models import Club
from rugby.clubs.ready_made_squads import sign_squad
from rugby.competitions import entries, limits, organiser, tidying
from rugby.competitions.models import Competition, Fixture, Status
from rugby.competitions.presentation.overview import Overview
from rugby.competitions.tournaments import actions, injuries_and_bans
from rugby.competitions.tournaments.next_step import next_step
from rugby.engine.athlete import Status as Playing
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.engine.team import Side
from rugby.matches.models import Ending, Match, Tick
from rugby.matches.models.packing import pack
from rugby.matches.play import rulings, timekeeper_election
from rugby.matches.refusal import RefusedError
from tests.competitions.evenings import (
    decide,
    fresh,
    gathered,
    kick_off,
    next_fixture,
    play_out,
    run_out_the_wait,
    side_of,
    started,
    tick,
)
from tests.matches.helpers import finish
from tests.support.tasks import run_tasks

LIVE = Fixture.Stage.LIVE


def test_a_match_waits_90_seconds_and_then_only_whoever_is_not_ready_is_absent(four, ann):
    tournament = started(four)
    fixture = next_fixture(tournament, ann)
    assert fixture.due_at == tournament.due_at == tournament.started_at + timedelta(seconds=90)
    actions.say_ready(tournament.pk, ann)
    actions.say_ready(tournament.pk, ann)
    tick()
    assert not Match.objects.exists()
    run_out_the_wait(tournament)
    assert [seat.manager for match in Match.objects.all() for seat in match.seats.filter(stand_in=False)] == [
        ann
    ]
    assert Match.objects.live().count() == 2


def test_being_ready_counts_for_one_match_and_only_once_it_is_waiting(four, ann):
    tournament = started(four)
    first = kick_off(tournament, ann)
    assert actions.say_ready(tournament.pk, ann) == first
    decide(first, Side.HOME)
    with pytest.raises(RefusedError, match="no match that is waiting"):
        actions.say_ready(tournament.pk, ann)
    assert not tournament.entrants.filter(is_ready=True).exists()


def test_a_slow_match_holds_up_only_those_who_need_it_and_the_end_waits_for_it(ann, bo):
    tournament = started([ann, bo], size=8)
    slow = kick_off(tournament, bo)
    for _ in range(3):
        run_tasks()
        decide(fixture := kick_off(tournament, ann), side_of(fixture, ann))
    run_tasks()
    assert (fresh(slow).stage, fresh(tournament).status) == (LIVE, Status.RUNNING)
    step = next_step(overview := Overview(fresh(tournament)), overview.entrant_of(ann.pk))
    assert step.headline.startswith("Cup semi-final v the 2nd in Pool")
    assert step.watch.fixture == slow


def test_one_manager_is_enough_at_the_set_time_and_nobody_leaves_it_open(ann):
    alone, empty = gathered(ann, [ann]), gathered(ann)
    for tournament in alone, empty:
        organiser.set_start(tournament.pk, ann, timezone.now() + timedelta(hours=1))
    tick()
    assert fresh(alone).status == Status.OPEN
    Competition.objects.update(starts_at=timezone.now(), due_at=timezone.now())
    tick()
    assert (fresh(alone).status, alone.entrants.count()) == (Status.RUNNING, 4)
    assert (fresh(empty).status, fresh(empty).due_at) == (Status.OPEN, None)


def test_a_pause_lets_matches_finish_starts_none_and_is_followed_by_a_whole_wait(four, ann):
    tournament = started(four)
    playing = kick_off(tournament, ann)
    waiting = tournament.fixtures.exclude(pk=playing.pk).first()
    actions.say_ready(tournament.pk, waiting.home.manager)
    actions.pause(tournament.pk, ann)
    with pytest.raises(RefusedError, match="paused"):
        actions.say_ready(tournament.pk, waiting.away.manager)
    decide(playing, Side.HOME)
    run_out_the_wait(tournament)
    assert (fresh(playing).stage, Match.objects.count()) == (Fixture.Stage.PLAYED, 1)
    actions.resume(tournament.pk, ann)
    assert fresh(waiting).due_at > timezone.now() + timedelta(seconds=80)
    assert not fresh(waiting.home).is_ready


def test_time_that_the_server_was_down_is_nobodys_absence(four, ann):
    timekeeper_election.tick("here")
    tournament, ago = started(four), timezone.now() - timedelta(minutes=10)
    Tick.objects.update(at=ago)
    tournament.fixtures.exclude(due_at=None).update(due_at=ago + timedelta(seconds=60))
    Competition.objects.update(due_at=ago + timedelta(seconds=60))
    tick()
    timekeeper_election.tick("here")
    tick()
    assert not Match.objects.exists()
    assert next_fixture(tournament, ann).due_at > timezone.now() + timedelta(seconds=55)


def test_a_removal_concedes_the_match_that_is_on_and_the_easy_computer_plays_the_rest(four, ann, bo):
    tournament = started(four)
    fixture = kick_off(tournament, bo)
    side = side_of(fixture, bo)
    organiser.remove(tournament.pk, ann, bo.pk)
    tick()
    assert fresh(fixture).score.conceded_by is side
    club = fresh(fixture.sides[side])
    play_out(tournament, ann)
    later = Match.objects.exclude(pk=fixture.match_id).filter(seats__club_name=club.club_name)
    assert [match.seats.get(club_name=club.club_name).computer for match in later] == ["easy"] * 3


def test_a_removal_after_the_whistle_leaves_the_result_as_it_was(four, ann, bo):
    tournament = started(four)
    fixture = kick_off(tournament, bo)
    match = finish(fixture.match)
    organiser.remove(tournament.pk, ann, bo.pk)
    tick()
    tick()
    assert fresh(fixture).score.points == (match.home_score, match.away_score)
    assert sum(standing.row.played for standing in Overview(tournament).tables[0].standings) == 2


def test_a_latecomer_takes_over_after_the_match_that_the_computer_is_playing(ann, eve):
    tournament = started([ann])
    fixture = kick_off(tournament, ann)
    entries.ask_for_a_place(tournament.pk, eve)
    club = organiser.give_place(tournament.pk, ann, eve.pk, fixture.sides[side_of(fixture, ann).other].pk)
    step = next_step(Overview(fresh(tournament)), club)
    assert (step.play, step.watch.fixture) == (None, fixture)
    entries.leave(tournament.pk, eve)
    assert not fresh(fixture.match).over


def test_cancelling_stops_every_match_and_starts_no_more(four, ann):
    tournament = started(four)
    fixture = kick_off(tournament, ann)
    organiser.cancel(tournament.pk, ann)
    run_out_the_wait(tournament)
    assert list(Match.objects.values_list("pk", "ending")) == [(fixture.match_id, Ending.STOPPED)]


@pytest.mark.parametrize("carries_over", [True, False])
def test_an_injury_lasts_and_a_ban_is_for_one_match_if_the_organiser_wishes(ann, carries_over):
    tournament, absent = started([ann], carries_over=carries_over), []
    for number in range(3):
        run_tasks()
        fixture = kick_off(tournament, ann)
        side, state = side_of(fixture, ann), fresh(fixture.match).state
        athletes = state.teams[side].athletes
        absent.append([at for at, athlete in enumerate(athletes) if athlete.status is Playing.ABSENT])
        rulings.concede(fixture.match_id, side.other)
        if number == 0:
            athletes[2].must_go_off, athletes[5].status = True, Playing.SENT_OFF
            Match.objects.filter(pk=fixture.match_id).update(packed_state=pack(state))
        tick()
    assert absent == ([[], [2, 5], [2]] if carries_over else [[], [], []])


def test_the_longest_injured_are_patched_up_to_make_seven(ann):
    entrant = gathered(ann, [ann]).entrants.get()
    entrant.injured, entrant.banned = [0, 1, 2, 3, 4, 5], [11]
    assert injuries_and_bans.missing(entrant) == {
        11: "banned",
        5: "injured",
        4: "injured",
        3: "injured",
        2: "injured",
    }


def test_it_outlives_its_organisers_account_and_another_managers_club(four, ann, bo, committed):
    tournament, club = gathered(ann, [ann]), Club.objects.create(name="Bo’s Own", owner=bo)
    sign_squad(club, STARTER_CLUBS[0].squad)
    entries.join(tournament.pk, bo, club)
    still_open = gathered(bo, [ann])
    organiser.start(tournament.pk, ann)
    fixture = kick_off(tournament, ann)
    side = side_of(fixture, ann)
    club.delete()
    with committed():
        ann.delete()
    tick()
    assert not still_open.entrants.exists()
    assert fresh(tournament).organiser == bo
    assert fresh(fixture).score.conceded_by is side
    assert (fresh(fixture.sides[side]).manager_name, fresh(fixture.sides[side]).level) == ("", "easy")
    assert play_out(tournament, bo).entrants.get(place=1).club_name == "Bo’s Own"


def test_a_guests_place_and_job_follow_them_to_an_account(ann, bo, committed):
    guest = Manager.objects.create_guest()
    own, shared = started([guest, bo]), started([bo, ann, guest])
    with committed():
        give_nickname(guest, "Gus")
    assert own.entrants.get(manager=guest).manager_name == "Gus"
    with committed():
        guests.merge(guest, ann)
    assert fresh(own).organiser == ann
    for tournament in own, shared:
        names = tournament.entrants.exclude(manager_name="").values_list("manager_name", "manager")
        assert set(names) == {("Ann", ann.pk), ("Bo", bo.pk)}


def test_a_bots_account_takes_only_the_guests_places_that_a_bot_may_have(ann, bo, committed):
    guest, bot = Manager.objects.create_guest(), Manager.objects.create_user("Robo", is_bot=True)
    unstarted, playing, asked = gathered(guest, [guest, ann]), started([bo, guest]), started([ann])
    mixed, mixed_asked = started([guest, bo], allows_bots=True), started([ann], allows_bots=True)
    for tournament in asked, mixed_asked:
        entries.ask_for_a_place(tournament.pk, guest)
    match = kick_off(playing, guest).match
    with committed():
        guests.merge(guest, bot)
    assert [(entry.competition, entry.manager_name) for entry in bot.entries.all()] == [(mixed, str(bot))]
    assert [entry.competition for entry in bot.late_entries.all()] == [mixed_asked]
    assert (fresh(unstarted).organiser, fresh(mixed).organiser) == (ann, bo)
    assert (unstarted.entrants.count(), fresh(match).ending) == (1, Ending.CONCEDED)


def test_abandoned_ones_are_tidied_and_finished_ones_are_kept(ann):
    done, paused, _, timed = play_out(started([ann]), ann), started([ann]), gathered(ann), gathered(ann)
    run_tasks()
    actions.pause(paused.pk, ann)
    organiser.set_start(timed.pk, ann, timezone.now() + timedelta(days=50))
    assert tidying.tidy() == 0
    long_ago = timezone.now() - limits.KEEP_CANCELLED
    Competition.objects.update(changed_at=long_ago)
    assert tidying.tidy() == 2
    assert fresh(paused).status == Status.CANCELLED
    Competition.objects.update(changed_at=long_ago)
    assert tidying.tidy() == 1
    assert set(Competition.objects.all()) == {done, timed}
    assert Match.objects.count() == done.fixtures.count()
