"""`rugby rules`, and `simulate` with `--set` and `--plays`."""

import json
import re
from io import StringIO
from math import sqrt
from random import Random

import pytest
from django.core.management import CommandError, call_command

from rugby.coaching import simulation
from rugby.coaching.calibration.realism import FIGURES, HOME_SHARE
from rugby.coaching.calibration.significance import Comparison
from rugby.coaching.play_counts import Play, PlayCounts
from rugby.coaching.simulation import Fixture, play_match
from rugby.engine.calls import Kind
from rugby.engine.rules import laws
from rugby.engine.rules.changes import numbers_of
from rugby.engine.rules.edition import Length
from rugby.engine.rules.editions import EDITIONS, LATEST
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.rulebook.management.rule_changes import read_changes
from tests.rulebook.test_commands import QUICK, run

pytestmark = pytest.mark.django_db

SQUAD = STARTER_CLUBS[0].squad
SHORT = f"simulate --length short {QUICK}"


@pytest.fixture(autouse=True)
def wide(monkeypatch):
    monkeypatch.setenv("COLUMNS", "120")


def row(table, name):
    """The cells after a row's name."""
    return re.search(rf"^ +{re.escape(name)}  +(.*)", table, re.MULTILINE)[1].split()


@pytest.fixture(scope="module")
def results():
    return [
        play_match(Fixture(SQUAD, SQUAD, str(seed), "random", "players", counts_plays=True))
        for seed in range(100)
    ]


@pytest.mark.parametrize(("edition", "length"), EDITIONS)
def test_every_listed_number_has_a_sentence_and_is_accepted_as_it_is_listed(edition, length):
    rules, printed = EDITIONS[edition, length], run(f"rules --edition {edition} --length {length}")
    listed = re.findall(r"^(\S+) = (\S+)  \(.*\)$", printed, re.MULTILINE)
    changes = read_changes(rules, map("=".join, listed))
    assert dict(changes) == {name: number.value for name, number in numbers_of(rules).items()}
    for paragraph in printed.split("\n\n")[1:]:
        assert re.search(r"\)\n    [A-Z].{20,}\.\s*\Z", paragraph, re.DOTALL)


def test_setting_every_number_to_its_own_value_plays_the_same_matches():
    settings = [f"--set={name}={number.value}" for name, number in numbers_of(LATEST).items()]
    line, note = "simulate --matches 1 --json", StringIO()
    out = StringIO()
    call_command(*line.split(), *settings, stdout=out, stderr=note)
    assert out.getvalue() == run(line)
    assert "fitted to the unchanged rules" in note.getvalue()


def test_rules_can_list_just_some_numbers():
    assert re.findall(r"^\S+ = \S+", run("rules Yellow"), re.MULTILINE) == ["yellow_percent = 5"]
    assert "half_seconds = 180 " in run("rules half --length short")


def test_a_change_is_shown_beside_the_unchanged_rules_and_marked_if_it_is_beyond_chance():
    line = f"simulate {QUICK} --matches 20"
    table, unchanged = run(line, "--set", "yellow_percent=1", "--set", " Yellow-Percent = 40% "), run(line)
    changed, before, real, mark = row(table, "yellow cards")
    assert (before, real, mark) == (row(unchanged, "yellow cards")[0], "0.34", "*")
    assert float(changed) > 3 * float(before)
    assert "*" not in row(table, "conversions made")
    assert "yellow_percent is 40 in place of 5." in table
    assert "fitted to the unchanged rules" in table
    assert "just as it did before" not in table


def test_it_says_so_when_the_edition_does_not_use_a_number():
    assert "just as it did before" in run(f"{SHORT} --matches 2 --set clear_space=3")


def test_two_runs_of_the_same_rules_show_no_difference_beyond_chance(results):
    comparison = Comparison()
    for pair in zip(results[:50], results[50:], strict=True):
        comparison.add(*pair)
    assert not any(map(comparison.beyond_chance, (HOME_SHARE, *FIGURES)))


@pytest.mark.slow
def test_a_change_reaches_other_processes_and_the_computers_reckoning():
    line = "simulate --length short --matches 5 --json --home-coach computer:master"
    changed = run(f"{line} --set kick_chase_points.hold=100 --set kick_chase_points.drift=100")
    assert changed == run(
        f"{line} --set kick_chase_points.hold=100 --set kick_chase_points.drift=100 --jobs 2"
    )
    after, before = (
        sum(json.loads(one)["home"]["kicks"] for one in text.splitlines()) for text in (changed, run(line))
    )
    assert after > 2 * before


def test_a_chance_of_0_is_never_and_one_of_100_is_always():
    settings = "--set yellow_percent=100 --set red_percent=0 --set forced_off_percent=0"
    sides = [
        json.loads(line)[side]
        for line in run(f"{SHORT} --matches 9 --json {settings}").splitlines()
        for side in ("home", "away")
    ]
    assert all(side["yellow_cards"] == side["penalties_conceded"] and not side["injuries"] for side in sides)
    assert any(side["yellow_cards"] for side in sides)


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ("--set yelow_percent=10", "No number is called 'yelow_percent'. The nearest is yellow_percent"),
        ("--set sin_bin=10", "The nearest is sin_bin_seconds"),
        ("--set seconds=3", "seconds is a table. Choose from: seconds.kick_off, seconds.scrum"),
        ("--set whole_moves=0", "whole_moves is not a number that can be set"),
        ("--set number=1", "number is not a number that can be set"),
        ("--set yellow_percent", "NAME=VALUE"),
        ("--set yellow_percent=", "yellow_percent must be a number from 0 to 100, not ''"),
        ("--set yellow_percent=1,5", "not '1,5'"),
        ("--set seconds.ruck=0", "seconds.ruck must be a whole number from 1 to 120, not '0'"),
        ("--set seconds.ruck=2.5", "seconds.ruck must be a whole number"),
        ("--set yellow_percent=60 --set red_percent=41", "yellow_percent (60) and red_percent (41)"),
        ("--set spill_percent.dropped.forward=70", "spill_percent.dropped.knock_on (36)"),
        (
            "--set kick_off_mix.kick_off_long=0 --set kick_off_mix.kick_off_short=0",
            "kick_off_mix.kick_off_long",
        ),
        ("--set ranges.quick=25", "ranges.quick (25) and ranges.short (22) are the wrong way round"),
        ("--set attack_spacing=45", "attack_spacing (45) and ranges.bomb (42)"),
        ("--plays --json", "leave out --json"),
    ],
)
def test_what_makes_no_sense_is_refused_in_one_line_that_names_it(arguments, says):
    with pytest.raises(CommandError) as refusal:
        run(f"simulate {arguments}")
    assert says in str(refusal.value)
    assert "\n" not in str(refusal.value)


def test_no_number_takes_a_value_beyond_its_limits():
    for name in numbers_of(LATEST):
        for value in ("-1000", "1e9", "nan", "inf", "9" * 400):
            with pytest.raises(CommandError, match=f"^{name} must be "):
                read_changes(LATEST, [f"{name}={value}"])


@pytest.mark.slow
def test_matches_end_with_the_numbers_at_their_limits():
    rng, tried = Random(0), set()
    for seed in range(24):
        rules = EDITIONS[(3, 3, 2)[seed % 3], Length.SHORT]
        limits = {name: rng.choice((one.lowest, one.highest)) for name, one in numbers_of(rules).items()}
        settings = dict(rng.sample(list(limits.items()), 160)) | {"half_seconds": 90}
        ranges = [name for name in limits if name.startswith("ranges.")]
        settings |= dict(zip(ranges, sorted(map(limits.get, ranges)), strict=True))
        while True:
            try:
                changes = read_changes(rules, [f"{name}={value}" for name, value in settings.items()])
                break
            except CommandError as conflict:
                del settings[rng.choice([name for name in settings if name in str(conflict)])]
        coaches = ("computer:master", "random") if seed % 2 else ("buttons", "players")
        fixture = Fixture(
            SQUAD, SQUAD, str(seed), *coaches, False, rules.number, rules.length, changes=changes
        )
        assert play_match(fixture).turns > 0
        tried |= settings.keys()
    assert tried == numbers_of(LATEST).keys()


def test_a_fixed_plan_keeps_to_it_in_a_match_long_enough_to_be_sure_of_the_rivals():
    coaches = "--home-coach always:run --away-coach always:hold"
    line = json.loads(run(f"simulate --matches 1 --json --set half_seconds=2400 {coaches}"))
    assert (line["turns"] > 200, "switch" in line["home"]["calls"]) == (True, False)


def test_a_match_that_would_never_end_is_stopped_and_the_settings_are_named(monkeypatch):
    monkeypatch.setattr(simulation, "MOST_TURNS", 150)
    endless = [
        f"penalty_percent.{play}.{side}" for play in ("restart", "scrum") for side in ("attack", "defence")
    ]
    values = dict.fromkeys(endless, 50) | {"aggression_weight": 0, "not_ten_percent": 0}
    never = (
        "yellow_percent",
        "red_percent",
        "forced_off_percent",
        "penalty_mix.penalty_tap",
        "penalty_mix.penalty_touch",
        "last_minute_seconds",
    )
    settings = [f"--set={name}={value}" for name, value in (values | dict.fromkeys(never, 0)).items()]
    with pytest.raises(
        CommandError, match=r"after 150 turns\. With penalty_percent\.restart\.attack=50 and "
    ):
        run(f"{SHORT} --matches 1", *settings)


def test_a_short_match_gets_every_figure():
    table = run(f"{SHORT} --matches 2")
    assert all(row(table, figure.name) for figure in FIGURES)
    assert (row(table, "points")[1:], row(table, "turns")[-1]) == (["33.3"], "35")


def test_the_plays_agree_with_the_tally(results):
    for result in results:
        endings, sides = result.plays.endings, (result.home, result.away)
        counted = {
            "restarts": endings[Play.KICK_OFF].total(),
            "scrums": endings[Play.SCRUM].total(),
            "lineouts": endings[Play.LINE_OUT].total(),
            "rucks": endings[Play.RUCK].total(),
            "loose_balls": endings[Play.LOOSE_BALL].total(),
            "passes": endings[Play.PASS].total(),
            "passes_completed": endings[Play.PASS]["complete"],
            "runs_stopped": endings[Play.RUN]["tackled by the marker"],
            "kicks": endings[Play.KICKING].total() - endings[Play.KICKING]["drop goal"],
            "conversions": endings[Play.GOAL_KICKING]["conversion scored"],
            "penalties_conceded": sum(each["penalty"] for each in endings.values()),
        }
        assert counted == {name: sum(getattr(side, name) for side in sides) for name in counted}
        assert endings[Play.TACKLE]["ruck"] == counted["rucks"]


def test_the_contests_come_out_at_the_specifications_odds(results):
    counts = PlayCounts()
    for result in results:
        counts.add(result.plays)
    stated = {Kind.KICK_OFF_LONG: laws.LONG_KICK_OFF, Kind.KICK_OFF_SHORT: laws.SHORT_KICK_OFF}
    for contest, odds in (stated | dict.fromkeys((Play.SCRUM, Play.LINE_OUT), laws.SET_PIECE)).items():
        tried, won = (sum(each[contest, quality] for quality in odds) for each in (counts.tried, counts.won))
        expected = sum(counts.tried[contest, quality] * percent / 100 for quality, percent in odds.items())
        assert tried > 150
        assert abs(won - expected) < 3 * sqrt(tried) / 2


def test_plays_prints_all_twelve_and_the_stated_odds():
    table = run(f"{SHORT} --matches 4 --plays --set not_ten_percent=100")
    assert len([row(table, play) for play in Play]) == 12
    assert row(table, "Scrum")[0] == row(table, "scrums")[0]
    assert row(table, "The Chaser reaches a short kick-off first")[-1] == "45%"
    assert row(table, "quick")[-1] == "44%"
