from datetime import timedelta

import pytest
from django.contrib.auth.models import Permission
from django.utils import timezone

from rugby.accounts.models import Manager
from rugby.clubs.models import Club
from rugby.coaching.game_plan import DEFAULT_PLAN
from rugby.competitions import entries, organiser, tidying
from rugby.competitions.leagues import organising, playing
from rugby.competitions.models import Competition, Fixture, LeagueEntry
from rugby.competitions.presentation.overview import Overview
from rugby.matches.refusal import RefusedError
from tests.accounts.helpers import browser_of
from tests.competitions.evenings import fresh, started
from tests.competitions.seasons import (
    due,
    instruct,
    meet,
    open_league,
    season,
    settle_round,
    settle_until,
    started_league,
)
from tests.lobby.helpers import words
from tests.support.tasks import run_tasks

DAY = timedelta(days=1)
ADMIN = "/admin/competitions/leagueseason/"


@pytest.mark.parametrize(("choices", "size"), [({}, 3), ({"play_off": "live"}, 4), ({"size": 7}, 7)])
def test_the_computer_makes_up_the_number(choices, size, ann):
    league = open_league(ann, **choices)
    with pytest.raises(RefusedError, match="Nobody has joined"):
        organiser.start(league.pk, ann)
    entries.join(league.pk, ann)
    organiser.start(league.pk, ann)
    assert league.entrants.count() == size
    assert league.fixtures.filter(home__isnull=False).count() == size * (size - 1)


def test_a_deadline_moves_with_those_after_it(league, ann, wait):
    to = timezone.now() + 10 * DAY
    organising.move_deadline(league.pk, ann, to, seen=season(league).deadlines_set)
    wait(days=9)
    assert {fixture.stage for fixture in due(league)} == {Fixture.Stage.TO_COME}
    settle_round(league)
    assert season(league).deadline == to + 7 * DAY


def test_a_wrong_deadline_changes_nothing(league, four, ann):
    before, now = season(league), timezone.now()
    for competition, by, to, seen, why in [
        (league, four[1], now + DAY, None, "Only this league’s organiser"),
        (league, None, None, None, "Only this league’s organiser"),
        (league, ann, now - DAY, None, "has passed"),
        (league, ann, now + 61 * DAY, None, "at most 60 days"),
        (league, ann, None, before.deadlines_set + 1, "has changed"),
        (open_league(ann), ann, now + DAY, None, "hasn’t started"),
        (started([ann]), ann, now + DAY, None, "only for a league"),
    ]:
        with pytest.raises(RefusedError, match=why):
            organising.move_deadline(competition.pk, by, to, seen)
    assert season(league).deadline == before.deadline

    organising.move_deadline(league.pk, ann, None)
    assert {fixture.stage for fixture in due(league)} == {Fixture.Stage.SIMULATING}
    with pytest.raises(RefusedError, match="deadline has passed"):
        organising.move_deadline(league.pk, ann, now + DAY)


def test_a_newcomer_gets_the_club_but_not_its_plan_or_its_match(league, fixture, ann, home, eve):
    instruct(fixture.home, stored_plan={"width": "wide"}, wants_reminders=True)
    match = meet(fixture).match
    with pytest.raises(RefusedError, match="isn’t waiting"):
        organising.replace_manager(league.pk, ann, home.pk, eve.pk)
    entries.ask_for_a_place(league.pk, eve)
    with pytest.raises(RefusedError, match="Only this league’s organiser"):
        organising.replace_manager(league.pk, eve, home.pk, eve.pk)

    organising.replace_manager(league.pk, ann, home.pk, eve.pk)
    entry = LeagueEntry.of(fixture.home)
    assert (fresh(fixture).home.manager, entry.plan, entry.wants_reminders) == (eve, DEFAULT_PLAN, False)
    assert (fresh(match).over, match.home.manager) == (False, home)
    assert "before you took over" in browser_of(eve).get(league.get_absolute_url()).text
    with pytest.raises(RefusedError, match="isn’t in this league"):
        organising.replace_manager(league.pk, ann, home.pk, eve.pk)


def test_a_fixture_names_whoever_had_the_club_then(four, ann, eve, django_capture_on_commit_callbacks):
    def names(entrant):
        own = [shown for shown in Overview(fresh(league)).fixtures if shown.has(entrant)]
        return [side.manager_name for shown in own[:3] for side in shown.sides if side.entrant == entrant]

    _, bo, cy, di = four
    league = started_league(four[:3], size=4)
    anns, bos, cys, computers = (league.entrants.get(manager=each) for each in (ann, bo, cy, None))
    settle_round(league)
    organising.move_deadline(league.pk, ann, None)
    run_tasks()  # The second round is played by the plans.
    for newcomer in di, eve:
        entries.ask_for_a_place(league.pk, newcomer)
    organising.replace_manager(league.pk, ann, bo.pk, eve.pk)
    organiser.give_place(league.pk, ann, di.pk)
    entries.leave(league.pk, cy)
    with django_capture_on_commit_callbacks(execute=True):
        ann.display_name = "Annie"
        ann.save()

    assert (names(bos), names(cys)) == (["Bo", "Bo", "Eve"], ["Cy", "Cy", ""])
    assert (names(computers), names(anns)) == (["", "", "Di"], ["Annie"] * 3)
    client, address = browser_of(bo), league.get_absolute_url()
    page = words(client.get(address))
    assert (page.count(f"{bos} Bo "), page.count(f"{bos} Eve ")) == (1, 2)  # The table has today's.
    assert "The organiser has given your club in Winter League to another manager" in page
    results = client.get(f"{address}results.csv").text
    assert (results.count(",Bo,"), results.count(",Eve,")) == (2, 0)


def test_the_next_season_has_the_same_clubs_and_starts_once(four, ann):
    league = started_league(four[:3], name="W" * 60, is_public=True)
    with pytest.raises(RefusedError, match="played to the end"):
        organising.start_next_season(league.pk, ann)
    instruct(league.entrants.get(manager=ann), stored_plan={"width": "wide"}, wants_reminders=True)
    settle_until(league)
    with pytest.raises(RefusedError, match="Only this league’s organiser"):
        organising.start_next_season(league.pk, four[1])
    Manager.objects.filter(pk=four[1].pk).update(is_active=False)
    league.entrants.get(manager=four[2]).club.delete()
    Club.objects.get(entries__manager=ann).players.update(pace=3)

    following = organising.start_next_season(league.pk, ann)
    assert organising.start_next_season(league.pk, ann) == following
    assert (following.name, following.is_public, following.status) == (
        "W" * 50 + ", season 2",
        True,
        "running",
    )
    assert (season(following).number, season(following).round, Competition.objects.count()) == (2, 1, 2)
    assert set(map(str, following.entrants.all())) == set(map(str, league.entrants.all()))
    assert {entrant.manager for entrant in following.entrants.all()} == {ann, None, four[2]}
    mine = following.entrants.get(manager=ann)
    assert (mine.league_entry.plan.width, mine.league_entry.wants_reminders) == ("wide", True)
    assert mine.squad.players[0].attributes.pace == 3

    tidying.delete(Competition.objects.filter(pk=league.pk))
    assert season(following).previous is None


def test_deleting_accounts_in_mid_season(
    league, fixture, ann, home, away, django_capture_on_commit_callbacks
):
    instruct(fixture.away, allows_early_play=True)
    playing.play_alone(league.pk, home)
    with django_capture_on_commit_callbacks(execute=True):
        ann.delete()
        home.delete()
    league = settle_until(league)
    assert league.organiser is not None
    assert sorted(league.entrants.values_list("place", flat=True)) == [1, 2, 3, 4]


def test_a_host_does_the_same_in_the_admin_and_sees_no_plan(league, fixture, home, eve):
    host = browser_of(Manager.objects.create_superuser("Host"))

    def act(action, **fields):
        return host.post(ADMIN, {"action": action, "_selected_action": league.pk, **fields}, follow=True).text

    assert "New deadline" in act("move_deadline")
    to = (timezone.now() + 2 * DAY).replace(second=0, microsecond=0)
    assert "deadline moved" in act("move_deadline", apply="1", to=f"{to:%Y-%m-%dT%H:%M}")
    assert season(league).deadline == to
    entries.ask_for_a_place(league.pk, eve)
    assert "manager replaced" in act("replace_manager", apply="1", manager_id=home.pk, latecomer_id=eve.pk)
    assert fresh(fixture).home.manager == eve
    assert "played to the end" in act("next_season")
    assert "round ended" in act("end_round")

    instruct(fixture.away, stored_plan={"defence": "blitz"})
    entries_page = "/admin/competitions/leagueentry/"
    for path in (entries_page, f"{entries_page}{fixture.away_id}/change/", f"{ADMIN}{league.pk}/change/"):
        assert (answer := host.get(path)).status_code == 200
        assert "blitz" not in answer.text.lower()
    assert host.get(entries_page, {"stored_plan__defence": "blitz"}).status_code == 400


def test_staff_who_may_only_look_have_no_actions(league):
    clerk = Manager.objects.create_user("Clerk", is_staff=True)
    clerk.user_permissions.add(Permission.objects.get(codename="view_leagueseason"))
    browser_of(clerk).post(ADMIN, {"action": "end_round", "_selected_action": league.pk})
    assert not season(league).is_closed
