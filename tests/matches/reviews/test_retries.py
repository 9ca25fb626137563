from io import StringIO

import pytest
from django.core.management import call_command

from rugby.engine.team import Side
from rugby.lobby import listings
from rugby.lobby.models import CountedMatch, RatingChange
from rugby.matches.models import Ending, Match, Occasion, Terms, stored_turns
from rugby.matches.records.record import record_of
from rugby.matches.records.verification import replayed_states, verify
from rugby.matches.reviews.retries import try_again
from tests.matches.helpers import make_match, read
from tests.matches.reviews.called import call_badly, called_match, concede
from tests.support.tasks import run_tasks


def post(client, match, **fields):
    return client.post(f"{match.get_absolute_url()}try-again/", fields, follow=True)


def test_a_retry_takes_up_the_match_as_it_stood_against_the_computer_with_fresh_dice(ann, bob, client):
    original = called_match(ann, bob, Terms(rated=True))
    run_tasks()
    client.force_login(bob)
    page = post(client, original, turn=12, side=1)
    retry = original.retries.get()
    assert page.redirect_chain == [(retry.get_absolute_url(), 302)]
    assert read(retry).state == list(replayed_states(record_of(original)))[11]
    assert stored_turns(retry.pk) == stored_turns(original.pk, before=12)
    assert [(seat.manager, seat.computer) for seat in retry.seats.all()] == [(None, "hard"), (bob, "")]
    assert (retry.rated, retry.pace, retry.turn) == (False, None, 12)
    assert retry.seed != original.seed
    assert retry.seed not in page.text


def test_a_retry_is_reviewed_from_its_first_turn_and_counts_nowhere(ann, bob, client):
    original = called_match(ann, bob, Terms(rated=True))
    run_tasks()
    before = client.get("/managers/ann/").text
    retry = try_again(ann, original, Side.HOME, 12)
    assert (list(listings.live()), list(listings.to_resume(ann.pk))) == ([], [retry])
    concede(call_badly(retry, 20), ann)
    run_tasks()
    assert client.get("/managers/ann/").text == before
    assert list(listings.results()) == [CountedMatch.objects.get().match] == [original]
    assert RatingChange.objects.count() == 2
    first, second = (client.get(f"{m.get_absolute_url()}review.json").json() for m in (original, retry))
    assert (second["turns"][0]["turn"], second["start"]) == (12, first["turns"][11]["value"])
    assert "It counts in no record or career" in client.get(retry.get_absolute_url()).text


@pytest.mark.parametrize(("turn", "copied_before"), [(15, [12, 15]), (12, [12]), (1, [1])])
def test_a_retry_of_a_retry_verifies_by_the_seed_of_each_turn(
    reviewed, ann, client, tmp_path, turn, copied_before
):
    first = concede(call_badly(try_again(ann, reviewed, Side.HOME, 12), 6), ann)
    second = concede(call_badly(try_again(ann, first, Side.AWAY, turn), 6), ann)
    record, file, said = (
        client.get(f"{second.get_absolute_url()}record.json"),
        tmp_path / "r.json",
        StringIO(),
    )
    assert [earlier["before_turn"] for earlier in record.json()["earlier_seeds"]] == copied_before
    file.write_bytes(record.content)
    call_command("verify", file, stdout=said)
    assert "This is a retry" in said.getvalue()
    assert f"rolls from turn {turn} on follow from the seed" in said.getvalue()


def test_a_retry_that_is_left_before_its_first_call_verifies(reviewed, ann):
    retry = concede(try_again(ann, reviewed, Side.HOME, 12), ann)
    assert retry.ending == Ending.CALLED_OFF
    verify(record_of(retry))


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"turn": 0, "side": 0}, "no turn 0"),
        ({"turn": 25, "side": 0}, "no turn 25"),
        ({"turn": "x", "side": 0}, "Pick a turn and a side"),
        ({"turn": 3, "side": 2}, "Pick a turn and a side"),
    ],
)
def test_a_turn_or_side_that_the_match_never_had_is_refused(reviewed, client, fields, message):
    assert message in post(client, reviewed, **fields).text
    assert Match.objects.count() == 1


@pytest.mark.parametrize(
    ("occasion", "message"),
    [
        (Occasion.ONE_DEVICE, "A match for two on one device can’t"),
        (Occasion.GAME_PLAN, "A match against a game plan can’t"),
        (Occasion.EXHIBITION, "A competition’s match or an exhibition can’t"),
    ],
)
def test_a_refusal_names_the_kind_of_match_that_it_was(reviewed, client, occasion, message):
    Match.objects.update(occasion=occasion)
    assert message in post(client, reviewed, turn=3, side=0).text
    assert Match.objects.count() == 1


def test_a_live_match_cannot_be_tried_again(ann, bob, client):
    match = call_badly(make_match(ann, bob), 5)
    assert "only once it is over" in post(client, match, turn=3, side=0).text
    assert Match.objects.count() == 1
