"""A short match can be had wherever one is set up, and a form that doesn't ask gets a full one."""

import pytest
from django.test import Client
from django.urls import reverse

from rugby.accounts.models import Manager
from rugby.engine.rules.edition import Length
from rugby.matches.models import Challenge, Match, Terms
from rugby.matches.play import commands
from rugby.matches.presentation.words.numbers import minutes
from rugby.matches.records import verification
from rugby.matches.records.record import record_of
from tests.matches.helpers import finish, make_match, play_until, read
from tests.support.starter_clubs import add_starter_clubs

SHORT = {"length": "short"}


@pytest.fixture(autouse=True)
def clubs(db):
    add_starter_clubs()


def only_length():
    match = Match.objects.get()
    assert read(match).state.length == match.length
    return match.length


@pytest.mark.parametrize(("posted", "length"), [({}, "full"), (SHORT, "short")])
def test_against_the_computer(client, posted, length):
    client.post(reverse("play_computer"), posted)
    assert only_length() == length


@pytest.mark.parametrize("button", ["play_computer", "play_friend", "quick_match"])
def test_another_length_is_refused_by_name(client, button):
    assert "endless is not one of" in client.post(reverse(button), {"length": "endless"}, follow=True).text
    assert not Match.objects.exists()


def test_a_challenge_says_that_it_is_short_before_it_is_accepted(client):
    client.post(reverse("play_friend"), SHORT | {"public": "on"})
    friend, invitation = Client(), Challenge.objects.get().get_absolute_url()
    assert '"badge">Short<' in friend.get(reverse("lobby")).text
    assert "Short match" in friend.get(invitation).text
    friend.post(invitation)
    assert only_length() == "short"
    assert "Short · Waiting to start" in friend.get(reverse("lobby")).text


def test_a_quick_match_pairs_only_those_who_want_one_length():
    full, short = Client(), Client()
    full.post(reverse("quick_match"))
    short.post(reverse("quick_match"), SHORT)
    assert not Match.objects.exists()
    Client().post(reverse("quick_match"), SHORT)
    assert only_length() == "short"


def test_the_computer_is_offered_at_the_length_that_was_waited_for(client):
    client.post(reverse("quick_match"), SHORT)
    client.post(reverse("stop_waiting"), {"computer": ""})
    assert only_length() == "short"


def test_it_keeps_its_own_clock_verifies_and_has_a_short_rematch(client):
    ann = Manager.objects.create_user("ann")
    match = make_match(ann, terms=Terms(pace=None, length=Length.SHORT), until=lambda state: state.half_time)
    restart = minutes(read(match).state.rules.half_seconds)
    assert f"<b>{restart}</b> <span>Half-time" in client.get(match.get_absolute_url()).text
    play_until(match, lambda state: not state.half_time)
    assert f'"time">{restart}<' in client.get(match.get_absolute_url()).text
    verification.verify(record_of(finish(match)))
    assert f"<b>{restart}</b> <span>2nd half" in client.get(reverse("replay", args=[match.pk])).text
    commands.perform(match.pk, ann.pk, commands.Rematch())
    assert Match.objects.get(rematch_of=match).length == "short"


def test_a_rematch_at_another_length_needs_both_to_ask_for_it(client):
    ann, bob = (Manager.objects.create_user(name) for name in ("ann", "bob"))
    match = make_match(ann, bob)
    commands.perform(match.pk, ann.pk, commands.Concede())
    commands.perform(match.pk, bob.pk, commands.Rematch(Length.FULL))
    assert commands.perform(match.pk, ann.pk, commands.Rematch(Length.SHORT)).rematch_id is None
    client.force_login(bob)
    assert "ann wants another go, at short length" in client.get(match.get_absolute_url()).text
    commands.perform(match.pk, bob.pk, commands.Rematch(Length.SHORT))
    assert Match.objects.get(rematch_of=match).length == "short"
