"""A quick, seeded guard of what `manage.py calibrate` measures at length.

A short run is noisy, so each test asks whether its matches are consistent with the target: the target's
edge may be missed by no more than the run's own sampling error. The full run allows none.
"""

from math import sqrt
from statistics import stdev

import pytest

from rugby.coaching.calibration import balance
from rugby.coaching.calibration.realism import FIGURES, Summary
from rugby.coaching.simulation import play_matches, share_with_ends_swapped

pytestmark = pytest.mark.slow

SEED = 7
REALISM_MATCHES, BATCHES = 240, 10
TRIAL_MATCHES = 48
STANDARD_ERRORS = 2


def summary_of(results):
    summary = Summary()
    for result in results:
        summary.add(result)
    return summary


@pytest.fixture(scope="module")
def equal_matches():
    return list(play_matches(balance.equal_fixtures(REALISM_MATCHES, SEED)))


@pytest.mark.parametrize(
    "figure", [figure for figure in FIGURES if figure.band], ids=lambda figure: figure.name
)
def test_matches_look_like_real_sevens(figure, equal_matches):
    batches = [figure.measure(summary_of(equal_matches[first::BATCHES])) for first in range(BATCHES)]
    error = STANDARD_ERRORS * stdev(batches) / sqrt(BATCHES)
    low, high = figure.band
    assert low - error <= figure.measure(summary_of(equal_matches)) <= high + error


@pytest.mark.parametrize("trial", balance.trials(1000), ids=lambda trial: trial.name)
def test_the_game_is_worth_playing(trial):
    share = 100 * share_with_ends_swapped(play_matches(trial.fixtures(TRIAL_MATCHES, SEED)))
    error = STANDARD_ERRORS * 50 / sqrt(TRIAL_MATCHES)
    assert trial.band[0] - error <= share <= trial.band[1] + error


def test_no_starter_club_runs_away_with_a_round_robin():
    fixtures = balance.round_robin(22, SEED)
    shares = balance.club_shares(fixtures, play_matches(fixtures))
    assert sum(shares.values()) == pytest.approx(6)
    # Level clubs differ by luck alone, which over 22 matches each is this much.
    assert stdev(shares.values()) < 1.5 * 0.5 / sqrt(22)
