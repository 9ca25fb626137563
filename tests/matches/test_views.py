from datetime import timedelta

import pytest
from django.contrib.messages import get_messages
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from rugby.accounts.models import Manager
from rugby.clubs.models import Club
from rugby.guards.rate_limits import RateLimit
from rugby.matches import limits
from rugby.matches.models import Challenge, Match, Terms
from rugby.matches.play import challenges
from tests.matches.helpers import both_call, finish, make_match, read
from tests.support.starter_clubs import add_starter_clubs


@pytest.fixture(autouse=True)
def clubs(db):
    add_starter_clubs()
    return list(Club.objects.starters())


@pytest.fixture
def challenge(ann, clubs):
    return challenges.create(ann, clubs[0], Terms())


def signed_in(manager):
    client = Client()
    if manager:
        client.force_login(manager)
    return client


def said(response):
    return " ".join(str(message) for message in get_messages(response.wsgi_request))


def test_one_click_makes_a_guest_and_starts_against_the_computer(client):
    response = client.post(reverse("play_computer"))
    match = Match.objects.get()
    assert response.url == f"/matches/{match.pk}/"
    assert (match.home.manager.is_guest, match.away.computer, match.pace) == (True, "medium", None)
    assert match.home.club != match.away.club


def test_the_computers_level_and_both_clubs_can_be_chosen(client, clubs):
    choices = {"level": "hard", "club": clubs[1].pk, "rival_club": clubs[0].pk, "knock_out": "on"}
    client.post(reverse("play_computer"), choices)
    match = Match.objects.get()
    assert (match.away.computer, match.home.club, match.away.club) == ("hard", clubs[1], clubs[0])
    assert read(match).state.knock_out


def test_a_friend_accepts_by_the_link_and_later_visitors_watch(client):
    link = client.post(reverse("play_friend")).url
    friend = Client()
    assert friend.get(link).status_code == 200
    assert Manager.objects.count() == 1, "looking makes no guest"
    accepted = friend.post(link)
    match = Match.objects.get()
    assert accepted.url == client.get(link).url == Client().get(link).url == match.get_absolute_url()
    assert match.terms == Terms(30, rated=False, knock_out=False)
    assert match.home.club != match.away.club
    assert not Challenge.objects.get().public


def test_a_challenges_terms_are_the_matchs(ann, bob, clubs):
    choices = {"club": clubs[1].pk, "pace": 120, "rated": "on", "knock_out": "on", "public": "on"}
    link = signed_in(ann).post(reverse("play_friend"), choices).url
    assert Challenge.objects.listed().count() == 1
    signed_in(bob).post(link, {"club": clubs[1].pk})
    match = Match.objects.get()
    assert match.terms == Terms(120, True, True, from_lobby=True)
    assert match.home.club == match.away.club == clubs[1]
    assert not Challenge.objects.listed()


def test_whoever_accepts_second_watches(challenge, bob, new_manager):
    signed_in(bob).post(challenge.get_absolute_url())
    response = signed_in(new_manager("cat")).post(challenge.get_absolute_url())
    assert response.url == Match.objects.get().get_absolute_url()
    assert "you are watching" in said(response)


def test_a_double_click_on_accept_is_harmless(challenge, bob):
    client = signed_in(bob)
    client.post(challenge.get_absolute_url())
    assert said(client.post(challenge.get_absolute_url())) == ""
    assert Match.objects.count() == 1


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda: Challenge.objects.update(cancelled=True), "was cancelled"),
        (lambda: Challenge.objects.update(expires_at=timezone.now()), "has expired"),
        (lambda: Challenge.objects.update(rated=True), "between two accounts"),
        (lambda: Manager.objects.filter(username="ann").update(is_active=False), "ann is suspended"),
        (lambda: Club.objects.filter(challenges__isnull=False).update(is_hidden=True), "can't be picked"),
        (lambda: Challenge.objects.get().club.players.filter(number__gt=5).delete(), "can't field a side"),
    ],
)
def test_a_challenge_that_cannot_be_played_says_why(client, challenge, change, message):
    change()
    response = client.post(challenge.get_absolute_url())
    assert (response.url, message in said(response)) == (challenge.get_absolute_url(), True)
    assert client.get(response.url).status_code == 200
    assert not Match.objects.exists()


def test_a_challenge_lasts_a_day(challenge):
    assert round((challenge.expires_at - challenge.created_at) / timedelta(hours=1)) == 24


def test_nobody_accepts_their_own_challenge(challenge, ann):
    assert "against yourself" in said(signed_in(ann).post(challenge.get_absolute_url()))
    assert Challenge.objects.get().is_open


def test_only_its_maker_cancels_a_challenge_and_only_until_it_is_accepted(
    challenge, ann, bob, admin_user, clubs
):
    for other in None, bob, admin_user, Manager.objects.create_guest():
        signed_in(other).post(reverse("cancel_challenge", args=[challenge.pk]))
    assert Challenge.objects.get().is_open
    signed_in(ann).post(reverse("cancel_challenge", args=[challenge.pk]))
    assert not Challenge.objects.get().is_open

    taken = challenges.create(ann, clubs[0], Terms())
    challenges.accept(taken.pk, bob, clubs[1])
    assert "Too late" in said(signed_in(ann).post(reverse("cancel_challenge", args=[taken.pk])))


def test_a_club_over_the_cap_plays_only_friendlies(ann, clubs):
    clubs[0].players.update(pace=20, footwork=20, strength=20, passing=20, handling=20)
    client = signed_in(ann)
    assert "over the points cap" in said(client.post(reverse("play_friend"), {"rated": "on"}))
    client.post(reverse("play_friend"))
    assert Challenge.objects.get().club == clubs[0]


@pytest.mark.parametrize("field", ["club", "rival_club"])
def test_another_managers_club_cannot_be_picked(ann, bob, clubs, field):
    Club.objects.filter(pk=clubs[0].pk).update(owner=bob)
    response = signed_in(ann).post(reverse("play_computer"), {field: clubs[0].pk})
    assert "not one that you can pick" in said(response)
    assert not Match.objects.exists()


def test_with_no_club_able_to_play_the_visitor_is_told(client):
    Club.objects.all().delete()
    assert "No club can field a side" in said(client.post(reverse("play_computer")))


@pytest.mark.parametrize(
    ("limit", "page", "model"),
    [("LIVE_MATCHES", "play_computer", Match), ("OPEN_CHALLENGES", "play_friend", Challenge)],
)
def test_one_manager_has_only_so_many_going(client, monkeypatch, limit, page, model):
    monkeypatch.setattr(limits, limit, 2)
    responses = [client.post(reverse(page)) for _ in range(3)]
    assert (model.objects.count(), "one first" in said(responses[-1])) == (2, True)


def test_one_address_starts_only_so_many(monkeypatch):
    monkeypatch.setattr(limits, "NEW_GAMES", RateLimit("new matches", 2, timedelta(hours=1)))
    assert [Client().post(reverse("play_friend")).status_code for _ in range(3)] == [302, 302, 429]
    assert Client(REMOTE_ADDR="127.0.0.2").post(reverse("play_friend")).status_code == 302


def test_everyone_can_open_every_page_and_only_a_seat_has_calls(challenge, ann, bob, admin_user):
    live, over = make_match(ann, bob, until=both_call), finish(make_match(ann, bob))
    for visitor in ann, bob, Manager.objects.create_guest(), admin_user, None:
        client = signed_in(visitor)
        assert ('name="call"' in client.get(live.get_absolute_url()).text) == (visitor in (ann, bob))
        for page in (
            over.get_absolute_url(),
            reverse("match_record", args=[over.pk]),
            challenge.get_absolute_url(),
        ):
            assert client.get(page).status_code == 200


def test_what_does_not_exist_is_not_found_and_only_a_post_acts(client, challenge):
    for name in "match", "match_record", "challenge":
        assert client.get(reverse(name, args=["nothing"])).status_code == 404
    for page in (
        reverse("play_friend"),
        reverse("play_computer"),
        reverse("cancel_challenge", args=[challenge.pk]),
    ):
        assert client.get(page).status_code == 405
        assert Client(enforce_csrf_checks=True).post(page).status_code == 403


def test_no_form_input_is_a_server_error(ann, challenge):
    client = signed_in(ann)
    fields = st.sampled_from(["club", "rival_club", "pace", "level", "rated", "knock_out", "public"])
    pages = st.sampled_from([reverse("play_friend"), reverse("play_computer"), challenge.get_absolute_url()])

    @settings(max_examples=80)
    @given(pages, st.dictionaries(fields, st.text() | st.integers() | st.just("\0") | st.just(2**70)))
    def check(page, form):
        assert client.post(page, form).status_code == 302

    check()
