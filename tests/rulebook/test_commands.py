import json
import os
import subprocess
import sys
from hashlib import sha256
from io import StringIO

import msgspec
import pytest
from django.core.management import CommandError, call_command

from rugby.clubs.models import Club
from rugby.clubs.ready_made_squads import load_starter_clubs
from rugby.coaching.calibration.balance import trials
from rugby.coaching.calibration.master_figures import MASTERS_FIGURES
from rugby.coaching.calibration.realism import FIGURES
from rugby.coaching.values.model import Model, model_for
from rugby.coaching.values.play_endings import Ending
from rugby.engine.calls import Kind
from rugby.engine.rules.edition import Length
from rugby.engine.rules.editions import rules_of

pytestmark = pytest.mark.django_db

QUICK = "--home-coach players --away-coach players"
COUNTS = """points tries conversions penalty_goals drop_goals passes rucks scrums lineouts kicks
    penalties_conceded yellow_cards red_cards injuries"""


def run(line, *more, out=None):
    out = out or StringIO()
    call_command(*line.split(), *more, stdout=out)
    return out.getvalue()


def test_simulate_prints_a_line_of_json_for_each_match():
    lines = [json.loads(line) for line in run("simulate --matches 3 --seed 1 --json").splitlines()]
    assert [list(line) for line in lines] == [["turns", "home", "away"]] * 3
    for side in (line[name] for line in lines for name in ("home", "away")):
        assert list(side) == [*COUNTS.split(), "calls"]
        assert set(side["calls"]) <= set(Kind)
        assert side["points"] == 5 * side["tries"] + 2 * side["conversions"] + 3 * (
            side["penalty_goals"] + side["drop_goals"]
        )


def test_it_counts_each_sides_calls_and_can_add_the_review():
    coaches = "--home-coach always:drift --away-coach mindreader"
    (line,) = map(json.loads, run(f"simulate --matches 1 --json --review {coaches}").splitlines())
    home, away, review = line["home"]["calls"], line["away"]["calls"], line["review"]
    assert {"hold", "blitz", "drift", "drop-back"} & set(home) == {"drift"}
    assert away["switch"] > home["drift"] / 2
    parts = ("start", "home_calls", "away_calls", "guesses", "dice", "ending")
    assert sum(review[part] for part in parts) == review["result"]
    assert (review["guesses"] < 0, len(review["turns"])) == (True, line["turns"])


@pytest.mark.slow
def test_the_same_seed_gives_the_same_lines_in_any_process_with_or_without_a_database(tmp_path):
    line = "simulate --matches 9 --json --seed"
    environment = {**os.environ, "RUGBY_DATA_DIR": str(tmp_path), "DJANGO_SETTINGS_MODULE": "rugby.settings"}
    elsewhere = subprocess.run(
        [sys.executable, "manage.py", *line.split(), "4", "--jobs", "2"],
        env=environment,
        capture_output=True,
        text=True,
    )
    load_starter_clubs()
    assert (elsewhere.stdout, elsewhere.stderr) == (run(line, "4"), "")
    assert elsewhere.stdout != run(line, "5")


def test_simulate_plays_a_stored_club_as_it_is_today_and_shows_its_name_as_text(monkeypatch):
    monkeypatch.setenv("COLUMNS", "120")
    load_starter_clubs()
    club = Club.objects.starters().last()
    club.name = "[bold]Giants"
    club.save()
    club.players.update(pace=20, footwork=20, strength=20, passing=20, handling=20)
    Club.objects.starters().first().players.update(pace=5, footwork=5, strength=5, passing=5, handling=5)
    table = run(f"simulate --matches 8 {QUICK} --away", "[BOLD]giants")
    assert next(row for row in table.splitlines() if "[bold]Giants" in row).split()[2:5] == ["8", "0", "0"]
    assert all(figure.name in table for figure in FIGURES)
    assert "33.3" in table


def test_odds_are_exact_fractions():
    table = json.loads(run("odds --json"))
    assert [ends["complete"] for ends in table.values()] == ["4/9", "1/3", "2/9", "1/9"]
    assert (table["quick"]["intercepted"], table["quick"]["fumbled"]) == ("0", "1/6")
    assert "44.4%" in run("odds")


def test_odds_take_grades_skills_zones_and_an_interceptor():
    players = "--thrower-grade 4 --thrower-zones 1 --catcher-skills catch"
    players += " --interceptor-grade 5 --interceptor-zones 1"
    table = json.loads(run(f"odds --json {players} --thrower-skills", "Pass, Strong Arm"))
    # Not intercepted 2/3, thrown on 3+ with a re-roll 8/9, caught on 3+ with a re-roll 8/9.
    assert (table["short"]["complete"], table["short"]["intercepted"]) == ("128/243", "1/3")


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("simulate --home Nobody", "Choose from: Saltmarsh Herons, Ironhill Forge"),
        ("simulate --away-coach clever", "Choose from: computer, "),
        ("simulate --matches 0", "from 1 to 1000000, not '0'"),
        ("simulate --matches many", "from 1 to 1000000, not 'many'"),
        ("simulate --jobs -1", "from 1 to 64"),
        ("simulate --seed 1.5", "--seed must be a whole number"),
        ("odds --thrower-grade 7", "from 1 to 6"),
        ("odds --catcher-zones -1", "from 0 to 7"),
        ("odds --catcher-skills catch,teleport", "can't be 'teleport'. Choose from: pass, accurate"),
        ("odds --interceptor-skills catch", "needs --interceptor-grade"),
        ("simulate --length long", "Choose from: full, short"),
        ("simulate --length short --edition 1", "no short match in edition 1"),
        ("fit_values --into nowhere", "must be a folder"),
        ("calibrate --only luck", "Choose from: realism, reading, balance, clubs"),
        ("simulate --review", "--json"),
    ],
)
def test_a_bad_option_gets_one_line_that_says_what_is_valid(line, says):
    with pytest.raises(CommandError) as refusal:
        run(line)
    assert says in str(refusal.value)
    assert "\n" not in str(refusal.value)


def test_a_club_that_cannot_field_a_side_is_told_so():
    Club.objects.create(name="Empty")
    with pytest.raises(CommandError, match="Empty"):
        run("simulate --home empty")


@pytest.mark.slow
def test_calibrate_prints_each_figure_beside_its_target_and_fails_on_a_miss(monkeypatch):
    monkeypatch.setenv("COLUMNS", "120")
    out = StringIO()
    for part in ("realism", "reading", "balance"):
        with pytest.raises(CommandError, match="Missed: "):  # two matches prove nothing
            run(f"calibrate --matches 2 --jobs 1 --only {part}", out=out)
    assert all(row.name in out.getvalue() for row in (*FIGURES, *MASTERS_FIGURES, *trials(2)))
    assert "under 30%" in out.getvalue()


@pytest.mark.slow
def test_calibrate_keeps_its_findings_and_reruns_only_the_stale(tmp_path):
    file = tmp_path / "kept.json"

    def turns():
        with pytest.raises(CommandError, match="Missed: "):
            run("calibrate --matches 2 --jobs 1 --only realism --keep", str(file))
        return [one["findings"][-1]["value"] for one in json.loads(file.read_text()).values()]

    _, short = turns()
    kept = json.loads(file.read_text())
    for one in kept.values():
        one["findings"][-1]["value"] = 1
    kept["a short match"]["fingerprint"] = "of other rules"
    file.write_text(json.dumps(kept))
    assert turns() == [1, short]


@pytest.mark.slow
def test_fitting_finds_that_a_line_break_is_worth_more_than_a_tackle(tmp_path):
    run("fit_values --matches 40 --jobs 1 --length short --into", str(tmp_path))
    model = msgspec.json.decode((tmp_path / "edition_3_short.json").read_bytes(), type=Model)
    on_halfway = model.endings["always"][::2]
    assert on_halfway[Ending.LINE_BREAK] > on_halfway[Ending.TACKLED] + 0.1


def test_fitting_can_keep_the_endings(tmp_path):
    run("fit_values --matches 6 --jobs 1 --length short --keep-endings --into", str(tmp_path))
    fitted = msgspec.json.decode((tmp_path / "edition_3_short.json").read_bytes(), type=Model)
    in_use = model_for(rules_of(3, Length.SHORT))
    assert (fitted.endings == in_use.endings, fitted.calls == in_use.calls) == (True, False)


def test_checking_the_values_fails_if_a_decile_is_out():
    with pytest.raises(CommandError, match="more than 3 points out"):  # as it must be on four matches
        run("fit_values --matches 4 --jobs 1 --check")


def test_the_first_edition_plays_a_seed_as_the_first_release_did():
    lines = run("simulate --matches 20 --seed 5 --edition 1 --home-coach random --away-coach players --json")
    matches = [json.loads(line) for line in lines.splitlines()]
    for match in matches:
        del match["home"]["calls"], match["away"]["calls"]  # which the first release didn't count
    lines = "".join(f"{json.dumps(match)}\n" for match in matches)
    assert sha256(lines.encode()).hexdigest()[:16] == "385eebb47cbe6f3f"
