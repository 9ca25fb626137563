from importlib import import_module

from django.apps import apps

from rugby.matches import tasks
from rugby.matches.models import Archive, Turn, stored_turns
from rugby.matches.play import commands, queries
from rugby.matches.reviews.tasks import make_review
from tests.matches.helpers import both_call, finish, make_match
from tests.support.tasks import drop_tasks, run_tasks

PAGES = ("record.json", "replay/", "parts/report/", "parts/story/40/", "parts/story/999/", "parts/dice/1/1/")


def conceded(ann, bob):
    match = make_match(ann, bob, until=both_call)
    commands.perform(match.pk, ann.pk, commands.Concede())
    return match


def test_a_finished_match_is_archived_and_reads_the_same(ann, bob, client, monkeypatch):
    monkeypatch.setattr("django.middleware.csrf._mask_cipher_secret", lambda secret: secret)
    match = finish(make_match(ann, bob, seed="archived"))
    make_review.call(match.pk)

    def everything():
        answers = [client.get(match.get_absolute_url() + page) for page in PAGES]
        assert {answer.status_code for answer in answers} == {200}
        return stored_turns(match.pk), queries.current(match.pk).last, [answer.text for answer in answers]

    before = everything()
    run_tasks()
    assert not Turn.objects.exists()
    assert len(Archive.objects.get().packed_turns) < 30_000
    assert everything() == before
    tasks.archive.call(match.pk)
    assert everything() == before


def test_a_live_match_or_a_missing_one_is_left_alone(ann, bob):
    match = make_match(ann, bob, until=both_call)
    tasks.archive.call(match.pk)
    tasks.archive.call("missing")
    assert (Turn.objects.count(), Archive.objects.count()) == (match.turn, 0)


def test_upgrading_archives_old_matches_and_keeps_the_rows_of_a_damaged_one(ann, bob):
    sound, damaged = conceded(ann, bob), conceded(ann, bob)
    drop_tasks()
    Turn.objects.filter(match=damaged, number=1).update(packed_play=b"damaged")
    import_module("rugby.matches.migrations.0014_archive_old_matches").queue_archiving(apps, None)
    run_tasks()
    assert Archive.objects.get().match == sound
    assert Turn.objects.count() == damaged.turn
