"""A bot is known for one, ranked apart, and met only by people who chose to."""

import pytest
from django.core.exceptions import ValidationError

from rugby.accounts.models import Manager
from rugby.accounts.nicknames import NicknameField
from rugby.accounts.templatetags.bots import badged
from rugby.lobby.models import Rating, Seeker
from rugby.matches.play import challenges
from rugby.matches.refusal import RefusedError
from tests.accounts.helpers import browser_of
from tests.lobby.helpers import RATED, post_challenge, result, words
from tests.matches.helpers import make_match
from tests.support.starter_clubs import add_starter_clubs

BADGED = '<span class="badge bot">Bot</span> Robo'


@pytest.fixture
def robo(db):
    return Manager.objects.create_user("Robo", is_bot=True)


@pytest.fixture
def ann(db):
    return Manager.objects.create_user("Ann")


def test_a_bot_has_a_badge_wherever_its_name_is_shown(client, robo, ann):
    finished, live, challenge = result(robo, ann), make_match(ann, robo), post_challenge(robo)
    paths = ["/lobby/", "/lobby/live/", "/lobby/results/", "/lobby/challenges/", "/leaderboard/bots/"]
    paths += ["/managers/Robo/", "/managers/Ann/"]
    for path in (*paths, *(thing.get_absolute_url() for thing in (finished, live, challenge))):
        page = client.get(path).text
        assert BADGED in page, path
        assert page.count("Robo") == sum(map(page.count, (BADGED, "Robo (bot)", "/managers/Robo/"))), path


def test_the_badge_cannot_be_borrowed_and_leaves_a_name_as_text(db):
    assert badged("<b> (bot)").endswith("</span> &lt;b&gt;")
    with pytest.raises(ValidationError):
        NicknameField().clean("Sam (Bot)")


def test_bots_and_people_are_ranked_apart(client, robo, ann):
    result(robo, ann)
    people, bots = words(client.get("/leaderboard/")), words(client.get("/leaderboard/bots/"))
    assert ("Ann" in people, "Robo" in people, "Ann" in bots, "Robo" in bots) == (True, False, False, True)
    assert [rating.rank() for rating in Rating.objects.all()] == [1, 1]


def test_a_bot_is_kept_out_of_quick_match(robo):
    add_starter_clubs()
    page = browser_of(robo).post("/quick-match/join/", follow=True)
    assert "Quick match is for people" in page.text
    assert not Seeker.objects.exists()


def test_a_rated_match_with_a_bot_is_the_persons_choice(robo, ann):
    club = make_match(ann).home.club
    with pytest.raises(RefusedError, match="can't accept a person's rated challenge"):
        challenges.accept(post_challenge(ann, RATED).pk, robo, club)
    assert not challenges.accept(post_challenge(ann).pk, robo, club).rated
    assert challenges.accept(post_challenge(robo, RATED).pk, ann, club).rated
    other = Manager.objects.create_user("Tin", is_bot=True)
    assert challenges.accept(post_challenge(robo, RATED).pk, other, club).rated
