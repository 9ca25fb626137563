"""A call that is worked out from an earlier snapshot, on both databases."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.db import IntegrityError, connection

from rugby.accounts.models import Manager
from rugby.engine.calls import Contact
from rugby.matches.models import Turn, guarded_write
from rugby.matches.play import commands, queries, rows
from rugby.matches.play.drafts import draft
from rugby.matches.play.locked_match import locked
from rugby.matches.records.record import record_of
from rugby.matches.records.verification import replayed_states
from tests.matches.helpers import both_call, call, is_late, make_match, read


@pytest.fixture(
    params=[pytest.param("transactional_db", marks=pytest.mark.django_db(transaction=True)), "postgres_db"]
)
def managers(request):
    request.getfixturevalue(request.param)
    return [Manager.objects.create_guest() for _ in range(2)]


def drafted(known, manager):
    return draft(known, commands.as_change(manager.pk, commands.MakeCall("leave", known.match.turn, "salt")))


def columns(snapshot):
    return [rows.values(row) for row in (snapshot.match, *snapshot.seats)]


def test_a_match_played_from_memory_is_stored_as_it_was_shown(managers):
    known = read(make_match(*managers, until=lambda state: is_late(state) and not state.over))
    while True:
        manager = managers[not known.owes_call(0)]
        before = columns(known), known.match.tally
        if (after := drafted(known, manager)) is None:
            break
        assert after.save_if_current()
        assert (columns(known), known.tally) == before
        assert columns(after) == columns(read(known.match))
        known = after
    assert not read(known.match).match.over  # The last turn is left for the lock.
    call(known.match, manager, salt="salt")
    assert list(replayed_states(record_of(read(known.match).match)))[-1].over


def test_a_draft_from_an_old_snapshot_writes_nothing(managers):
    ann, bob = managers
    match = make_match(ann, bob, until=both_call)
    call(match, ann)
    late = drafted(read(match), bob)
    commands.perform(match.pk, ann.pk, commands.SetContact(Contact.OFFLOAD))  # which only Ann's seat counts
    stored = columns(read(match))
    assert not late.save_if_current()
    assert columns(read(match)) == stored
    assert len(queries.story(match.pk)) == match.turn
    assert drafted(read(match), ann) is None  # a repeat, which only the lock may refuse


def test_a_draft_that_fails_halfway_writes_nothing(managers):
    ann, bob = managers
    match = make_match(ann, bob, until=both_call)
    call(match, ann)
    stored = columns(read(match))
    Turn.objects.create(match=match, number=match.turn)
    with pytest.raises(IntegrityError):
        drafted(read(match), bob).save_if_current()
    assert columns(read(match)) == stored


def test_on_sqlite_the_loop_saves_a_draft_itself_unless_it_would_have_to_wait(transactional_db, ann, bob):
    match = make_match(ann, bob, until=both_call)
    with closing(guarded_write.impatient_connection()) as impatient:
        first = drafted(read(match), ann)
        with locked(match.pk):
            assert not first.save_at_once(impatient)
        assert first.save_if_current()
        other = draft(
            first, commands.as_change(ann.pk, commands.MakeCall(first.calls[0][0].code, match.turn, "a"))
        )
        assert other.save_at_once(impatient)
    assert columns(read(match)) == columns(other)


def test_on_postgresql_one_of_many_rival_drafts_is_stored_and_none_waits_for_a_lock(postgres_db, new_manager):
    def save(one):
        try:
            return one.save_if_current()
        finally:
            connection.close()

    managers = new_manager("ann"), new_manager("bob")
    known = read(make_match(*managers, until=both_call))
    with ThreadPoolExecutor(4) as threads:
        with locked(known.match.pk):
            assert not threads.submit(save, drafted(known, managers[0])).result(timeout=10)
        saved = sum(threads.map(save, [drafted(known, manager) for manager in managers * 4]))
    assert saved == sum(bool(seat.call) for seat in read(known.match).seats) <= 1
