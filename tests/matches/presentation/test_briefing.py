"""What a manager is told before the first move."""

from functools import cache

import pytest

from rugby.coaching.calibration.balance import SQUADS
from rugby.coaching.simulation import Fixture, play_match
from rugby.engine.team import Side
from rugby.matches.models import MatchReview
from rugby.matches.models.packing import REVIEW
from rugby.matches.presentation.report.review.habit_advice import lesson
from tests.matches.helpers import make_match, play_until
from tests.matches.reviews.called import concede

pytestmark = pytest.mark.django_db


@cache
def review_of(coach):
    fixture = Fixture(SQUADS[0], SQUADS[0], "briefing", coach, "computer:master", reviewed=True)
    return play_match(fixture).review


def has_played(manager, coach):
    """A finished match of theirs, with the review of one that `coach` called."""
    match, review = concede(make_match(manager), manager), review_of(coach)
    stored = {
        "status": "ready",
        "packed_review": REVIEW.pack(review),
        "home_accuracy": review.sides[0].accuracy,
    }
    MatchReview.objects.update_or_create(match=match, defaults=stored)


def page(client, manager, match):
    client.force_login(manager)
    return client.get(match.get_absolute_url()).text


def test_a_managers_last_lesson_is_recalled_to_them_alone_until_the_first_move(client, ann, bob):
    has_played(ann, "always:hold")
    has_played(ann, "always:wide")
    match, words = make_match(ann, bob), lesson(review_of("always:wide"), Side.HOME)
    assert words.startswith("You went wide")
    assert f"From your last match:</b> {words}" in page(client, ann, match)
    assert "From your last match" not in page(client, bob, match)
    play_until(match, lambda state: state.exchanges)
    assert "From your last match" not in page(client, ann, match)


def test_a_person_is_scouted_by_their_last_matches_only_if_they_have_a_habit(client, ann, bob):
    has_played(ann, "always:drift")
    has_played(bob, "computer:master")
    match = make_match(ann, bob)
    assert f"In their last matches, {ann} liked to drift." in page(client, bob, match)
    assert "In their last matches" not in page(client, ann, match)
    client.logout()
    assert "In their last matches" not in client.get(match.get_absolute_url()).text
