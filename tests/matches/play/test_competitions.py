"""A competition's match: absence never pays, never stalls it, and never leaves it without a result."""

from datetime import timedelta
from unittest import mock

import pytest
from django.test import Client
from django.utils import timezone
from msgspec.structs import replace

from rugby.accounts.models import Manager
from rugby.clubs.line_up import team_sheet
from rugby.clubs.models import Club
from rugby.coaching.computer import Computer, Level
from rugby.coaching.game_plan import Defence, GamePlan, Offloading
from rugby.engine.calls import Contact
from rugby.engine.rules.edition import Length
from rugby.engine.squad import Condition
from rugby.engine.team import SIDES, Side
from rugby.lobby.models import ClubCareer, PlayerCareer, Rating
from rugby.matches import limits
from rugby.matches.models import Assistance, Attendance, Ending, Match, Occasion, Pace, Seat, Terms
from rugby.matches.play import computer_seat, deadlines, queries, rulings, starting
from rugby.matches.play.commands import Claim, ComeBack, HandOver, PlayOn, Rematch, SimulateTheRest, TakeBack
from rugby.matches.play.starting import Entrant, FixedSide
from rugby.matches.records import verification
from rugby.matches.records.record import record_of
from rugby.matches.refusal import RefusedError
from rugby.matches.reviews import retries
from tests.matches.helpers import both_call, call, finish, make_match, play_until, read, store_decision
from tests.matches.play.test_absence import bob_takes, do
from tests.support.starter_clubs import add_starter_clubs
from tests.support.tasks import run_tasks

TOURNAMENT = Terms(occasion=Occasion.TOURNAMENT, length=Length.SHORT)
LEAGUE = Terms(occasion=Occasion.LEAGUE, length=Length.SHORT)
LEAGUE_ALONE = Terms(pace=None, occasion=Occasion.LEAGUE, length=Length.SHORT)
SERIES = Terms(pace=None, occasion=Occasion.SERIES, length=Length.SHORT)
PLAN = GamePlan(offloading=Offloading.ALWAYS, defence=Defence.BLITZ)


def entrant(manager, number, **options):
    add_starter_clubs()
    club = Club.objects.starters()[number]
    sheet = team_sheet(club)
    side = FixedSide(sheet.squad, club.colour, club.trim, club.pk, sheet.player_ids)
    return Entrant(manager, side, **options)


def fixture(home, away, terms=TOURNAMENT, **aways):
    return starting.start(entrant(home, 0), entrant(away, 1, **aways), terms)


def let_computers_call(match):
    """As the server does, each time that it finds the computer's deadline past."""
    while (now := read(match)).match.computer_deadline:
        side = now.computer_to_call()
        store_decision(match, computer_seat.decide(now.view(side), side))
    return now


def open_page_of(match, side):
    Attendance.objects.create(id=f"page-{side}", process="test", room=match.pk, side=side, address="here")


def page(match, manager=None):
    client = Client()
    if manager:
        client.force_login(manager)
    return client.get(match.get_absolute_url()).text


@pytest.mark.parametrize(("terms", "level"), [(TOURNAMENT, Level.EASY), (LEAGUE, Level.MEDIUM)])
def test_an_absent_manager_has_a_stand_in_until_they_arrive(ann, bob, terms, level):
    match = play_until(fixture(ann, bob, terms, absent=True), both_call)
    with mock.patch.object(computer_seat, "Computer", wraps=Computer) as computer:
        assert let_computers_call(match).seats[1].call
    computer.assert_called_once_with(level)
    assert "Take back your side" in page(match, bob)
    arrived = do(match, bob, ComeBack())
    assert (arrived.seats[1].stand_in, arrived.owes_call(Side.AWAY)) == (False, True)
    assert arrived.match.computer_deadline is None


def test_opening_the_match_takes_the_side_over(server, new_manager, open_socket):
    ann, bob = new_manager("ann"), new_manager("bob")
    match = fixture(ann, bob, absent=True)
    open_socket(server, match)
    assert read(match).seats[1].stand_in
    open_socket(server, match, bob)
    assert not read(match).seats[1].stand_in


@pytest.mark.parametrize(("page_open", "misses"), [(False, 1), (True, limits.MISSES_TO_BE_REPLACED)])
def test_a_leaver_is_replaced_with_nothing_asked_of_the_rival(ann, bob, page_open, misses):
    match = fixture(ann, bob)
    if page_open:
        open_page_of(match, Side.AWAY)
    for _ in range(misses):
        assert not read(match).seats[1].stand_in
        bob_takes(None, match, ann, bob)
    assert [(seat.stand_in, seat.misses) for seat in read(match).seats] == [(False, 0), (True, misses)]
    for command in Claim(), HandOver():
        with pytest.raises(RefusedError, match="Nobody can claim"):
            do(match, ann, command)
    assert "Claim" not in page(match, ann)
    assert do(match, bob, ComeBack()).seats[1].stand_in  # which a socket sends whenever it reconnects
    assert not do(match, bob, TakeBack()).seats[1].stand_in


def test_a_spent_reserve_hands_the_side_over_for_good(ann, bob):
    match = fixture(ann, bob)
    Seat.objects.filter(manager=bob).update(reserve_used=limits.RESERVE * Pace.STANDARD - 1)
    assert "the computer finishes the match for you" in page(match, bob)
    bob_takes(Pace.STANDARD - 1, match, ann, bob)
    assert do(match, bob, ComeBack()).seats[1].stand_in
    with pytest.raises(RefusedError, match="reserve of time is spent"):
        do(match, bob, TakeBack())
    shown = page(match, bob)
    assert "The computer has your side until the end" in shown
    assert 'name="call"' not in shown
    assert "their call" not in shown


def test_a_match_that_both_have_left_is_played_out_briskly(ann, bob):
    match = play_until(fixture(ann, bob, Terms(occasion=Occasion.TOURNAMENT, knock_out=True)), both_call)
    left = deadlines.expire(match.pk, match.deadline)
    assert left.unattended
    while left.match.turn < match.turn + 4:
        side = left.computer_to_call()
        left = store_decision(match, computer_seat.decide(left.view(side), side))
    assert left.waits_for_spectators()
    assert left.match.computer_deadline <= timezone.now() + limits.UNATTENDED_TURN
    over = let_computers_call(match).match
    assert (over.ending, over.winner is None) == (Ending.FULL_TIME, False)
    verification.verify(record_of(over))
    tries = queries.tries(over)
    assert [sum(scored.side is side for scored in tries) for side in SIDES] == [
        t.tries for t in over.tally.teams
    ]


def test_a_game_plan_plays_the_visitors_and_both_plans_finish_the_match(ann, bob):
    match = play_until(fixture(ann, bob, LEAGUE_ALONE, absent=True, plan=PLAN), both_call)
    assert let_computers_call(match).orders(Side.AWAY).contact is Contact.OFFLOAD
    assert read(match).match.deadline is None
    assert do(match, bob, ComeBack()).seats[1].stand_in
    assert "Your game plan has your side until the end" in page(match, bob)
    rulings.finish_by_plans(match.pk)
    with pytest.raises(RefusedError, match="for the rest of this match"):
        call(match, ann)
    over = let_computers_call(match)
    assert (over.match.ending, over.seats[1].plan) == (Ending.FULL_TIME, "")
    assert rulings.finish_by_plans(match.pk).version == over.version


def test_a_game_plan_is_in_no_other_view_and_not_in_the_admin(ann, bob, client):
    match = fixture(ann, bob, LEAGUE, absent=True, plan=PLAN)
    with_plan = read(match)
    client.force_login(Manager.objects.create_superuser("host"))
    assert "always" not in client.get(f"/admin/matches/match/{match.pk}/change/").text
    assert client.get("/admin/matches/match/?seats__plan__contains=blitz").status_code == 400
    Seat.objects.update(plan="")
    assert [read(match).view(side) == with_plan.view(side) for side in (None, *SIDES)] == [True, True, False]


@pytest.mark.parametrize("terms", [TOURNAMENT, LEAGUE, SERIES], ids=lambda terms: terms.occasion)
def test_only_a_series_has_an_assistant_and_none_has_a_second_try(ann, terms):
    match = play_until(fixture(ann, None, terms), both_call)
    assisted = terms is SERIES
    assert (
        ("Simulate the rest" in page(match, ann)) == read(match).view(Side.HOME).may_ask_the_coach == assisted
    )
    for command in () if assisted else (PlayOn(match.turn), SimulateTheRest()):
        with pytest.raises(RefusedError, match="no assistant in this kind of match"):
            do(match, ann, command)
    finish(match)
    run_tasks()
    with pytest.raises(RefusedError, match="no rematch"):
        do(match, ann, Rematch())
    with pytest.raises(RefusedError, match="result stands"):
        retries.try_again(ann, match, Side.HOME, 3)
    assert not any(words in page(match, ann) for words in ("Rematch", "Try again from here"))


def test_a_series_match_plays_on_to_a_key_moment_and_waits_for_ever(ann):
    match = starting.start(entrant(ann, 0, assistant=Assistance.PLAY_ON), entrant(None, 1, plan=PLAN), SERIES)
    stopped = let_computers_call(match)
    assert stopped.seats[0].key_moment
    assert deadlines.overdue(timezone.now() + timedelta(days=999)) == []
    deadlines.postpone(match.pk, timezone.now())
    assert not deadlines.expire(match.pk, timezone.now()).match.over


def test_a_fixed_side_keeps_its_condition_and_careers_and_is_never_refused(ann, bob, monkeypatch):
    monkeypatch.setattr(limits, "LIVE_MATCHES", 1)
    make_match(ann)
    home = entrant(ann, 0)
    tired = replace(home.club.squad, conditions=(Condition(fatigue=40),) * len(home.club.squad.players))
    side = FixedSide(tired, "#112233", "#ffffff", home.club.club_id, home.club.player_ids)
    Club.objects.filter(pk=side.club_id).update(is_hidden=True)
    match = starting.start(Entrant(ann, side), entrant(bob, 1), TOURNAMENT)
    assert {athlete.fatigue for athlete in match.state.teams[0].athletes} == {40}
    make_match(bob)
    conceded = rulings.concede(match.pk, Side.AWAY).match
    assert (conceded.ending, conceded.winner) == (Ending.CONCEDED, Side.HOME)
    assert (
        rulings.concede(match.pk, Side.HOME).match.winner == rulings.stop(match.pk).match.winner == Side.HOME
    )
    run_tasks()
    assert ClubCareer.objects.filter(pk=side.club_id).exists()
    assert PlayerCareer.objects.filter(pk=side.player_ids[0]).exists()
    assert not Rating.objects.exists()


def test_a_host_who_stops_a_competitions_match_has_it_played_out(ann, bob, client):
    match = fixture(ann, bob)
    client.force_login(Manager.objects.create_superuser("host"))
    stop = {"action": "stop", "_selected_action": match.pk}
    assert "playing it out" in client.post("/admin/matches/match/", stop, follow=True).text
    let_computers_call(match)
    assert Match.objects.get().ending == Ending.FULL_TIME
