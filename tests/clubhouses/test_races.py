"""Everybody presses at once, on PostgreSQL, each on a connection of their own."""

from functools import partial

from rugby.clubhouses import limits, membership, owners
from rugby.clubhouses.overview import Overview
from rugby.competitions import entries
from rugby.matches.models import Challenge
from rugby.rivals import block_and_unblock, records
from tests.clubhouses.helpers import clubhouse_of, hosted
from tests.competitions.evenings import accounts, fresh
from tests.competitions.races import refusals_when_at_once
from tests.lobby.helpers import result
from tests.rivals.helpers import send_challenge


def test_limits_owners_removals_and_blocks_hold(postgres_db, monkeypatch):
    monkeypatch.setattr(limits, "MEMBERS", 4)
    ann, bo, *keen = accounts("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
    clubhouse = clubhouse_of(ann, bo)
    assert len(refusals_when_at_once(*(partial(membership.join, clubhouse, each) for each in keen * 2))) == 4
    third, fourth = Overview(clubhouse).members[2:]

    assert len(refusals_when_at_once(partial(send_challenge, ann, bo), partial(send_challenge, bo, ann))) == 1
    refusals_when_at_once(partial(send_challenge, third, bo), partial(block_and_unblock.block, bo, third))
    assert Challenge.objects.open().count() == 1

    result(ann, bo)
    assert [member for member, _ in Overview(clubhouse).table] == [ann, bo]
    assert [rival for rival, _ in records.recent_rivals(ann, 3)] == [bo]

    tournament = hosted(clubhouse, ann)
    removal = partial(owners.remove, clubhouse.pk, ann, fourth.pk)
    refusals_when_at_once(removal, partial(entries.join, tournament.pk, fourth))
    assert not fourth.entries.exists()

    owners.add_owner(clubhouse.pk, ann, bo.pk)
    assert refusals_when_at_once(*(partial(membership.leave, clubhouse.pk, each) for each in (ann, bo))) == []
    assert fresh(clubhouse).memberships.exclude(owner_since=None).get().manager == third
