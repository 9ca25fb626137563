from msgspec.structs import replace

from rugby.accounts import guests
from rugby.accounts.models import Manager
from rugby.clubs.models import Club, Player
from rugby.engine.team import Side
from rugby.matches.models import Ending, Match, Terms
from rugby.matches.play import challenges, commands
from rugby.matches.records import verification
from rugby.matches.records.record import record_of
from tests.matches.helpers import both_call, call, finish, make_match, read


def concede(match, manager):
    commands.perform(match.pk, manager.pk, commands.Concede())
    return match


def holders(match):
    return [seat.manager_id for seat in read(match).seats]


def test_a_guest_who_signs_in_keeps_matches_and_challenges(ann, bob):
    guest = Manager.objects.create_guest()
    live, over = make_match(guest, bob, until=both_call), concede(make_match(bob, guest), bob)
    challenges.create(guest, Club.objects.first(), Terms())
    call(live, guest)
    guests.merge(guest, ann)
    assert (holders(live), holders(over)) == ([ann.pk, bob.pk], [bob.pk, ann.pk])
    assert read(live).view(Side.HOME).own.pending.code == "leave"
    assert ann.challenges.count() == 1


def test_nobody_ever_holds_both_seats(ann):
    guest = Manager.objects.create_guest()
    live, over = make_match(guest, ann), concede(make_match(ann, guest), ann)
    guests.merge(guest, ann)
    assert (holders(live), holders(over)) == ([None, ann.pk], [ann.pk, None])
    assert (read(live).match.ending, read(over).match.ending) == (Ending.ABANDONED, Ending.CONCEDED)


def test_deleting_an_account_concedes_its_live_matches_and_keeps_the_rest(ann, bob):
    live, over = make_match(ann, bob), concede(make_match(ann, bob), bob)
    record = record_of(Match.objects.get(pk=over.pk))
    ann.delete()
    assert (read(live).match.ending, read(live).match.winner) == (Ending.CONCEDED, 1)
    unnamed = replace(record.sides[0], manager="Former manager"), record.sides[1]
    assert record_of(Match.objects.get(pk=over.pk)) == replace(record, sides=unnamed)


def test_editing_or_deleting_players_and_clubs_changes_no_match_that_has_begun(ann, bob):
    match = make_match(ann, bob, until=both_call)
    before = read(match).view(None)
    Player.objects.update(name="Changed", pace=1)
    Club.objects.all().delete()
    after = read(match).view(None)
    assert (after.state, after.seats[0].club_name) == (before.state, before.seats[0].club_name)
    verification.verify(record_of(finish(match)))
