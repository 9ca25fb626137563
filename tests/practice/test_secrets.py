"""A day's matches are sealed until it is over everywhere, and no exercise counts as an ordinary match."""

import re

import pytest
from django.test import Client
from pytest_django.asserts import assertContains, assertNotContains
from websockets.exceptions import ConnectionClosed

from rugby.accounts.models import Manager
from rugby.api.models import Token
from rugby.lobby.downloads.writing import finished_seats
from rugby.lobby.models import CountedMatch
from rugby.matches.live.protocol import Close
from rugby.matches.models import Match, MatchReview
from rugby.matches.play import commands
from rugby.matches.records.record import record_of
from rugby.matches.records.verification import verify
from rugby.matches.refusal import RefusedError
from rugby.practice.daily import attempts, days
from rugby.practice.lessons import progress
from rugby.practice.lessons.catalogue import LESSONS
from rugby.practice.models import DailyChallenge
from rugby.visibility.rules import listed
from tests.accounts.helpers import browser_of
from tests.guards.site_map import BLANK, routes
from tests.practice.helpers import DAY, play, win
from tests.support.tasks import run_tasks


def addresses_of(match):
    """Every route that names a match, with its last turn in any other blank."""
    named = [route for route in routes() if "match_id>" in route]
    pages = [BLANK.sub(str(match.turn - 1), re.sub(r"<\w+:match_id>", match.pk, route)) for route in named]
    return [*pages, *(f"/api/v1/matches/{match.pk}{rest}" for rest in ("", "/record", "/review"))]


def with_token(manager):
    client = browser_of(manager)
    client.defaults["HTTP_AUTHORIZATION"] = f"Bearer {Token.objects.issue(manager)[1]}"
    return client


def test_no_route_opens_a_sealed_match_for_anyone_who_has_not_finished(ann, bo, clock):
    match, root = win(ann), Manager.objects.create_superuser("Root")
    halfway = attempts.play(bo, DAY, DAY)
    for client in (Client(), with_token(bo), browser_of(root)):
        for address in [*addresses_of(match), DailyChallenge.objects.get().coachs_match.get_absolute_url()]:
            for answer in (client.get(address), client.post(address)):
                assert answer.status_code in (401, 404, 405) or answer.get("Location") == "/daily/", address
    assertContains(browser_of(bo).get(match.get_absolute_url(), follow=True), "Finish the challenge yourself")
    assert browser_of(bo).get(halfway.get_absolute_url()).status_code == 200
    admin = browser_of(root)
    assertNotContains(admin.get("/admin/matches/match/"), match.pk)
    for lookup in ("dailyattempt/?match__seed", "dailychallenge/?coachs_match__seed"):
        assert admin.get(f"/admin/practice/{lookup}__startswith=a").status_code == 400


def test_nobody_gets_the_seed_until_the_day_is_over_everywhere(ann, bo, clock):
    match = win(ann)
    win(bo)
    run_tasks()
    clock(2031, 3, 11, 11, 59, 59)
    for client in map(with_token, (ann, bo)):
        answers = {address: client.get(address) for address in [*addresses_of(match), f"/daily/{DAY}/"]}
        assert not [
            address for address, answer in answers.items() if match.seed.encode() in answer.getvalue()
        ]
        assert answers[match.get_absolute_url()].status_code == 200
    clock(2031, 3, 11, 12)
    assertContains(Client().get(match.get_absolute_url()), match.seed)
    assert Client().get(f"{match.get_absolute_url()}record.json").json()["seed"] == match.seed
    verify(record_of(match))


def test_there_is_no_advice_assistant_rematch_review_or_retry(ann, clock):
    match, client = attempts.play(ann, DAY, DAY), browser_of(ann)
    address = match.get_absolute_url()
    for words in ("Play on", 'id="hints"'):
        assertNotContains(client.get(address), words)
    assert client.post(f"{address}parts/advice/", {"turn": match.turn}).status_code == 403
    for command in (commands.PlayOn(match.turn), commands.SimulateTheRest()):
        with pytest.raises(RefusedError, match="no assistant"):
            commands.perform(match.pk, ann.pk, command)
    play(match, ann)
    with pytest.raises(RefusedError, match="no rematch"):
        commands.perform(match.pk, ann.pk, commands.Rematch())
    assert (
        client.get(f"{address}review.json").status_code
        == client.get(f"{address}parts/review/").status_code
        == 404
    )
    refusal = client.post(f"{address}try-again/", {"turn": match.first_turn, "side": 0}, follow=True)
    assertContains(refusal, "only from its own page")
    assert Match.objects.count() == 2


def test_an_exercise_is_in_no_list_career_or_download(ann, clock):
    win(ann)
    lesson = progress.start(ann, LESSONS["overlap"])
    run_tasks()
    clock(2031, 3, 20)
    assert not listed(Match.objects.all(), ann.pk).exists()
    assert not (CountedMatch.objects.exists())
    assert not (MatchReview.objects.exists())
    assert not (finished_seats(ann.pk).exists())
    for address in ("/", "/managers/Ann/"):
        assertNotContains(browser_of(ann).get(address), "/matches/")
    assert browser_of(ann).get(lesson.get_absolute_url()).status_code == 200


def test_the_socket_and_the_api_refuse_a_sealed_match_even_while_its_manager_is_connected(server):
    """A server runs no middleware for either, though the test client does for the API."""
    ann, bo = (Manager.objects.create_user(name) for name in ("Ann", "Bo"))
    today = days.latest_begun()
    match = attempts.play(ann, today, today)
    path = f"/ws/matches/{match.pk}/"
    with server.visitor().sign_in(ann, server).socket(path) as own:
        assert "presence" in own.recv(30)
        for stranger in (server.visitor(), server.visitor().sign_in(bo, server)):
            with stranger.socket(path) as socket, pytest.raises(ConnectionClosed) as closed:
                socket.recv(30)
            assert closed.value.rcvd.code == Close.NOT_FOUND
        token = {"Authorization": f"Bearer {Token.objects.issue(bo)[1]}"}
        address = f"/api/v1/matches/{match.pk}"
        assert server.visitor().get(address).status == server.visitor().get(address, **token).status == 404
        win(bo, today)
        with server.visitor().sign_in(bo, server).socket(path) as socket:
            assert "presence" in socket.recv(30)
