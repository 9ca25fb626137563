"""Every page tells a result as the table counts it, and credits it to whoever earned it."""

import pytest
from django.test import Client
from django.urls import reverse
from msgspec.structs import replace

from rugby.clubs.models import Player
from rugby.clubs.ready_made_squads import load_starter_clubs
from rugby.coaching.game_plan import GamePlan
from rugby.coaching.tries import Try
from rugby.competitions import entries, organiser
from rugby.competitions.formats.scores import Score
from rugby.competitions.leagues import organising
from rugby.competitions.models import Fixture, LeagueEntry, Shape
from rugby.competitions.presentation.overview import Overview
from rugby.competitions.running.change_under_lock import lock_competition
from rugby.competitions.tournaments import actions
from rugby.engine.team import Side
from rugby.lobby.models import PlayerCareer
from rugby.lobby.templatetags.lobby import sides
from rugby.matches.models import Ending, Match, Occasion, Seat
from rugby.matches.play import commands
from rugby.tv import scores
from tests.competitions.evenings import decide, fresh, kick_off, next_fixture, run_out_the_wait, started
from tests.competitions.seasons import due, managers_of, meet, settle_until, started_league
from tests.lobby.helpers import words
from tests.matches.helpers import finish, make_match
from tests.support.tasks import run_tasks


def profile(manager):
    client = Client()
    client.force_login(manager)
    return words(client.get(reverse("own_matches"), follow=True))


def test_a_conceded_match_shows_the_tables_score_everywhere(four, ann, client):
    tournament = started(four, is_public=True)
    decide(fixture := kick_off(tournament, ann), Side.AWAY)
    match = Match.objects.get(pk=fixture.match_id)
    assert fresh(fixture).score.points == scores.result_row(match).score == (0, 21)
    for path in (match.get_absolute_url(), f"/tv/matches/{match.pk}/"):
        page = client.get(path)
        assert "<b>0</b><span>–</span><b>21</b>" in page.text
        assert "It counts as a walkover, 0–21. The score on the pitch was 0–0." in words(page)
    assert sides(match) == [(match.home, 0), (match.away, 21)]
    assert client.get(f"/matches/{match.pk}/record.json").json()["score"] == [0, 0]


@pytest.mark.parametrize(
    ("points", "occasion", "ending", "counted"),
    [
        ((5, 12), Occasion.LEAGUE, Ending.CONCEDED, (21, 0)),
        ((33, 5), Occasion.SERIES, Ending.CONCEDED, (33, 5)),
        ((5, 12), Occasion.TOURNAMENT, Ending.FULL_TIME, (21, 0)),  # The visitors ran out of players.
        ((12, 5), Occasion.TOURNAMENT, Ending.FULL_TIME, (12, 5)),
        ((5, 12), Occasion.FRIENDLY, Ending.CONCEDED, (5, 12)),
    ],
)
def test_only_a_competition_awards_a_walkover(points, occasion, ending, counted):
    match = Match(
        home_score=points[0], away_score=points[1], occasion=occasion, ending=ending, winner=Side.HOME
    )
    assert match.counted_score == counted


@pytest.mark.parametrize("goes", ["leaves", "is removed", "is deleted"])
def test_a_replacement_who_goes_forfeits_no_match_of_the_previous_manager(four, ann, eve, goes, committed):
    league = started_league(four)
    fixture = meet(next(each for each in due(league) if ann not in managers_of(each)))
    entries.ask_for_a_place(league.pk, eve)
    organising.replace_manager(league.pk, ann, fixture.home.manager_id, eve.pk)
    with committed():
        if goes == "leaves":
            entries.leave(league.pk, eve)
        elif goes == "is removed":
            organiser.remove(league.pk, ann, eve.pk)
        else:
            eve.delete()
    assert fresh(fixture).home.manager_name == ""
    assert not fresh(fixture).match.over


def test_a_manager_who_missed_a_whole_match_is_not_waited_for_again(four, ann):
    tournament = started(four)
    actions.say_ready(tournament.pk, ann)
    run_out_the_wait(tournament)
    for fixture in tournament.fixtures.filter(stage=Fixture.Stage.LIVE):
        decide(fixture, Side.HOME)
    others = tournament.fixtures.filter(round=2).exclude(pk=next_fixture(tournament, ann).pk).get()
    assert (others.stage, next_fixture(tournament, ann).stage) == (Fixture.Stage.LIVE, Fixture.Stage.TO_COME)
    second = actions.say_ready(tournament.pk, ann)
    assert [seat.manager for seat in second.match.seats.filter(stand_in=False)] == [ann]

    # Whoever takes their side back is waited for in the next round.
    returner = others.home.manager
    commands.perform(others.match_id, returner.pk, commands.TakeBack())
    for fixture in (others, second):
        decide(fixture, Side.HOME)
    actions.say_ready(tournament.pk, ann)
    assert next_fixture(tournament, returner).stage == Fixture.Stage.TO_COME


def test_a_champion_who_never_made_a_call_gets_no_trophy(four, ann, client):
    tournament = started(four, shape=Shape.KNOCK_OUT)
    while not fresh(tournament).over:
        run_out_the_wait(tournament)
        for fixture in tournament.fixtures.filter(stage=Fixture.Stage.LIVE):
            decide(fixture, Side.AWAY if fixture.away.manager == ann else Side.HOME)
    assert tournament.entrants.get(place=1).manager == ann
    assert "Trophies" not in profile(ann)
    assert "The computer stood in for Ann" in words(client.get(tournament.get_absolute_url()))
    assert "standing in for Ann" in words(client.get(f"{tournament.get_absolute_url()}tv/"))
    Seat.objects.filter(pk=ann.seats.first().pk).update(has_called=True)
    assert "Trophies Friday Sevens" in profile(ann)


def test_a_league_can_be_won_by_a_game_plan_alone(four):
    champion = settle_until(started_league(four)).entrants.get(place=1)
    entry = LeagueEntry.of(champion)
    entry.save()
    assert "Trophies" not in profile(champion.manager)
    entry.plan = GamePlan()
    entry.save()
    assert "Trophies Winter League" in profile(champion.manager)


def test_team_mates_with_one_name_are_two_scorers(four):
    tournament = started(four)
    with lock_competition(tournament.pk) as locked:
        fixture = locked.ready()[0]
        club = fixture.home
        players = [
            replace(player, name="Huw Pell") if at in (0, 2) else player
            for at, player in enumerate(club.squad.players)
        ]
        club.copy_squad(replace(club.squad, players=tuple(players)), club.colour, club.trim)
        tries = [Try(Side.HOME, at, "Huw Pell", 1, 10, players[at].number) for at in (0, 2, 2)]
        fixture.set_result(Score((15, 0), (3, 0)), tries)
    shown = [(scorer.name, scorer.tries) for scorer in Overview(fresh(tournament)).top_scorers]
    assert shown == [(f"Huw Pell (no. {players[2].number})", 2), (f"Huw Pell (no. {players[0].number})", 1)]


@pytest.mark.parametrize(("size", "in_the_cup"), [(8, 4), (12, 8), (24, 16)])
def test_the_tables_mark_exactly_the_clubs_that_go_on_to_the_cup(ann, size, in_the_cup):
    tournament = started([ann], size=size)
    for at, fixture in enumerate(tournament.fixtures.filter(round__lte=3)):
        fixture.set_result(Score((at * 7 % 40, 12), (1, 1)), [])
        fixture.save()
    overview = Overview(fresh(tournament))
    marked = {each.row.club for table in overview.tables for each in table.standings if each.goes_on}
    cup = [tie for tie in overview.format.ties if tie.for_place == 1 and tie.places_open == in_the_cup]
    assert marked == {club for tie in cup for club in overview.progress.sides[tie.key]}
    assert len(marked) == in_the_cup


def test_a_matchs_page_and_the_careers_tell_namesakes_apart(ann, bo, client):
    load_starter_clubs()
    Player.objects.update(name="Huw Pell")
    match = finish(make_match(ann, bo))
    run_tasks()
    page, tally = words(client.get(match.get_absolute_url())), match.tally
    assert tally.scores
    for score in tally.scores:
        assert f"Huw Pell (no. {match.state.athlete(score.player).player.number})" in page
    for seat, team in zip(match.seats.all(), match.state.teams, strict=True):
        careers = dict(PlayerCareer.objects.values_list("pk", "tries"))
        tries = [tally.player(athlete.id).tries for athlete in team.athletes]
        assert [careers.get(player_id, 0) for player_id in seat.player_ids] == tries
