import re

from rugby.coaching.review.choices import Choice
from rugby.coaching.review.mistakes import costliest
from rugby.coaching.values.payoff_matrix import PayoffMatrix
from rugby.engine.calls import Call, Kind
from rugby.engine.team import Side
from rugby.matches.presentation.report.review.reasons import reason_words
from rugby.matches.presentation.words.short_names import short_names
from tests.engine import training_ground as t


def why_not(state, kind, side=Side.HOME):
    (mistake,) = costliest([Choice(PayoffMatrix(state), side, Call(kind))])
    return reason_words(mistake, side, state.rules, short_names(state))


def test_a_run_towards_the_touchline_is_blamed_on_it():
    words = why_not(t.open_play(y=8, space=6), Kind.RUN_SPACE)
    assert re.match(r"So near the touchline, the run into space ends in touch or a knock-on \d\d%", words)
    assert "touch" not in why_not(t.open_play(), Kind.RUN_THROUGH)


def test_a_kick_is_blamed_for_the_ball_that_it_gives_away():
    assert re.match(r"The long kick gives the ball away \d\d%", why_not(t.open_play(), Kind.KICK_LONG))


def test_a_defence_is_told_which_attack_was_the_danger():
    assert why_not(t.open_play(), Kind.BLITZ, Side.AWAY).startswith("The danger was the ")
