from fractions import Fraction

import pytest
from django.template import Context, Template

from rugby.engine.rules.edition import Length
from rugby.engine.rules.editions import rules_of
from rugby.matches.presentation.words.numbers import match_time, percent


@pytest.mark.parametrize(
    ("chance", "shown"), [(0, 0), (Fraction(1, 1000), 1), (Fraction(64, 81), 79), (0.999, 99), (1, 100)]
)
def test_only_a_certainty_is_shown_as_one(chance, shown):
    assert percent(chance) == shown


@pytest.mark.parametrize(("period", "shown"), [(1, "1:05"), (2, "8:05"), (3, "15:05"), (4, "20:05")])
def test_the_clock_counts_up_through_the_match(period, shown):
    assert match_time(rules_of(), period, 65) == shown


def test_a_short_match_has_its_own_clock():
    short = rules_of(length=Length.SHORT)
    assert match_time(short, 2, 0) == match_time(short, 1, short.half_seconds) != "7:00"
    assert match_time(short, 3, 0) == match_time(short, 2, short.half_seconds)


@pytest.mark.parametrize("text", ["lines|join:' '", "lines.0"])
def test_text_with_a_score_kept_whole_is_escaped_exactly_once(text):
    template = Template("{% load scores %}{{ " + text + "|keep_scores_whole }}")
    html = template.render(Context({"lines": ["O'Dell <b> 7–5"]}))
    assert html == "O&#x27;Dell &lt;b&gt; 7–\N{WORD JOINER}5"
