import pytest
from django_tasks_db.models import DBTaskResult

from rugby.accounts.models import Manager
from rugby.coaching.review.choices import Decider
from rugby.matches.models import Ending, MatchReview, Seat, Turn, stored_turns
from rugby.matches.play.locked_match import locked
from rugby.matches.reviews.tasks import make_review
from tests.matches.helpers import make_match, play_until
from tests.matches.reviews.called import call_badly, called_match, concede
from tests.support.tasks import drop_tasks, run_tasks

PARTS = ("home_calls", "away_calls", "guesses", "dice")
ADDRESSES = ("review.json", "parts/review/")


def get(client, match, page="review.json"):
    return client.get(match.get_absolute_url() + page)


def test_the_worker_makes_a_small_review_whose_parts_add_up(ann, bob, client):
    match = call_badly(make_match(ann, bob), 10_000)
    assert get(client, match).status_code == 202
    assert "The coach is going through the match" in get(client, match, "").text
    run_tasks()
    review = get(client, match).json()
    assert review["result"] == {0: 1, 1: 0, None: 0.5}[match.winner]
    assert review["start"] + sum(review[part] for part in PARTS) == review["result"]
    assert [turn["turn"] for turn in review["turns"]] == list(range(1, match.turn))
    assert all(review[part] == sum(turn[part] for turn in review["turns"]) for part in PARTS)
    assert [(side["accuracy"] < 0.3, len(side["costliest"])) for side in review["sides"]] == [(True, 3)] * 2
    assert len(MatchReview.objects.get().packed_review) < 900 + 15 * match.turn  # 3 kB for 140 turns


def test_a_concession_is_the_ending(reviewed, client):
    review = get(client, reviewed).json()
    assert review["ending"] == -review["start"] - sum(review[part] for part in PARTS) != 0


def test_a_match_without_a_review_is_queued_once_and_a_second_run_changes_nothing(reviewed, client):
    made = MatchReview.objects.values().get()
    MatchReview.objects.all().delete()
    assert [get(client, reviewed, page).status_code for page in ADDRESSES * 2] == [202, 200] * 2
    assert DBTaskResult.objects.ready().count() == 1
    run_tasks()
    make_review.call(reviewed.pk)
    make_review.call("missing")
    assert MatchReview.objects.values().get() | {"queued_at": made["queued_at"]} == made


def test_nobody_gets_a_review_of_a_live_match_or_of_one_with_no_result(ann, bob, client):
    live, stopped = (call_badly(make_match(ann, bob), 5) for _ in range(2))
    with locked(stopped.pk) as held:
        held.finish(Ending.STOPPED)
    for signed_in in (False, True):
        if signed_in:
            client.force_login(ann)
        for match in (live, stopped):
            assert {get(client, match, page).status_code for page in ADDRESSES} == {404}
            assert 'id="review"' not in get(client, match, "").text
    assert not MatchReview.objects.exists()


def test_a_match_that_does_not_replay_says_so(ann, client):
    match = called_match(ann, turns=5)
    turns = Turn.objects.filter(match=match)
    turns.filter(number=2).update(packed_play=turns.get(number=1).packed_play)
    make_review.call(match.pk)
    drop_tasks()
    assert get(client, match).status_code == 404
    assert "the coach can’t review it" in get(client, match, "parts/review/").text


def test_only_a_managers_own_calls_count_in_their_accuracy(ann, bob):
    match = play_until(make_match(ann, bob), lambda state: state.turn == 7)
    Seat.objects.filter(manager=ann).update(stand_in=True)
    call_badly(match, 6)
    Seat.objects.update(stand_in=False)
    concede(call_badly(match, 6), bob)
    run_tasks()
    calls = [turn.inputs.calls[0] is not None for turn in stored_turns(match.pk, since=1)]
    home, away = MatchReview.objects.get().review.sides
    assert home.decided == {
        Decider.PLAYER: sum(calls[:6]),
        Decider.COMPUTER: sum(calls[6:12]),
        Decider.MANAGER: sum(calls[12:]),
    }
    assert Decider.COMPUTER not in away.decided
    assert all(mistake.turn > 12 for mistake in home.mistakes)


@pytest.mark.parametrize("page", ["", "parts/report/", "parts/review/"])
def test_the_report_speaks_to_a_manager_and_of_the_clubs_to_anyone_else(reviewed, ann, client, page):
    assert "Your costliest calls" not in get(client, reviewed, page).text
    client.force_login(ann)
    text = get(client, reviewed, page).text
    assert "Your costliest calls" in text
    assert "better calls" in text
    assert text.count("Try again from here") == text.count('class="diagram"') == 6


def test_a_profile_shows_the_accuracy_of_matches_with_enough_calls(reviewed, ann, bob, client):
    away = called_match(bob, ann)
    called_match(ann, turns=4)
    run_tasks()
    MatchReview.objects.filter(match=reviewed).update(home_accuracy=0.62, away_accuracy=0.1)
    MatchReview.objects.filter(match=away).update(home_accuracy=0.1, away_accuracy=0.9)
    text = client.get("/managers/ann/").text
    assert "the oldest first: 62%, 90%." in text
    assert "<dd>76%</dd>" in text


def test_an_admin_sees_reviews_and_may_have_one_made_again(reviewed, client):
    client.force_login(Manager.objects.create_superuser("host"))
    address = f"/admin/matches/matchreview/{reviewed.pk}/"
    assert reviewed.pk in client.get("/admin/matches/matchreview/?status__exact=ready").text
    assert f"{MatchReview.objects.get().review.sides[0].accuracy:.0%}" in client.get(f"{address}change/").text
    client.post(f"{address}delete/", {"post": "yes"})
    assert get(client, reviewed).status_code == 202
