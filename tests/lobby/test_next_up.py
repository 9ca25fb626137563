from datetime import timedelta
from types import SimpleNamespace

from django.utils import timezone

from rugby import hooks
from rugby.lobby.next_up import NextUp, Urgency
from rugby.matches.presentation import competition_link
from tests.lobby.helpers import result, words


def test_the_home_page_has_no_continue_until_there_is_something_to_continue(client, ann):
    client.force_login(ann)
    page = client.get("/")
    assert "Continue" not in page.text
    assert page.text.count('href="/competitions/"') == page.text.count('href="/series/"') == 1


def test_only_the_most_urgent_is_shown_and_of_those_the_soonest(client, ann, monkeypatch):
    now = timezone.now()
    answers = [
        NextUp("Series", "Next: Dubai", "/a/", Urgency.WHENEVER),
        NextUp("Winter", "Round 2, by", "/b/", Urgency.SOON, now + timedelta(days=3)),
        NextUp("<Spring>", "Round 1, by", "/c/", Urgency.SOON, now + timedelta(days=1)),
        NextUp("Friday", "Not started", "/d/", Urgency.SOON),
        None,
    ]
    kinds = {
        at: SimpleNamespace(next_up=lambda _, answer=answer: answer) for at, answer in enumerate(answers)
    }
    monkeypatch.setattr(hooks.competitions, "KINDS", kinds)
    client.force_login(ann)
    page = client.get("/")
    assert page.text.count("Continue") == 1
    assert 'href="/c/">Continue' in page.text
    assert "&lt;Spring&gt; Round 1, by" in words(page)


def test_a_match_and_its_replay_lead_back_to_its_competition(client, ann, bo, monkeypatch):
    address = result(ann, bo).get_absolute_url()
    assert "Back to" not in client.get(address).text
    monkeypatch.setattr(
        hooks.competitions,
        "competition_link",
        lambda *_: competition_link.CompetitionLink("Friday Sevens", "Cup final", "/friday/", "friday"),
    )
    assert 'href="/friday/">Back to Friday Sevens' in client.get(address).text
    assert "Cup final Friday Sevens" in words(client.get(address + "replay/"))
