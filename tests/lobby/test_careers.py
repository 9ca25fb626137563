from django.db.models import Sum

from rugby.engine.athlete import Status
from rugby.lobby.models import ClubCareer, PlayerCareer
from tests.lobby.helpers import end, words
from tests.matches.helpers import finish, make_match, read
from tests.support.tasks import run_tasks


def test_careers_are_the_sums_of_their_matches(ann, bo):
    matches = [finish(make_match(ann, bo, seed=digit * 64)) for digit in "123"]
    run_tasks()
    home = matches[0].home.club
    scored, conceded = sum(m.home_score for m in matches), sum(m.away_score for m in matches)
    tries = sum(match.tally.teams[0].tries for match in matches)
    career = ClubCareer.objects.get(club=home)
    assert scored != conceded
    assert (career.played, career.points_for, career.points_against, career.tries) == (
        3,
        scored,
        conceded,
        tries,
    )
    assert career.won == sum(match.home_score > match.away_score for match in matches)
    assert PlayerCareer.objects.filter(player__club=home).aggregate(
        Sum("points"), Sum("tries"), Sum("tackles")
    ) == {
        "points__sum": scored,
        "tries__sum": tries,
        "tackles__sum": sum(match.tally.teams[0].tackles for match in matches),
    }
    assert sum(PlayerCareer.objects.values_list("player_of_the_match", flat=True)) == 3


def test_each_player_gets_his_own_figures_and_only_if_he_took_the_field(ann, bo, client):
    match = finish(make_match(ann, bo, seed="1" * 64))
    run_tasks()
    expected = {
        (team.name, athlete.player.name): (1, match.tally.player(athlete.id).metres)
        for team in read(match).state.teams
        for athlete in team.athletes
        if athlete.status is not Status.BENCH
    }
    careers = PlayerCareer.objects.order_by("-points")
    assert {(c.player.club.name, c.player.name): (c.matches, c.metres) for c in careers} == expected
    best = careers[0]
    assert f"Career Matches 1 Points {best.points} Tries {best.tries}" in words(
        client.get(best.player.get_absolute_url())
    )
    club_page = words(client.get(best.player.club.get_absolute_url()))
    assert "Career Played 1" in club_page
    assert f"{best.player} 1 {best.points} {best.tries} {best.metres} {best.tackles}" in club_page


def test_a_match_ends_although_a_player_and_a_club_have_been_deleted(ann, bo):
    match = make_match(ann, bo, late=True)
    match.home.club.delete()
    match.away.club.players.get(pk=match.away.player_ids[0]).delete()
    assert finish(match).over
    run_tasks()
    assert ClubCareer.objects.get().club_id == match.away.club_id
    assert PlayerCareer.objects.count() >= 6


def test_a_club_that_plays_itself_both_wins_and_loses(ann, bo):
    match = make_match(ann, bo)
    match.seats.update(club=match.home.club, player_ids=match.home.player_ids)
    end(match)
    run_tasks()
    assert ClubCareer.objects.values_list("won", "lost").get() == (1, 1)
    assert list(PlayerCareer.objects.values_list("matches", flat=True)) == [2] * 7
