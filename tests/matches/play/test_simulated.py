"""A simulated match is stored as its seed, squads and calls, and is shown like any other."""

from hashlib import sha256
from random import Random
from types import SimpleNamespace

import msgspec
import pytest
from django.db import connection
from django_tasks_db.models import DBTaskResult
from msgspec.structs import replace

from rugby.coaching import replayable_match
from rugby.coaching.computer import Computer
from rugby.coaching.game_plan import Bench, GamePlan, Offloading, PlannedComputer
from rugby.coaching.replayable_match import simulate
from rugby.engine.events import PeriodStarted, TryScored
from rugby.engine.rules.edition import Length
from rugby.engine.rules.editions import rules_of
from rugby.engine.squad import Condition
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.engine.state import State
from rugby.engine.team import Side
from rugby.lobby import listings
from rugby.matches.models import Match, Occasion, Script, Seat
from rugby.matches.play import queries
from rugby.matches.play.simulated import SideLabel, store_all
from rugby.matches.records import verification
from rugby.matches.records.record import Record
from rugby.matches.tasks import archive
from tests.support.tasks import run_tasks

LABELS = SideLabel("#112233", "#ffffff"), SideLabel("#aa0000", "#000000", "Ann’s game plan")


def worn(squad):
    rng = Random(squad.name)
    return replace(
        squad, conditions=tuple(Condition(rng.randrange(60), rng.randrange(2)) for _ in squad.players)
    )


def play(seed="seed"):
    home, away = (worn(club.squad) for club in STARTER_CLUBS[:2])
    coaches = Computer(), PlannedComputer(GamePlan(offloading=Offloading.ALWAYS, bench=Bench.EARLY))
    return simulate(home, away, coaches, seed, knock_out=True)


@pytest.fixture(scope="module")
def played():
    return play()


@pytest.fixture
def match(db, played):
    return Match.objects.get(pk=store_all([(played, LABELS)], Occasion.SERIES)[0].pk)


def test_a_seed_gives_one_match_and_is_not_published(played):
    assert play() == played != play("another")
    assert "seed" not in played.setup.seed


def test_it_takes_at_most_4_kb_in_three_inserts(db, played, django_assert_num_queries):
    with django_assert_num_queries(3 + 2):  # with the savepoint
        store_all([(played, LABELS)] * 10, Occasion.SERIES)
    size = 0
    with connection.cursor() as cursor:
        for model in Match, Seat, Script:
            cursor.execute(f"SELECT * FROM {model._meta.db_table}")
            values = [value for row in cursor.fetchall() for value in row]
            size += sum(len(value if isinstance(value, bytes) else str(value).encode()) for value in values)
    assert size / 10 < 4000


def test_it_replays_to_the_same_end_and_its_record_verifies(match, played, client):
    assert (match.state, match.tally, queries.tries(match)) == (played.state, played.tally, played.tries)
    record = msgspec.json.decode(client.get(f"/matches/{match.pk}/record.json").content, type=Record)
    verification.verify(record)
    assert (record.score, record.winner) == (played.state.score, played.state.winner)


def test_each_try_leads_to_the_run_that_scored_it(match, played):
    story = queries.played_turns(match.pk)
    scored = [(turn.number, e) for turn in story for e in turn.events if isinstance(e, TryScored)]
    assert scored
    for found, (turn, event) in zip(played.tries, scored, strict=True):
        assert found.scorer == played.setup.squads[found.side].players[found.player].name
        assert found.scorer == played.state.athlete(event.player).player.name
        assert turn - 2 <= found.turn <= turn
        assert 0 <= found.metres <= 110
    assert match.replay_url(7) == f"/matches/{match.pk}/replay/?turn=7"


def test_it_has_a_report_a_replay_and_on_request_a_review(match, client):
    address = match.get_absolute_url()
    report = client.get(address).text
    assert all(words in report for words in ("Player of the match", "Ann’s game plan", "was simulated"))
    assert f'max="{match.turn - 1}"' in client.get(match.replay_url(3)).text
    assert not DBTaskResult.objects.exists()
    assert client.get(f"{address}review.json").status_code == 202
    run_tasks()
    assert client.get(f"{address}review.json").json()["result"] == 1 - match.winner


def test_it_is_in_no_list_and_is_never_archived(match):
    assert not listings.results()
    assert "played_live_by_time" in listings.results().explain()
    archive.call(match.pk)
    assert not hasattr(match, "archive")


def shows_only_the_stored_result(match, client, caplog):
    address, score = match.get_absolute_url(), f"{match.home_score}–{match.away_score}"
    for path, status in (("", 200), ("replay/", 200), ("record.json", 409)):
        page = client.get(address + path)
        assert page.status_code == status
        assert f'<span id="score">{score}</span>' in page.text
    assert score in client.get(f"/api/v1/matches/{match.pk}").json()["message"]
    [error] = [record for record in caplog.records if record.levelname == "ERROR"]
    assert match.pk in error.getMessage()


@pytest.mark.parametrize("digest", [True, False], ids=["with a digest", "as 1.1.0 stored it"])
@pytest.mark.parametrize("seconds", [-150, 150])
def test_under_changed_rules_only_the_stored_result_is_shown(
    match, client, caplog, monkeypatch, digest, seconds
):
    if not digest:
        Script.objects.update(digest="")
    rules = rules_of(match.rules_version, Length.FULL)
    changed = replace(rules, half_seconds=rules.half_seconds + seconds)
    monkeypatch.setattr(State, "rules", property(lambda _: changed))
    shows_only_the_stored_result(match, client, caplog)


def test_the_digest_notices_another_course_to_the_same_result(match, client, caplog, monkeypatch):
    real_replay = replayable_match.replay

    def with_an_event_lost(*arguments):
        for state, events in real_replay(*arguments):
            yield state, events[:-1] if state.turn == 2 else events

    monkeypatch.setattr(replayable_match, "replay", with_an_event_lost)
    shows_only_the_stored_result(match, client, caplog)


def test_a_match_stored_with_no_digest_still_replays(match, played):
    Script.objects.update(digest="")
    assert match.state == played.state


def test_what_a_digest_covers_never_changes():
    states, turns = (
        [SimpleNamespace(score=(5, 0), carrier=3)],
        [[PeriodStarted(Side.HOME, period=2, clock=7)]],
    )
    assert (
        replayable_match.digest(states, turns)
        == sha256(b'[[[5,0],3,[["PeriodStarted",2,7]]]]').hexdigest()[:16]
    )
