from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db.models import F
from django.urls import reverse

from rugby.accounts.models import Manager
from rugby.clubs.models import Club, Player
from rugby.lobby import quick_match
from rugby.lobby.models import Seeker
from rugby.matches.models import Match, Seat
from tests.accounts.helpers import browser_of
from tests.lobby.helpers import end
from tests.support.programs import wait_until

JOIN, WAIT, LEAVE = "/quick-match/join/", "/quick-match/wait/", "/quick-match/leave/"


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    """However slowly a test runs, nobody is taken to have gone."""
    monkeypatch.setattr(quick_match, "GONE_AFTER", timedelta(minutes=10))


def waiting(manager, **choices):
    client = browser_of(manager)
    assert client.post(JOIN, choices).url == reverse("waiting")
    return client


def test_the_second_manager_is_paired_with_the_first_at_once(ann, bo):
    club = Club.objects.starters()[4]
    first = waiting(ann, club=club.pk)
    assert first.post(WAIT).status_code == 204
    address = browser_of(bo).post(JOIN).url
    match = Match.objects.get()
    assert address == first.post(WAIT)["HX-Redirect"] == match.get_absolute_url()
    assert (match.home.manager, match.home.club, match.away.manager) == (ann, club, bo)
    assert (match.rated, match.pace) == (True, 30)


def test_a_visitor_becomes_a_guest_and_plays_a_friendly(ann):
    waiting(None)
    browser_of(ann).post(JOIN)
    match = Match.objects.get()
    assert match.home.manager.is_guest
    assert not match.rated


def test_a_club_over_the_cap_plays_a_friendly(ann, bo):
    giants = Club.objects.starters()[3]
    giants.players.update(pace=20, strength=20, footwork=20, passing=20, handling=20)
    assert "It will be a friendly" in waiting(ann, club=giants.pk).get(reverse("waiting")).text
    browser_of(bo).post(JOIN)
    assert not Match.objects.get().rated


def test_two_tabs_of_one_manager_are_not_paired(ann):
    waiting(ann)
    assert waiting(ann).post(WAIT).status_code == 204
    assert not Match.objects.exists()


def test_a_closed_page_is_not_paired_until_it_is_back(ann, bo):
    first = waiting(ann)
    Seeker.objects.update(seen_at=F("seen_at") - quick_match.GONE_AFTER)
    waiting(bo)
    assert first.post(WAIT)["HX-Redirect"] == Match.objects.get().get_absolute_url()


def test_a_double_click_ends_in_the_match_that_the_first_click_found(ann, bo):
    waiting(ann)
    second = browser_of(bo)
    assert second.post(JOIN).url == second.post(JOIN).url == Match.objects.get().get_absolute_url()


def test_the_back_button_leads_out_of_the_match(ann, bo):
    first = waiting(ann)
    address = browser_of(bo).post(JOIN).url
    assert first.get(reverse("waiting")).url == address
    Seeker.objects.update(seen_at=F("seen_at") - quick_match.GONE_AFTER)
    assert first.get(reverse("waiting")).url == reverse("lobby")


def test_after_a_match_one_can_wait_for_the_next(ann, bo):
    first = waiting(ann)
    browser_of(bo).post(JOIN)
    end(Match.objects.get())
    assert first.get(reverse("waiting")).url == reverse("lobby")
    assert waiting(ann).post(WAIT).status_code == 204


def test_the_computer_is_offered_once_if_nobody_comes(ann):
    club = Club.objects.starters()[5]
    client = waiting(ann, club=club.pk)
    Seeker.objects.update(since=F("since") - timedelta(seconds=15))
    assert "Play the computer" in client.post(WAIT).text
    assert client.post(WAIT, {"offered": ""}).status_code == 204
    address = client.post(LEAVE, {"computer": ""}).url
    match = Match.objects.get()
    assert (address, match.home.club, match.away.computer) == (match.get_absolute_url(), club, "medium")
    assert not Seeker.objects.exists()


def test_a_manager_who_stops_looking_is_not_paired(ann, bo):
    assert waiting(ann).post(LEAVE).url == reverse("lobby")
    waiting(bo)


@pytest.mark.parametrize("button", [{}, {"computer": ""}])
def test_leaving_too_late_leads_to_the_match(button, ann, bo):
    first = waiting(ann)
    browser_of(bo).post(JOIN)
    assert first.post(LEAVE, button).url == Match.objects.get().get_absolute_url()


def test_a_club_that_falls_apart_while_waiting_holds_up_nobody(ann, bo):
    club = Club.objects.starters()[2]
    first = waiting(ann, club=club.pk)
    Player.objects.filter(club=club).delete()
    second = waiting(bo)
    assert first.post(WAIT)["HX-Redirect"] == reverse("lobby")
    assert club.name in str(next(iter(first.get(reverse("lobby")).context["messages"])))
    assert second.post(WAIT).status_code == 204


def test_another_managers_club_is_refused(ann, bo):
    club = Club.objects.create(name="Bo's Own", owner=bo)
    assert "not one that you can pick" in browser_of(ann).post(JOIN, {"club": club.pk}, follow=True).text
    assert not Seeker.objects.exists()


def test_a_crowd_on_two_processes_is_paired_with_nobody_left_or_doubled(cluster):
    def find_match(number):
        visitor = cluster.servers[number % 2].visitor()
        assert visitor.post(JOIN).status == 302
        return wait_until(lambda: visitor.post(WAIT).headers["HX-Redirect"])

    with cluster.servers[0].logging_no_errors(), ThreadPoolExecutor(10) as threads:
        addresses = list(threads.map(find_match, range(10)))
    assert sorted(addresses) == sorted([match.get_absolute_url() for match in Match.objects.all()] * 2)
    assert Seat.objects.count() == Manager.objects.count() == 10
