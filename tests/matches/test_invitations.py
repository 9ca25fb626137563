import pytest
from django.urls import reverse
from django.utils import timezone

from rugby.accounts.models import Manager
from rugby.clubs.models import Club
from rugby.matches.models import Challenge, Match, Terms
from tests.accounts.helpers import browser_of
from tests.lobby.helpers import RATED, post_challenge, words
from tests.support.starter_clubs import add_starter_clubs


@pytest.fixture(autouse=True)
def clubs(db):
    add_starter_clubs()


def test_an_invitation_that_has_expired_or_been_tidied_away_says_so(ann, client):
    link = post_challenge(ann).get_absolute_url()
    Challenge.objects.update(expires_at=timezone.now())
    assert "This challenge has expired" in words(client.get(link))
    Challenge.objects.dead().delete()
    for response in client.get(link), client.post(link), client.post(f"{link}cancel/"):
        assert (response.status_code, "This challenge has expired" in words(response)) == (404, True)


def test_guests_may_give_nicknames_as_they_invite_and_accept(client):
    link = client.post(reverse("play_friend")).url
    client.post(f"{link}name/", {"nickname": "Mo"})
    friend = browser_of(None)
    friend.post(f"{link}name/", {"nickname": "Not Mo"})
    assert "Mo challenges you" in words(friend.get(link))
    friend.post(link, {"nickname": "Flo"})
    assert [seat.manager_name for seat in Match.objects.get().seats.all()] == ["Mo", "Flo"]


def test_a_refused_nickname_keeps_the_typing_and_the_club(ann, client):
    link, club = client.post(reverse("play_friend")).url, Club.objects.starters()[6]
    accepting = browser_of(None).post(link, {"nickname": "Ann", "club": club.pk})
    for page in accepting, client.post(f"{link}name/", {"nickname": "Ann"}):
        assert page.context["form"].has_error("nickname")
        assert 'value="Ann"' in page.text
    assert f'value="{club.pk}" selected' in accepting.text
    assert (Match.objects.count(), Manager.objects.count()) == (0, 2)


def test_an_account_is_asked_for_no_nickname(ann, bob):
    link = post_challenge(ann).get_absolute_url()
    assert not any('name="nickname"' in browser_of(manager).get(link).text for manager in (ann, bob))


@pytest.mark.parametrize(
    ("change", "listed", "why"),
    [
        (lambda club: club.players.update(pace=20, strength=20, passing=20), [False], "over the points cap"),
        (lambda club: club.players.filter(number__gt=5).delete(), [], "field a side"),
        (lambda club: Club.objects.filter(pk=club.pk).update(is_hidden=True), [], "be picked"),
    ],
)
def test_a_challenge_that_its_club_cannot_play_is_not_listed_and_says_why(ann, client, change, listed, why):
    rated, friendly = post_challenge(ann, RATED), post_challenge(ann, Terms())
    change(rated.club)
    for path in "/lobby/", "/lobby/challenges/":
        assert [c.rated for c in (rated, friendly) if c.pk in client.get(path).text] == listed
    assert why in words(client.get(rated.get_absolute_url()))
    assert "can’t play as it is" in words(browser_of(ann).get("/"))


@pytest.mark.parametrize(
    ("button", "choices", "told"),
    [
        ("play_computer", {"pace": 30, "knock_out": "on"}, False),
        ("play_computer", {"pace": 15}, True),
        ("play_computer", {"rated": "on"}, True),
        ("quick_match", {"pace": 30, "public": "on"}, False),
        ("quick_match", {"pace": 120}, True),
        ("quick_match", {"knock_out": "on"}, True),
    ],
)
def test_a_button_that_does_not_follow_the_chosen_terms_says_so(ann, button, choices, told):
    assert ('class="notice info"' in browser_of(ann).post(reverse(button), choices, follow=True).text) == told
