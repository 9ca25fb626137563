import pytest

from rugby.coaching import forecasts
from rugby.coaching.win_probability import fitted_weights, win_probability
from rugby.engine.state import Moment
from tests.engine import training_ground as t


def at(period, clock, lead, x=50, **squads):
    state = t.open_play(x, **squads)
    state.period, state.clock = period, clock
    state.teams[0].points, state.teams[1].points = 20 + lead, 20
    return state


def test_a_lead_counts_for_more_as_time_runs_out():
    early, late, safe = (win_probability(at(*when)) for when in ((1, 60, 7), (2, 380, 7), (2, 415, 15)))
    assert 0.6 < early < late < safe
    assert safe > 0.99


def test_so_do_ground_and_a_better_side():
    assert win_probability(at(2, 200, 0, x=90)) > win_probability(at(2, 200, 0, x=10))
    assert (
        win_probability(at(1, 0, 0, home=t.squad(pace=16, strength=16))) > win_probability(at(1, 0, 0)) + 0.1
    )


def test_it_favours_neither_end():
    state = at(2, 100, 5, x=70)
    mirrored = state.copy()
    mirrored.teams, mirrored.attacking = state.teams[::-1], t.AWAY
    assert win_probability(mirrored) == pytest.approx(1 - win_probability(state))


@pytest.mark.parametrize(("lead", "share"), [(1, 1), (0, 0.5), (-1, 0)])
def test_at_full_time_it_is_the_result(lead, share):
    state = at(2, 430, lead)
    state.moment = Moment.FULL_TIME
    assert win_probability(state) == share


def test_deciles_compare_what_was_forecast_with_what_happened():
    samples = [([0.0], 1.0), ([0.0], 0.0), ([0.1], 1.0), ([9.0], 0.5)]
    middle, top = forecasts.deciles(samples, [1.0])
    assert (middle.number, middle.turns, middle.happened) == (5, 3, pytest.approx(2 / 3))
    assert (top.number, top.error) == (9, pytest.approx(0.5, abs=0.001))


def test_fitting_recovers_a_known_weight_and_counts_a_draw_as_half():
    samples = [([1.0], 1.0), ([1.0], 0.5), ([-1.0], 0.0), ([-1.0], 0.5)] * 2000
    assert forecasts.fit(samples) == [pytest.approx(1.0986, abs=0.01)]  # log odds of three to one


@pytest.mark.slow
def test_the_shipped_weights_forecast_fresh_matches():
    """Too few matches for the 5 points of `fit_win_probability --check`; this catches weights gone stale."""
    samples = [
        sample for fixture in forecasts.fixtures(150, "guard") for sample in forecasts.samples_of(fixture)
    ]
    deciles = forecasts.deciles(samples, fitted_weights())
    assert len(deciles) == 10
    assert sum(decile.error * decile.turns for decile in deciles) / len(samples) < forecasts.TOLERANCE
