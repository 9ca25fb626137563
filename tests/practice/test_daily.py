from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from threading import Barrier

import pytest
from django.db import connection
from django.template import RequestContext, Template
from django.test import Client, RequestFactory
from django_tasks_db.models import DBTaskResult
from pytest_django.asserts import assertContains, assertNotContains

from rugby.accounts import guests
from rugby.accounts.models import Manager
from rugby.matches.models import Match
from rugby.matches.play import commands, deadlines
from rugby.practice.daily import attempts, challenges, days, results, words
from rugby.practice.models import DailyAttempt, DailyChallenge
from tests.accounts.helpers import browser_of
from tests.matches.helpers import call
from tests.practice.helpers import DAY, coachs_calls, let_the_rival_call, own_turns, play, win

pytestmark = pytest.mark.usefixtures("clock")
YESTERDAY = DAY - timedelta(days=1)


@pytest.mark.parametrize(
    ("cookie", "hour", "day"),
    [
        ("", 23, 10),
        ("Pacific/Auckland:780", 10, 10),
        ("Pacific/Auckland:780", 11, 11),
        ("America/Lima:-300", 4, 9),
        ("America/Lima:-300", 5, 10),
        ("Nowhere:999", 9, 10),
        ("Nowhere:-999", 13, 10),
    ],
)
def test_the_day_is_the_players_own_but_never_one_that_is_current_nowhere(clock, cookie, hour, day):
    clock(2031, 3, 10, hour)
    request = RequestFactory().get("/")
    request.COOKIES["time_zone"] = cookie
    assert days.today_for(request) == date(2031, 3, day)


def test_a_new_server_with_no_worker_has_a_challenge_and_looking_at_it_stores_nothing(db):
    situation = challenges.situation_on(DAY)
    assertContains(Client().get("/"), words.score_and_time(situation))
    assertContains(Client().get("/daily/"), "Play today's challenge", count=1)
    assert not DailyChallenge.objects.exists()
    assert not DBTaskResult.objects.exists()
    match = Client().post("/daily/", follow=True).context["view"]
    assert match.state == situation.state == challenges.situation_on(DAY).state


def test_the_same_calls_give_the_same_result_whatever_the_salts_and_whoever_calls_first(ann, bo):
    first = win(ann)
    second = play(attempts.play(bo, DAY, DAY), bo, coachs_calls(), rival_first=False)
    played = [
        [turn.played for turn in own_turns(one)]
        for one in (first, second, DailyChallenge.objects.get().coachs_match)
    ]
    assert played[0] == played[1] == played[2]
    assert list(DailyAttempt.objects.values_list("outcome", "counts")) == [("won", True)] * 2


def test_only_the_first_attempt_counts(ann, clock):
    client = browser_of(ann)
    address = client.post("/daily/").url
    assert browser_of(ann).post("/daily/").url == client.post(f"/daily/{DAY}/").url == address
    assertContains(client.get("/daily/"), "Carry on")
    match = ann.daily_attempts.get().match
    call(match, ann, coachs_calls()[0])
    commands.perform(match.pk, ann.pk, commands.Concede())
    assertContains(client.get(address), "counts as a defeat")
    assert client.post("/daily/").url == f"/daily/{DAY}/"
    assertNotContains(client.get("/daily/"), "Play today's challenge")

    clock(2031, 3, 11, 1)
    client = browser_of(ann)
    assert client.post(f"/daily/{DAY}/").url == client.post(f"/daily/{DAY}/").url != address
    assert play(attempts.unfinished_match(ann.pk, DAY), ann, coachs_calls()).winner == 0
    assert ann.daily_attempts.get().outcome == "lost"


def test_practising_a_day_first_does_not_earn_an_attempt_in_another_zone(ann):
    client = browser_of(ann)
    address = client.post(f"/daily/{YESTERDAY}/").url
    client.cookies["time_zone"] = "Pacific/Pago_Pago:-660"
    assert client.post("/daily/").url == address
    win(ann, YESTERDAY)
    assert not results.counted().exists()


def test_a_page_from_before_midnight_starts_nothing_and_days_to_come_are_hidden(ann, clock):
    client = browser_of(ann)
    assertContains(client.post("/daily/", {"day": YESTERDAY}, follow=True), "A new day has begun")
    for day in ("2031-03-11", "9999-12-31", "0001-01-01", "2031-02-30", "2030-03-10"):
        assert client.get(f"/daily/{day}/").status_code == client.post(f"/daily/{day}/").status_code == 404
    clock(2031, 3, 10, 12)
    assertContains(client.post("/daily/2031-03-11/", follow=True), "hasn’t begun where you are")
    assert not Match.objects.exists()


def test_an_attempt_that_is_left_is_lost_and_one_finished_after_the_seed_is_out_does_not_count(
    ann, bo, clock
):
    left, late = (attempts.play(manager, DAY, DAY) for manager in (ann, bo))
    let_the_rival_call(left)
    clock(2031, 3, 11, 10)
    deadlines.expire(left.pk, days.over_everywhere_at(DAY))
    clock(2031, 3, 11, 12)
    play(late, bo, coachs_calls())
    assert list(DailyAttempt.objects.order_by("pk").values_list("outcome", "counts")) == [
        ("lost", True),
        ("won", False),
    ]


def test_afterwards_there_is_a_streak_the_others_the_coach_and_a_result_that_names_no_call(ann, bo, clock):
    clock(2031, 3, 9, 9)
    win(ann, YESTERDAY)
    clock(2031, 3, 10, 9)
    match = win(ann)
    commands.perform(attempts.play(bo, DAY, DAY).pk, bo.pk, commands.Concede())
    page = browser_of(ann).get("/daily/")
    title, squares, result = page.context["to_paste"].split("\n")
    assert title == "Rugby Sevens daily, 10 Mar 2031"
    assert set(squares) <= set("🟩🟥⬜")
    assert len(squares) == sum(all(turn.inputs.calls) for turn in own_turns(match))
    assert result == f"Won by {match.home_score - match.away_score} · 2 days in a row"
    assert [players for _, players in page.context["crowd"].by_outcome] == [0, 0, 1]
    assert len(page.context["way_through"]) == len(own_turns(match))
    assertContains(browser_of(ann).get("/"), "Your streak is 2 days")
    streaks = [results.streak_of(ann.pk, DAY + timedelta(days=later)) for later in (1, 2)]
    assert [(streak.current, streak.longest) for streak in streaks] == [(2, 2), (0, 2)]


def test_friends_results_lead_to_their_matches_only_for_someone_who_has_played(ann, bo):
    def shown_to(viewer):
        request = RequestFactory().get("/")
        request.user = viewer
        return Template("{% load practice %}{% daily_results all %}").render(
            RequestContext(request, {"all": [ann, bo]})
        )

    match = win(ann)
    assert "Ann" in shown_to(bo)
    assert match.pk not in shown_to(bo)
    commands.perform(attempts.play(bo, DAY, DAY).pk, bo.pk, commands.Concede())
    assert match.pk in shown_to(bo)
    assert shown_to(bo).index("Ann") < shown_to(bo).index("Bo")


def test_signing_in_keeps_the_earlier_of_two_attempts_and_deleting_an_account_removes_them(ann):
    guest = Manager.objects.create_guest()
    earlier = attempts.play(ann, DAY, DAY)
    win(guest)
    other_day = attempts.play(guest, YESTERDAY, DAY)
    guests.merge(guest, ann)
    assert {attempt.match for attempt in ann.daily_attempts.all()} == {earlier, other_day}
    ann.delete()
    assert not DailyAttempt.objects.exists()
    assert not Match.objects.live().exists()


def test_two_tabs_at_once_store_one_challenge_and_one_attempt(postgres_db, monkeypatch):
    ann, both_ready, choose_dice = Manager.objects.create_user("Ann"), Barrier(2), challenges.choose_dice
    position_of = attempts._position_of
    monkeypatch.setattr(
        challenges, "choose_dice", lambda *given: (choose_dice(*given), both_ready.wait(60))[0]
    )
    monkeypatch.setattr(
        attempts, "_position_of", lambda *given: (position_of(*given), both_ready.wait(60))[0]
    )

    def press(_):
        try:
            return attempts.play(ann, DAY, DAY).pk
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        assert len(set(pool.map(press, range(2)))) == 1
    assert Match.objects.count() == 2  # with the coach's
