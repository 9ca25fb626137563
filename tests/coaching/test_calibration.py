"""The findings that `rugby calibrate` keeps in the docs are current, and miss only the reported targets."""

import msgspec
import pytest
from msgspec.structs import replace

from rugby.coaching import computer
from rugby.coaching.calibration import balance
from rugby.coaching.calibration.experiments import Measurement, experiments
from rugby.coaching.calibration.fingerprint import fingerprint
from rugby.coaching.simulation import play_match
from rugby.engine.rules.editions import EDITIONS, LATEST
from tests.support.programs import ROOT

MATCHES, SEED = 1000, 0
# `docs/calibration.md` reports these, with their figures.
REPORTED_MISSES = {"hard against random"}
EXPERIMENTS = {experiment.name: experiment for experiment in experiments(MATCHES, SEED)}


@pytest.fixture(scope="module")
def kept():
    return msgspec.json.decode((ROOT / "docs/calibration.json").read_bytes(), type=dict[str, Measurement])


@pytest.mark.slow
@pytest.mark.parametrize("name", EXPERIMENTS)
def test_the_kept_findings_measured_these_rules_and_coaches(name, kept):
    assert kept[name].fingerprint == fingerprint(EXPERIMENTS[name].fixtures), "Stale: calibrate again."


@pytest.fixture(scope="module")
def any_result():
    return play_match(EXPERIMENTS["a short match"].fixtures[0])


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_they_miss_exactly_the_targets_that_are_reported(name, kept, any_result):
    experiment = EXPERIMENTS[name]
    wanted = experiment.findings([any_result] * len(experiment.fixtures))
    assert [(one.name, one.band) for one in kept[name].findings] == [(one.name, one.band) for one in wanted]
    assert [one.name for one in kept[name].findings if not one.met] == [
        one.name for one in wanted if one.name in REPORTED_MISSES
    ]


@pytest.mark.slow
def test_a_small_change_to_the_rules_the_computer_or_a_squad_makes_them_stale(monkeypatch):
    fixtures = EXPERIMENTS["a full match"].fixtures[:4]
    seen = [fingerprint(fixtures)]
    seen.append(
        fingerprint(
            [*fixtures[:3], replace(fixtures[3], home=balance.improved(fixtures[3].home, ("kicking",), 1))]
        )
    )
    with monkeypatch.context() as patch:
        patch.setitem(EDITIONS, (LATEST.number, LATEST.length), replace(LATEST, red_percent=0.11))
        seen.append(fingerprint(fixtures))
    hard = computer.Level.HARD
    monkeypatch.setitem(computer.ABILITIES, hard, replace(computer.ABILITIES[hard], lean=0.99))
    assert len({*seen, fingerprint(fixtures)}) == 4


@pytest.mark.slow
def test_a_number_that_no_match_uses_leaves_them_fresh(monkeypatch):
    fixtures = EXPERIMENTS["a full match"].fixtures[:4]
    before = fingerprint(fixtures)
    unused = replace(LATEST, ordinary={**LATEST.ordinary, "pace": 12})
    monkeypatch.setitem(EDITIONS, (LATEST.number, LATEST.length), unused)
    assert fingerprint(fixtures) == before
