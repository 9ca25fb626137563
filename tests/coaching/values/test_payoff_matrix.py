import pytest

from rugby.coaching.values import checking
from rugby.coaching.values.payoff_matrix import PayoffMatrix, win_probability
from rugby.coaching.values.play_endings import Ending
from rugby.engine.calls import Kind
from rugby.engine.dice import CheckableDice
from rugby.engine.odds import call_odds
from rugby.engine.rules.edition import Length
from rugby.engine.rules.editions import EDITIONS
from rugby.engine.state import Moment
from tests.engine import training_ground as t
from tests.engine.any_match import Mayhem, any_match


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

    def other(athlete_id):
        return (athlete_id + t.THEIR) % (2 * t.THEIR)

    mirrored.teams, mirrored.attacking = mirrored.teams[::-1], t.AWAY
    mirrored.carrier, mirrored.sweeper = other(state.carrier), other(state.sweeper)
    for athlete in (athlete for team in mirrored.teams for athlete in team.athletes):
        athlete.id = other(athlete.id)
    assert win_probability(mirrored) == pytest.approx(1 - win_probability(state))


@pytest.mark.parametrize(("lead", "share"), [(1, 1), (0, 0.5), (-1, 0)])
def test_at_full_time_it_is_the_result(lead, share):
    state = at(2, 430, lead)
    state.moment = Moment.FULL_TIME
    assert win_probability(state) == share


def test_its_chances_are_the_engines_however_fierce_the_tackler():
    matrix = PayoffMatrix(t.open_play(space=4, away=t.squad(aggression=19)))
    for call, row in zip(matrix.calls[:3], matrix.forecasts, strict=False):
        for reply, forecast in zip(matrix.replies, row, strict=True):
            (breaks,) = (chance for ending, chance, _ in forecast if ending.name.startswith("LINE_BREAK"))
            assert breaks == pytest.approx(float(call_odds(matrix.state, call, reply).chance))


@pytest.mark.parametrize("rules", EDITIONS.values(), ids=[f"{n} {length}" for n, length in EDITIONS])
def test_every_forecast_adds_up_to_one_and_every_value_is_a_share(rules):
    matches = (any_match(seed, Mayhem if seed else CheckableDice, rules) for seed in range(10))
    for state, *_ in (turn for match in matches for turn in match):
        assert 0 < win_probability(state) < 1
        for forecast in (cell for row in PayoffMatrix.of(state).forecasts for cell in row):
            assert min(chance for _, chance, _ in forecast) > -1e-9
            assert sum(p for ending, p, _ in forecast if ending < Ending.RECEIVERS_OPENING) == pytest.approx(
                1
            )


def test_deciles_and_biases_compare_what_was_forecast_with_what_happened():
    turns = [(0.5, 1.0, 0.1), (0.5, 0.0, -0.1), (0.56, 1.0, 0.3), (0.99, 0.5, 0.1)]
    samples = [checking.Sample((Kind.PASS,), *turn) for turn in turns]
    (middle, top), (bias,) = checking.deciles(samples), checking.biases(samples)
    assert (middle.number, middle.turns, middle.happened) == (5, 3, pytest.approx(2 / 3))
    assert (top.number, top.points_out) == (9, pytest.approx(49))
    assert (bias.kind, bias.mean, bias.standard_error) == (
        Kind.PASS,
        pytest.approx(0.1),
        pytest.approx(0.0816, abs=1e-4),
    )


@pytest.mark.slow
@pytest.mark.parametrize("rules", EDITIONS.values(), ids=[f"{n} {length}" for n, length in EDITIONS])
def test_the_shipped_values_do_not_blame_the_dice_for_a_bias(rules):
    """`fit_values --check` does this at length. These few matches catch values gone stale."""
    fixtures = checking.fixtures(rules, 40 if rules.length is Length.FULL else 80, "guard")
    samples = [one for fixture in fixtures for one in checking.samples_of(fixture)]
    biases = checking.biases(samples)
    assert len(biases) > 10
    assert [bias for bias in biases if abs(bias.mean) > 3.5 * bias.standard_error] == []
