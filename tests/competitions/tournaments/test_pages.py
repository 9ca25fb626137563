"""A tournament through its pages, without a browser."""

from datetime import UTC, datetime, timedelta

from django.test import Client
from django.utils import timezone

from rugby.accounts import guests
from rugby.accounts.models import Manager
from rugby.clubs.models import Club
from rugby.clubs.ready_made_squads import sign_squad
from rugby.competitions import entries, organiser, waiting_notices
from rugby.competitions.formats.knock_out import KnockOut
from rugby.competitions.formats.pools_and_cup import PoolsAndCup
from rugby.competitions.models import Competition, Shape, Status
from rugby.competitions.presentation.overview import Overview
from rugby.competitions.presentation.rounds import round_name
from rugby.competitions.tournaments import actions
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.engine.team import Side
from tests.competitions.evenings import (
    decide,
    fresh,
    gathered,
    kick_off,
    next_fixture,
    play_out,
    side_of,
    started,
)
from tests.lobby.helpers import words
from tests.support.starter_clubs import add_starter_clubs


def visitor(manager=None):
    client = Client()
    if manager:
        client.force_login(manager)
    return client


def seen_by(manager, thing):
    return words(visitor(manager).get(thing.get_absolute_url()))


def press(manager, tournament, button, /, **fields):
    area = "tournaments" if button in ("ready", "pause", "resume") else "competitions"
    return words(visitor(manager).post(f"/{area}/{tournament.pk}/{button}/", fields, follow=True))


def test_a_guest_hosts_with_only_a_name_and_another_joins_with_a_nickname(db, committed):
    add_starter_clubs()
    page = visitor().post("/tournaments/new/", {"name": " <Friday>  night"}, follow=True)
    tournament = Competition.objects.get()
    assert (tournament.name, tournament.shape, tournament.length, tournament.pace) == (
        "<Friday> night",
        "pools",
        "short",
        15,
    )
    assert tournament.seeded_by_rating
    assert not any((tournament.is_public, tournament.allows_bots, tournament.carries_over))
    assert tournament.organiser.is_guest
    assert "<Friday>" not in page.text
    assert 'class="qr-code"' in page.text
    assert f'value="http://testserver/competitions/{tournament.pk}/"' in page.text

    club = Club.objects.starters()[2]
    with committed():
        assert f"You’re in {club}" in press(None, tournament, "join", nickname="Dee", club=club.pk)
    assert f"1 of up to 32 {club} Dee" in seen_by(None, tournament)


def test_every_option_is_kept_and_a_bad_one_is_named(db):
    chosen = {"shape": "knock-out", "size": 12, "length": "full", "pace": 120, "club_rule": "any"}
    ticked = {"is_public": True, "carries_over": True, "allows_bots": True, "seeded_by_rating": False}
    assert "Select a valid choice" in words(visitor().post("/tournaments/new/", {"name": "A", "size": 5}))
    assert "required" in words(visitor().post("/tournaments/new/", {"name": " "}))
    assert not Manager.objects.exists()
    visitor().post("/tournaments/new/", {"name": "A"} | chosen | ticked)
    assert Competition.objects.values(*chosen, *ticked).get() == chosen | ticked


def test_a_link_only_tournament_is_listed_only_for_its_own_people(ann, bo, eve):
    gathered(ann, [bo], name="Secret")
    gathered(ann, name="Everyone’s", is_public=True)
    for manager, sees_it in (ann, True), (bo, True), (eve, False), (None, False):
        listed = words(visitor(manager).get("/competitions/"))
        assert ("Secret Tournament · 1 manager ·" in listed) == sees_it
        assert listed.count("Everyone’s") == 1


def test_a_start_time_is_read_in_the_organisers_zone(ann):
    tournament, day = gathered(ann), (timezone.now() + timedelta(days=3)).date()
    press(ann, tournament, "start-at", at=f"{day}T19:30", zone="Asia/Tokyo:540")
    assert fresh(tournament).due_at == datetime(day.year, day.month, day.day, 10, 30, tzinfo=UTC)
    assert "That time has passed" in press(ann, tournament, "start-at", at="2020-01-01T10:00")
    assert "at most 60 days" in press(ann, tournament, "start-at", at="9999-12-31T23:59", zone="x:-720")
    assert "not a date" in press(ann, tournament, "start-at", at="soon")
    press(ann, tournament, "start-at")
    assert fresh(tournament).due_at is None


def test_only_the_organiser_can_press_the_organisers_buttons(four, bo, eve):
    tournament = started(four)
    buttons = ["start", "start-at", "remove", "give-place", "hand-over", "cancel", "pause", "resume"]
    for stranger, button in [*((bo, button) for button in buttons), (eve, "cancel"), (None, "cancel")]:
        said = press(stranger, tournament, button, manager=bo.pk, club=1)
        assert "Only this tournament’s organiser can do that." in said
        assert "Cancel the tournament" not in said
    assert fresh(tournament).revision == tournament.revision


def test_a_wrong_or_late_entry_is_told_why_and_changes_nothing(ann, bo, eve, monkeypatch):
    tournament, starters = gathered(ann, [ann]), gathered(ann, club_rule="starters")
    stars = Club.objects.create(name="Galacticos", owner=bo)
    sign_squad(stars, STARTER_CLUBS[0].squad)
    stars.players.update(pace=20, footwork=20, strength=20, passing=20)
    empty = Club.objects.create(name="Nobody", owner=bo)
    bot = Manager.objects.create_user("Robo", is_bot=True)

    assert "Ann is in this tournament already." in press(ann, tournament, "join")
    assert "Galacticos is over the points cap" in press(bo, tournament, "join", club=stars.pk)
    assert "for starter clubs, and Galacticos isn’t one" in press(bo, starters, "join", club=stars.pk)
    assert "needs 7 more players" in press(bo, tournament, "join", club=empty.pk)
    assert "not one that you can pick" in press(eve, tournament, "join", club=stars.pk)
    assert "doesn’t allow bots" in press(bot, tournament, "join")
    assert "hasn’t started, so you can join" in press(bo, tournament, "ask")
    assert "You aren’t in this tournament." in press(bo, tournament, "leave")
    assert "Nobody has joined yet." in press(ann, starters, "start")
    with monkeypatch.context() as patch:
        patch.setattr("rugby.competitions.tournaments.scheduler.TournamentScheduler.most_managers", 1)
        assert "is full" in press(bo, tournament, "join")
    assert fresh(tournament).revision == tournament.revision

    press(ann, tournament, "start")
    assert "has started already" in press(ann, tournament, "start")
    assert "has started. You can ask the organiser for a place." in press(bo, tournament, "join")
    press(ann, tournament, "cancel")
    assert "has been cancelled" in press(bo, tournament, "ask")
    assert list(tournament.entrants.exclude(manager=None).values_list("manager", flat=True)) == [ann.pk]


def test_each_phone_says_what_is_next(four, ann):
    tournament = started(four)
    first = next_fixture(tournament, ann)
    rival = first.sides[side_of(first, ann).other]
    assert f"Next Pool A, round 1 v {rival} ({rival.manager})" in seen_by(ann, tournament)
    assert "You are ready. Waiting for your rival." in press(ann, tournament, "ready")
    assert "Your rival is ready." in seen_by(rival.manager, tournament)
    answer = visitor(rival.manager).post(f"/tournaments/{tournament.pk}/ready/")
    first = fresh(first)
    assert answer["Location"] == first.match.get_absolute_url()
    assert f'href="{first.match.get_absolute_url()}">Continue' in visitor(ann).get("/").text

    other = kick_off(tournament, next(each for each in four if each not in (ann, rival.manager)))
    decide(first, Side.HOME)
    waiting = f"When their match ends. Watch {other.home} v {other.away}"
    for page in tournament, first.match, other.match:
        assert waiting in seen_by(ann, page)
    assert "Friday Sevens" not in seen_by(None, first.match)
    spectator = visitor(None)
    spectator.get(tournament.get_absolute_url())
    assert "Pool A, round 1 Friday Sevens" in words(spectator.get(first.match.get_absolute_url()))
    actions.pause(tournament.pk, ann)
    assert "the organiser has paused" in seen_by(ann, tournament)


def test_a_knock_out_names_the_match_that_decides_the_rival(four, ann):
    tournament = started(four, shape=Shape.KNOCK_OUT)
    own = kick_off(tournament, ann)
    other = tournament.fixtures.exclude(pk=own.pk).first()
    decide(own, side_of(own, ann))
    assert f"Final v the winner of {other.home} v {other.away}" in seen_by(ann, tournament)
    assert "You have played your last match" in seen_by(
        own.sides[side_of(own, ann).other].manager, tournament
    )


def test_a_latecomer_asks_and_the_organiser_gives_them_a_club(ann, eve):
    tournament = started([ann])
    assert "You have asked for a place." in press(eve, tournament, "ask")
    assert "asked for a place already" in press(eve, tournament, "ask")
    assert "Asking for a place" in seen_by(ann, tournament)
    club = tournament.entrants.filter(manager=None).last()
    own = tournament.entrants.get(manager=ann)
    assert "That club isn’t free" in press(ann, tournament, "give-place", manager=eve.pk, club=own.pk)
    assert f"{club} Eve" in press(ann, tournament, "give-place", manager=eve.pk, club=club.pk)
    assert "isn’t waiting for a place" in press(ann, tournament, "give-place", manager=eve.pk, club=club.pk)
    press(ann, tournament, "hand-over", manager=eve.pk)
    assert fresh(tournament).organiser == eve


def test_a_manager_whom_the_organiser_removes_is_told_until_they_enter_again(ann, bo, eve):
    tournament, removed = gathered(ann, [ann, bo]), "The organiser has removed you from Friday Sevens."
    press(ann, tournament, "remove", manager=bo.pk)
    assert [removed in seen_by(each, tournament) for each in (bo, ann, eve, None)] == [
        True,
        False,
        False,
        False,
    ]
    press(bo, tournament, "join")
    assert removed not in press(bo, tournament, "leave")

    entries.join(tournament.pk, guest := Manager.objects.create_guest())
    press(ann, tournament, "start")
    press(ann, tournament, "remove", manager=guest.pk)
    guests.merge(guest, eve)
    assert removed in seen_by(eve, tournament)
    assert removed not in press(eve, tournament, "ask")
    press(ann, tournament, "remove", manager=eve.pk)
    assert "The organiser has declined your request for a place in" in seen_by(eve, tournament)


def test_a_manager_is_called_on_other_pages_only_while_a_match_waits_for_them(four, ann):
    def called():
        return {prompt.manager for prompt in waiting_notices.current() if prompt.code == "ready-check"}

    tournament = gathered(ann, four)
    assert called() == set()
    organiser.start(tournament.pk, ann)
    actions.say_ready(tournament.pk, ann)
    assert called() == set(four) - {ann}
    playing = {side.manager for side in kick_off(tournament, ann).sides}
    assert called() == set(four) - playing
    actions.pause(tournament.pk, ann)
    assert called() == set()


def test_it_ends_on_the_winners_every_place_the_scorers_the_best_try_and_a_trophy(
    ann, bo, django_assert_max_num_queries
):
    tournament = play_out(started([ann, bo], size=8), champion=bo)
    bo.seats.update(has_called=True)
    overview, client = Overview(tournament), visitor(ann)
    with django_assert_max_num_queries(12):
        page = client.get(tournament.get_absolute_url())
    assert f"Champions {overview.places[0][0]} Managed by Bo" in words(page)
    assert f"5 {overview.places[4][0]}" in words(page)
    assert [trophy for _, trophy in overview.places] == ["Cup", "", "", "", "Plate", "", "", ""]
    tries = [each for fixture in tournament.fixtures.all() for each in fixture.tries]
    assert overview.best_try.metres == max(each.metres for each in tries)
    assert overview.top_scorers[0].tries >= overview.top_scorers[-1].tries > 0
    assert f'href="{overview.best_try.url}"' in page.text
    assert overview.best_try.scorer.split()[-1] in client.get(overview.best_try.url).text
    assert "Trophies Friday Sevens Tournament of 8" in words(client.get("/managers/Bo/"))
    assert "Trophies" not in words(client.get("/managers/Ann/"))
    assert "Continue" not in client.get("/").text


def test_a_table_says_which_rule_split_a_tie(four):
    tournament = started(four)
    first, second = tournament.fixtures.filter(round=1)
    tournament.fixtures.filter(pk=first.pk).update(stage="played", home_points=14, home_tries=2)
    tournament.fixtures.filter(pk=second.pk).update(stage="played", home_points=21, home_tries=3)
    assert f"{second.home} are above {first.home} on points difference." in seen_by(None, tournament)


def test_the_names_of_rounds():
    def names(plan):
        return list(dict.fromkeys(round_name(plan, tie) for tie in plan.ties if tie.knock_out))

    assert names(KnockOut(12, "")) == ["Round of 16", "Quarter-final", "Semi-final", "Final"]
    assert names(PoolsAndCup(12, "")) == [
        *("Cup quarter-final", "Bowl semi-final", "Cup semi-final", "Plate semi-final", "Bowl final"),
        *("11th-place match", "Cup final", "3rd-place match", "Plate final", "7th-place match"),
    ]


def test_a_host_has_the_organisers_powers_in_the_admin(ann, bo, eve):
    tournament, host = gathered(ann, [ann, bo]), visitor(Manager.objects.create_superuser("Host"))

    def act(model, action, row):
        chosen = {"action": action, "_selected_action": row.pk}
        return words(host.post(f"/admin/competitions/{model}/", chosen, follow=True))

    assert "hasn’t started" in act("competition", "pause", tournament)
    act("competition", "start", tournament)
    act("competition", "pause", tournament)
    assert fresh(tournament).is_paused
    act("competition", "resume", tournament)
    act("entrant", "hand_over", tournament.entrants.get(manager=bo))
    act("entrant", "remove", tournament.entrants.get(manager=ann))
    entries.ask_for_a_place(tournament.pk, eve)
    act("latecomer", "give_place", tournament.latecomers.get())
    assert (fresh(tournament).organiser, fresh(tournament).is_paused) == (bo, False)
    assert set(tournament.entrants.values_list("manager", flat=True)) == {bo.pk, eve.pk, None}
    shown = host.get(f"/admin/competitions/competition/{tournament.pk}/change/").text
    assert "The organiser has removed you" in host.get("/admin/notices/notice/").text
    assert tournament.seed not in shown
    assert host.get("/admin/competitions/competition/?seed__startswith=a").status_code == 400
    entries.ask_for_a_place(tournament.pk, ann)
    host.post(f"/admin/accounts/manager/{ann.pk}/delete/", {"post": "yes"})
    assert not Manager.objects.filter(pk=ann.pk).exists()
    assert "Cancel it first" in act("competition", "erase", tournament)
    act("competition", "cancel", tournament)
    assert fresh(tournament).status == Status.CANCELLED
    act("competition", "erase", tournament)
    assert not Competition.objects.exists()


def test_one_manager_organises_and_enters_only_so_many(ann, bo, monkeypatch):
    monkeypatch.setattr("rugby.competitions.limits.ORGANISED", 2)
    monkeypatch.setattr("rugby.competitions.limits.ENTERED", 1)
    first, second = gathered(ann, [bo]), gathered(ann)
    assert "Finish or cancel one first." in words(visitor(ann).post("/tournaments/new/", {"name": "Third"}))
    assert "Leave one first." in press(bo, second, "join")
    organiser.cancel(first.pk, ann)
    assert "You’re in" in press(bo, second, "join")
