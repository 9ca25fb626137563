from django.test import Client

from rugby.coaching.review.choices import Decider
from rugby.matches.models import Advice, MatchReview, Occasion, Seat, Terms, stored_turns
from rugby.matches.play import commands, computer_seat
from tests.accounts.helpers import browser_of
from tests.matches.helpers import both_call, make_match, read, store_decision
from tests.matches.reviews.called import call_badly, concede
from tests.support.tasks import run_tasks


def ask(client, match, turn=None):
    return client.post(f"{match.get_absolute_url()}parts/advice/", {"turn": turn or match.turn})


def is_offered(client, match):
    return "Ask the coach" in client.get(f"{match.get_absolute_url()}parts/odds/").text


def test_the_coach_advises_against_the_computer_and_the_review_says_so(ann):
    match, client = make_match(ann, until=both_call), browser_of(ann)
    assert is_offered(client, match)
    assert ask(client, match, match.turn - 1).status_code == 409
    assert not Advice.objects.exists()
    assert "The coach would" in ask(client, match).text
    assert "The coach would" in ask(client, match).text
    concede(call_badly(match, 1), ann)
    run_tasks()
    home = MatchReview.objects.get().review.sides[0]
    assert (home.decided[Decider.ADVISED], home.accuracy) == (1, None)
    assert "one call made after asking the coach’s advice" in client.get(match.get_absolute_url()).text
    assert ask(client, match).status_code == 403


def test_the_review_mentions_advice_that_was_followed_by_play_on(ann):
    match, client = make_match(ann, until=both_call), browser_of(ann)
    ask(client, match)
    commands.perform(match.pk, ann.pk, commands.PlayOn(match.turn))
    while (now := read(match)).match.turn == match.turn:
        side = now.computer_to_call()
        store_decision(match, computer_seat.decide(now.view(side), side))
    assert stored_turns(match.pk, since=match.turn)[0].inputs.by_computer == (True, True)
    concede(match, ann)
    run_tasks()
    assert "one call made after asking the coach’s advice" in client.get(match.get_absolute_url()).text


def test_nobody_else_gets_advice(ann, bob):
    people, stood_in = (make_match(ann, bob, until=both_call) for _ in range(2))
    Seat.objects.filter(match=stood_in, manager=bob).update(stand_in=True)
    friendly = make_match(ann, until=both_call)
    competition = make_match(ann, terms=Terms(pace=None, occasion=Occasion.TOURNAMENT), until=both_call)
    anns, bobs = browser_of(ann), browser_of(bob)
    refused = [(anns, people), (Client(), people), (anns, stood_in), (anns, competition)]
    for client, match in [*refused, (bobs, friendly), (Client(), friendly)]:
        assert not is_offered(client, match)
        assert ask(client, match).status_code == 403
    assert not Advice.objects.exists()
