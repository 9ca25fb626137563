import pytest
from pytest_django.asserts import assertContains

from rugby.clubs.line_up import CannotFieldError, team_sheet
from rugby.clubs.models import Club, Player
from rugby.engine.selection import Job
from tests.clubs.helpers import ROSTER, load


def numbers(club):
    return [player.number for player in team_sheet(Club.objects.get(pk=club.pk)).squad.players]


def pick(client, club, shirts, **jobs):
    ids = dict(club.players.values_list("number", "pk"))
    places = {f"place_{place}": ids.get(shirt, shirt) for place, shirt in enumerate(shirts)}
    return client.post(f"/clubs/{club.pk}/line-up/", {"kicker": 4, "chaser": 1, "sweeper": 6} | places | jobs)


def test_the_line_up_is_remembered(as_owner, club):
    pick(as_owner, club, [8, 2, 3, 4, 5, 6, 12, "", 7, 1], kicker=0, chaser=6, sweeper=6)
    club.refresh_from_db()
    sheet = team_sheet(club)
    assert numbers(club) == [8, 2, 3, 4, 5, 6, 12, 7, 1]
    assert (sheet.squad.kicker, sheet.squad.chaser, sheet.squad.sweeper) == (0, 6, 6)
    assert [Player.objects.get(pk=pk).name for pk in sheet.player_ids] == [
        p.name for p in sheet.squad.players
    ]


@pytest.mark.parametrize(
    ("shirts", "jobs", "message"),
    [
        ([1, 2, 3, 4, 5, 6, 7, 7], {}, "is picked more than once"),
        ([1, 2, 3, 4, 5, 6, ""], {}, "Wing: pick a player."),
        ([1, 2, 3, 4, 5, 6, 10_000], {}, "Wing: that player has left the club."),
        ([1, 2, 3, 4, 5, 6, 7, 8], {"kicker": 7}, "Kicker: give the job to one of the seven."),
    ],
)
def test_a_refused_line_up_changes_nothing(as_owner, club, shirts, jobs, message):
    assertContains(pick(as_owner, club, shirts, **jobs), message)
    assert numbers(club) == list(range(1, 13))


def test_pick_for_me_puts_each_where_he_is_best(as_owner, club):
    load(ROSTER, club, replace=True)
    pick(as_owner, club, [7, 6, 5, 4, 3, 2, 1], kicker=0)
    as_owner.post(f"/clubs/{club.pk}/line-up/pick/")
    club.refresh_from_db()
    assert numbers(club) == [1, 2, 3, 4, 5, 6, 7]
    holders = {job: Player.objects.get(pk=pk).number for job, pk in team_sheet(club).jobs.items()}
    assert holders == {Job.KICKER: 5, Job.CHASER: 2, Job.SWEEPER: 7}


def test_the_best_fit_takes_the_place_and_job_of_one_who_leaves(club):
    sweeper = team_sheet(club).jobs[Job.SWEEPER]
    club.players.filter(number=7).delete()
    assert numbers(club) == [1, 2, 3, 4, 5, 6, 12, 8, 9, 10, 11]
    assert team_sheet(club).jobs[Job.SWEEPER] != sweeper


def test_a_newcomer_takes_a_free_place_on_the_bench_and_one_left_out_does_not(as_owner, club):
    pick(as_owner, club, range(1, 9))
    load("number,name\n20,New Man\n", club)
    assert numbers(club) == [*range(1, 9), 20]


def test_no_two_wear_one_number_in_a_match(club):
    club.players.filter(number__in=[2, 3]).update(number=1)
    assert numbers(club) == list(range(1, 13))


def test_a_club_that_cannot_field_a_side_is_told_what_it_lacks(as_owner, club):
    club.players.filter(number__gt=5).delete()
    with pytest.raises(CannotFieldError, match="needs 2 more players to make 7"):
        team_sheet(club)
    assertContains(as_owner.get(f"/clubs/{club.pk}/line-up/", follow=True), "needs 2 more players")
    assertContains(as_owner.post(f"/clubs/{club.pk}/line-up/pick/", follow=True), "needs 2 more players")


def test_pick_for_me_keeps_a_club_within_the_cap(as_owner, club):
    stars = "".join(f"Star {number},wing,20,20,20\n" for number in range(3))
    load(f"name,position,pace,footwork,strength\n{stars}", club)
    club.players.filter(number=7).update(pace=3, footwork=3)
    assert team_sheet(club).within_cap
    weak = club.players.get(number=7)
    as_owner.post(f"/clubs/{club.pk}/line-up/pick/")
    club.refresh_from_db()
    sheet = team_sheet(club)
    assert sheet.within_cap
    assert weak.pk not in sheet.player_ids[:7]
