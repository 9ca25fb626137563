"""A full server finishes what it has, and turns newcomers away politely by every door."""

from contextlib import suppress
from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from rugby.clubs.models import Club
from rugby.competitions import organiser
from rugby.guards.models import ManagerAddress
from rugby.lobby import quick_match
from rugby.matches import limits
from rugby.matches.models import Match, Process, Seat, Terms
from rugby.matches.play import capacity, challenges, commands
from rugby.matches.refusal import RefusedError, Why
from tests.api.helpers import new_bot
from tests.competitions.evenings import accounts, gathered, kick_off, started
from tests.matches.helpers import call, finish, make_match, read
from tests.support.starter_clubs import add_starter_clubs


def test_every_way_to_a_new_match_says_that_the_server_is_full(db, client, settings):
    ann, bo, cy, di = accounts("Ann", "Bo", "Cy", "Di")
    over, going = finish(make_match(ann)), make_match(bo, cy)
    club = Club.objects.starters()[0]
    challenge, waiting, running = (
        challenges.create(bo, club, Terms()),
        gathered(ann, [ann]),
        started([cy, di]),
    )
    quick_match.join(bo, club)
    quick_match.join(cy, club)
    settings.MATCH_LIMIT = capacity.being_played()
    matches = Match.objects.count()

    client.force_login(ann)
    for page, form in [
        ("/play/computer/", {}),
        ("/play/friend/", {}),
        (reverse("challenge", args=[challenge.pk]), {}),
        (reverse("quick_match"), {}),
        (reverse("try_again", args=[over.pk]), {"side": 0, "turn": 2}),
        (reverse("exhibition"), {}),
    ]:
        assert "The server is full" in client.post(page, form, follow=True).text, page
    for attempt in [
        lambda: commands.perform(over.pk, ann.pk, commands.Rematch()),
        lambda: [quick_match.poll(seeker) for seeker in (bo, cy)],
        lambda: organiser.start(waiting.pk, ann),
    ]:
        with pytest.raises(RefusedError) as refusal:
            attempt()
        assert refusal.value.why is Why.FULL
    reply = new_bot().post("matches", opponent="computer")
    assert (reply.status, "Retry-After" in reply.headers) == (503, True)
    assert Match.objects.count() == matches

    call(going, bo if read(going).owes_call(0) else cy)
    assert read(going).match.turn == 2
    assert finish(kick_off(running, cy).match).over
    finish(going)
    assert challenges.accept(challenge.pk, ann, club)


def test_a_match_that_has_been_left_takes_nobodys_place(db, settings):
    settings.MATCH_LIMIT = 1
    [ann] = accounts("Ann")
    make_match(ann)
    Match.objects.update(countdown_from=timezone.now() - limits.IDLE_AFTER)
    make_match(ann)
    with pytest.raises(RefusedError, match="full"):
        make_match(ann)


def test_a_process_whose_turns_are_slow_makes_the_server_full_while_it_lives(db):
    now, slow = timezone.now(), limits.SLOW_TURN_MS + 1
    Process.objects.create(pk="few", seen_at=now, turns_timed=3, turn_median_ms=slow)
    Process.objects.create(pk="slow", seen_at=now, turns_timed=limits.SLOW_TURNS, turn_median_ms=slow)
    with pytest.raises(RefusedError, match="full"):
        capacity.check_for_room()
    Process.objects.filter(pk="slow").update(seen_at=now - timedelta(minutes=1))
    capacity.check_for_room()


def test_one_address_has_its_share_of_matches_and_never_fills_the_server(db, settings, monkeypatch):
    def play(address):
        return Client(REMOTE_ADDR=address).post("/play/computer/", follow=True).text

    add_starter_clubs()
    monkeypatch.setattr(limits, "SMALLEST_SHARE", 2)
    monkeypatch.setattr(limits, "SMALLEST_SHARE_WHEN_QUIET", 2)
    settings.MATCH_LIMIT = 4
    refusal = "One network can play 2 matches"
    assert [refusal in play("127.0.0.1") for _ in range(3)] == [False, False, True]
    reply = new_bot().post("matches", opponent="computer")
    assert (reply.status, refusal in reply.json()["message"]) == (429, True)

    # Matches that were left make room for more, and may then be resumed.
    Match.objects.update(countdown_from=timezone.now() - limits.IDLE_AFTER)
    assert [refusal in play("127.0.0.1") for _ in range(2)] == [False, False]
    Match.objects.update(countdown_from=timezone.now())
    assert ["is full" in play(f"127.0.0.{number}") for number in (2, 3, 4)] == [False, False, True]
    assert Match.objects.count() == 6


def test_by_default_a_classroom_can_play_and_four_addresses_cannot_fill_the_server(db):
    def matches_allowed(manager):
        """Only the rows that are counted, since some two hundred real matches would be slow."""
        ManagerAddress.objects.create(manager=manager, digest=manager.username)
        with suppress(RefusedError):
            while True:
                capacity.check_for_room()
                capacity.check_share(manager)
                match = Match.objects.create(rules_version=1, countdown_from=timezone.now())
                Seat.objects.create(match=match, side=0, manager=manager)
        return manager.seats.count()

    allowed = [matches_allowed(manager) for manager in accounts("Ann", "Bo", "Cy", "Di", "Ed", "Flo")]
    # The first finds the server quiet, so 32 pupils can each leave a match and start another.
    assert allowed == [64, 35, 35, 35, 35, 0]
