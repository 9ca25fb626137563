from datetime import timedelta

import pytest
from django.utils import timezone

from rugby.lobby import next_up
from rugby.lobby.next_up import NextUp, Urgency
from rugby.matches.presentation import competition_link
from tests.lobby.helpers import result, words


@pytest.fixture
def answer():
    """Has a signal answered with this, until the test ends. A signal holds its receivers weakly."""
    receivers = []

    def answer(signal, value):
        receivers.append(lambda **_: value)
        signal.connect(receivers[-1])

    yield answer
    receivers.clear()


def test_the_home_page_has_no_continue_until_there_is_something_to_continue(client, ann):
    client.force_login(ann)
    page = client.get("/")
    assert "Continue" not in page.text
    assert page.text.count('href="/competitions/"') == page.text.count('href="/series/"') == 1


def test_only_the_most_urgent_is_shown_and_of_those_the_soonest(client, ann, answer):
    now = timezone.now()
    answer(next_up.asked, NextUp("Series", "Next: Dubai", "/a/", Urgency.WHENEVER))
    answer(next_up.asked, NextUp("Winter", "Round 2, by", "/b/", Urgency.SOON, now + timedelta(days=3)))
    answer(next_up.asked, NextUp("<Spring>", "Round 1, by", "/c/", Urgency.SOON, now + timedelta(days=1)))
    answer(next_up.asked, NextUp("Friday", "Not started", "/d/", Urgency.SOON))
    client.force_login(ann)
    page = client.get("/")
    assert page.text.count("Continue") == 1
    assert 'href="/c/">Continue' in page.text
    assert "&lt;Spring&gt; Round 1, by" in words(page)


def test_a_match_and_its_replay_lead_back_to_its_competition(client, ann, bo, answer):
    address = result(ann, bo).get_absolute_url()
    assert "Back to" not in client.get(address).text
    answer(competition_link.asked, competition_link.CompetitionLink("Friday Sevens", "Cup final", "/friday/"))
    assert 'href="/friday/">Back to Friday Sevens' in client.get(address).text
    assert "Cup final Friday Sevens" in words(client.get(address + "replay/"))
