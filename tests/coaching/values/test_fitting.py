import numpy as np
import pytest
from msgspec.structs import replace

from rugby.coaching.values import checking, fitting, training_data
from rugby.coaching.values.model import model_for
from rugby.engine.calls import Kind
from rugby.engine.rules.edition import Length
from rugby.engine.rules.editions import rules_of

RULES = rules_of(length=Length.SHORT)
MODEL = model_for(RULES)
FIXTURES = list(checking.fixtures(RULES, 24, "fitting"))


@pytest.fixture(scope="module")
def matches():
    return [training_data.training_data_of(MODEL, fixture) for fixture in FIXTURES]


def test_the_arrays_give_each_turn_the_value_and_the_dice_that_its_matrix_does(monkeypatch):
    monkeypatch.setattr(training_data, "_EXPLORING", 0)
    explorer = training_data._Explorer(checking.LEVELS[FIXTURES[0].home_coach], MODEL)
    monkeypatch.setattr("rugby.coaching.simulation.coaches_named", lambda *_: (explorer, explorer))
    samples, match = checking.samples_of(FIXTURES[0]), training_data.training_data_of(MODEL, FIXTURES[0])
    played, dice = (one.given(fitting._terms(MODEL)) for one in fitting._each_turn(RULES, MODEL, match))
    assert played == pytest.approx([sample.forecast for sample in samples], abs=1e-5)
    assert (dice + match.luck) * (2 * match.home_attacks - 1) == pytest.approx(
        [sample.dice for sample in samples], abs=1e-5
    )


def test_the_luck_that_is_taken_out_is_much_of_the_dice(matches):
    rest = np.concatenate(
        [fitting._each_turn(RULES, MODEL, match)[1].given(fitting._terms(MODEL)) for match in matches]
    )
    dice = rest + np.concatenate([match.luck for match in matches])
    assert rest.var() < 0.8 * dice.var()


def test_tries_are_taken_to_be_rarer_if_early_leads_are_never_lost(matches):
    def won_by_the_first_to_lead(match):
        leads = zip(match.scoreboards, match.home_attacks, strict=True)
        return replace(match, result=next((float((b.lead > 0) == home) for b, home in leads if b.lead), 0.5))

    def cut_short(match):
        """Before the lead can change hands."""
        led = next((at for at, board in enumerate(match.scoreboards) if board.lead), 0)
        rows = ("scoreboards", "home_attacks", "advantages", "played", "best", "luck")
        return replace(match, **{name: getattr(match, name)[: led + 6] for name in rows})

    safe = [cut_short(won_by_the_first_to_lead(match)) for match in matches]
    upset = [replace(match, result=1 - match.result) for match in safe]
    rarer, commoner = (
        fitting.with_rescaling(RULES, MODEL, one).scoring.seconds_a_try for one in (safe, upset)
    )
    assert rarer > MODEL.scoring.seconds_a_try > commoner


def test_trimming_takes_back_some_of_a_calls_bias(matches):
    flattered = replace(MODEL, calls={**MODEL.calls, Kind.PASS: MODEL.calls[Kind.PASS] + 0.3})
    assert fitting.trimmed(RULES, flattered, matches).calls[Kind.PASS] < flattered.calls[Kind.PASS] - 0.02
