from rugby.coaching.review.choices import Choice
from rugby.coaching.review.mistakes import costliest
from rugby.coaching.values.payoff_matrix import PayoffMatrix
from rugby.engine.button_figures import button_figures, whole_percent
from rugby.engine.calls import Call, Kind
from rugby.engine.squad import BASIC_SKILLS
from rugby.engine.team import Side
from rugby.matches.presentation.report.review.reasons import reason_words
from rugby.matches.presentation.words.short_names import short_names
from tests.engine import training_ground as t

PROS = {"home": t.squad(skills=BASIC_SKILLS), "away": t.squad(skills=BASIC_SKILLS)}


def why_not(state, kind, side=Side.HOME):
    """Late in a level match, where any fault is big enough to be shown."""
    state.period, state.clock = 2, 300
    (mistake,) = costliest([Choice(PayoffMatrix(state), side, Call(kind))])
    return reason_words(mistake, side, state.rules, short_names(state))


def test_a_run_towards_the_touchline_is_blamed_on_it_with_the_risk_that_its_button_showed():
    state = t.open_play(y=8, space=6, **t.SPLIT)
    risk = whole_percent(button_figures(state)[Call(Kind.RUN_SPACE)].risk)
    assert why_not(state, Kind.RUN_SPACE).startswith(
        f"So near the touchline, the run into space loses the ball {risk}%"
    )


def test_a_kick_is_blamed_for_the_ball_that_it_gives_away():
    state = t.open_play(85, **PROS)
    risk = whole_percent(button_figures(state)[Call(Kind.KICK_LONG)].risk)
    assert why_not(state, Kind.KICK_LONG).startswith(f"The long kick loses the ball {risk}%")


def test_a_defence_is_told_which_attack_was_the_danger():
    assert why_not(t.open_play(**t.SPLIT), Kind.BLITZ, Side.AWAY).startswith("The danger was the ")
