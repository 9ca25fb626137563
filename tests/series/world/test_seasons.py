import json
from io import StringIO
from random import Random
from statistics import fmean

import msgspec
import pytest
from django.core.management import CommandError, call_command
from msgspec.structs import replace

from rugby.coaching import replayable_match
from rugby.engine.squad import Attributes, Pronoun
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.engine.womens_clubs import WOMENS_CLUBS
from rugby.series.words import changes as words
from rugby.series.words import labels
from rugby.series.world import assistant, numbers, seasons, selection, table
from rugby.series.world.board import Reason
from rugby.series.world.changes import ChangeKind
from rugby.series.world.club import Division, World
from rugby.series.world.creation import FIRST_CLUB, create_world
from rugby.series.world.player import ABILITIES
from rugby.series.world.styles import Style, style_of
from rugby.series.world.venues import venues
from tests.series.worlds import a_club, a_world, edited, placed


def test_a_new_world_has_two_divisions_with_every_style_and_the_lower_is_weaker():
    world = create_world("another", Pronoun.SHE)
    assert world == create_world("another", Pronoun.SHE) != create_world("a third", Pronoun.SHE)
    assert len({club.name for club in world.clubs}) == len({(c.colour, c.trim) for c in world.clubs}) == 24
    upper, lower = (world.division(division) for division in Division)
    assert {club.style for club in upper} == {club.style for club in lower} == set(Style)
    assert min(map(table.strength, upper)) > fmean(map(table.strength, lower))
    assert {player.profile.pronoun for club in world.clubs for player in club.players} == {Pronoun.SHE}
    assert all(club.wages <= club.budget for club in world.clubs)


def test_the_managers_club_is_a_copy_in_the_second_division():
    club = a_club()
    assert tuple(player.profile for player in club.players[:12]) == STARTER_CLUBS[0].squad.players
    assert (club.name, club.division, len(club.players)) == ("Saltmarsh Herons", Division.SECOND, 16)
    assert [style_of(model.squad.players) for model in WOMENS_CLUBS] == list(Style)


def test_a_club_of_seven_stars_is_filled_up_and_fits_the_budget():
    model = STARTER_CLUBS[0]
    stars = tuple(replace(each, attributes=Attributes(*[20] * 8)) for each in model.squad.players[:7])
    club = create_world(
        "stars", Pronoun.HE, [replace(model, squad=replace(model.squad, players=stars))]
    ).clubs[-1]
    assert len(selection.team_sheet(club).ids) == 12
    assert club.wages <= club.budget


def test_the_table_goes_by_points_then_best_places_then_the_latest():
    records = [(12, 1), (4, 4), (3, 5), (5, 3), (2, 2)]
    clubs = [replace(a_club(), places=places) for places in records]
    rows = [(club.places, club.points) for club in table.standings(clubs)]
    assert rows == [((2, 2), 36), ((5, 3), 28), ((3, 5), 28), ((4, 4), 28), ((12, 1), 21)]


def test_two_go_up_and_two_go_down_and_results_move_the_budget_a_little():
    world, _ = seasons.end_season(placed(a_world()), Random(1))
    assert [club.id for club in table.standings(world.division(Division.FIRST))] == [*range(10), 12, 13]
    assert [club.id for club in table.standings(world.division(Division.SECOND))][:3] == [10, 11, 14]
    assert world.clubs[0].budget == 930 + 23 * 3 + 50 + 20 + 5  # with ten points more of confidence
    assert world.clubs[-1].budget == 930 - 8 - 8 * (12 - a_club().target)  # with fifteen points less


def test_the_strongest_are_asked_for_most():
    def targets(division):
        first = a_world().division(division)[0]
        clubs = [
            first.with_players(player.moved("footwork", by) for player in first.players)
            for by in range(5, -6, -1)
        ]
        return list(dict.fromkeys(labels.target(table.with_target(club, clubs)) for club in clubs))

    assert targets(Division.FIRST) == [
        "Win the title",
        "Finish in the top 4",
        "Finish in the top 8",
        "Stay up",
    ]
    assert targets(Division.SECOND) == ["Win promotion", "Finish in the top 6", "Finish in the top 9"]


def test_a_manager_who_signs_nobody_loses_the_unsigned_and_is_given_youngsters():
    world = placed(a_world().with_club(edited(a_club(), *range(16), seasons_left=1)))
    world, _ = seasons.end_season(world, Random(1), {FIRST_CLUB})
    assert (len(world.clubs[-1].players), world.clubs[-1].contracted) == (17, [])
    world, _ = seasons.start_season(world, Random(1), managed={FIRST_CLUB})
    assert [(player.age <= 20, player.wage) for player in world.clubs[-1].players] == [(True, 20)] * 14
    assert (world.clubs[-1].board.reasons, world.clubs[-1].target) == ((Reason.RUN_DOWN,), 6)


def assert_all_recorded(before, after, changes):
    recorded = {(change.player, change.what, change.subject) for change in changes}
    mentioned = {change.player for change in changes}
    old, new = ({player.id: player for player in club.players} for club in (before, after))
    assert old.keys() ^ new.keys() <= mentioned
    for each in old.keys() & new.keys():
        moved = [name for name in ABILITIES if old[each].rating(name) != new[each].rating(name)]
        assert {(each, ChangeKind.ATTRIBUTE, name) for name in moved} <= recorded
        skills = set(old[each].profile.skills) ^ set(new[each].profile.skills)
        assert {(each, ChangeKind.SKILL, skill) for skill in skills} <= recorded
    assert all(line.what and line.cause for line in map(words.line, changes))


def test_over_the_years_every_club_stays_whole_and_every_change_is_recorded():
    world, rng = a_world(), Random(1)
    for season in range(1, 9):
        assert world.season == season
        for before in world.clubs:
            club, changes = assistant.prepare(before, rng)
            assert_all_recorded(before, club, changes)
            assert len(selection.team_sheet(club).ids) == 12
            world = world.with_club(club)
        world = placed(world, rng)
        for step in (seasons.end_season, seasons.start_season):
            before, (world, news) = world, step(world, rng)
            for old, club in zip(before.clubs, world.clubs, strict=True):
                assert_all_recorded(old, club, news[club.id])
                assert len({player.profile.number for player in club.players}) == len(club.players) <= 18
        everyone = [player.id for player in world.free] + [
            player.id for club in world.clubs for player in club.players
        ]
        assert len(set(everyone)) == len(everyone) < 500
        assert max(everyone) < world.next_id
        assert all(len(club.players) == len(club.contracted) >= 14 for club in world.clubs)
        assert [len(world.division(division)) for division in Division] == [12, 12]
    assert [club.style for club in world.clubs] == [club.style for club in a_world().clubs]
    assert msgspec.json.decode(msgspec.json.encode(world), type=World) == world


def test_a_season_visits_six_venues_and_always_ends_at_the_same_one():
    first, second = venues("seed", 1), venues("seed", 2)
    assert len(set(first)) == 6
    assert first != second
    assert first[-1] == second[-1]


@pytest.mark.slow
def test_simulate_series_prints_the_same_season_as_json_and_as_tables(monkeypatch):
    monkeypatch.setattr(numbers, "TOURNAMENTS", 1)
    matches, simulate = {}, replayable_match.simulate

    def played_once(home, away, coaches, seed, **terms):
        """The second run costs nothing, so long as it asks for the same matches."""
        if (home, away, seed) not in matches:
            matches[home, away, seed] = simulate(home, away, coaches, seed, **terms)
        return matches[home, away, seed]

    monkeypatch.setattr(replayable_match, "simulate", played_once)

    def run(*arguments):
        call_command(
            "simulate_series", "--seasons", "1", "--seed", "4", *arguments, stdout=(out := StringIO())
        )
        return out.getvalue()

    season, text = json.loads(run("--json")), run()
    assert list(season) == ["season", "champion", "mean_attribute", "mean_age", "smallest_squad"]
    assert (season["season"], season["smallest_squad"]) == (1, 16)
    assert f"{season['champion']} win season 1.\nMean attribute {season['mean_attribute']}" in text
    assert "Season 1, second division" in text
    assert len(matches) == 2 * 34


def test_simulate_series_refuses_a_bad_number():
    with pytest.raises(CommandError, match="--seasons must be a whole number from 1 to 1000, not '0'"):
        call_command("simulate_series", "--seasons", "0")
