import re
from copy import deepcopy

import pytest
from django.template.loader import render_to_string
from django.utils.html import escape, strip_tags
from msgspec.structs import replace

from rugby.clubs.skills import skill_meaning
from rugby.engine.calls import DEFENCES, RUNS, Call
from rugby.engine.odds import call_odds
from rugby.engine.squad import ATTRIBUTE_NAMES, Skill
from rugby.rulebook.figures import rule_figures
from tests.engine import training_ground as t

pytestmark = pytest.mark.django_db

PLAYS = "Kick-off, Scrum, Line-out, Penalty, Run, Tackle, Ruck, Loose ball, Pass, Kick, Goal kicking"
CALLS = (
    "into space, around, through, miss-pass, pop, hail mary, long kick, short kick, drop goal, "
    "hold, blitz, drift, drop back, tap, touch, leave it to the player, offload, go to ground"
)


def test_it_explains_every_play_call_attribute_and_skill(client):
    page = client.get("/rules/").text
    assert set(PLAYS.split(", ")) <= set(re.findall(r"<h3>(.*?)</h3>", page))
    assert all(f">{name}" in page.lower() for name in (*CALLS.split(", "), *ATTRIBUTE_NAMES))
    assert all(escape(skill_meaning(skill)) in page for skill in Skill)


def test_every_number_on_it_exists(client, settings):
    templates = deepcopy(settings.TEMPLATES)
    templates[0]["OPTIONS"]["string_if_invalid"] = "MISSING(%s)"
    settings.TEMPLATES = templates
    assert re.findall(r"MISSING\(.*?\)", client.get("/rules/").text.partition('class="hero"')[2]) == []


def test_its_numbers_follow_the_engine():
    page = render_to_string(
        "rulebook/rules.html", rule_figures(replace(t.RULES, ruck_percent=77, half_seconds=600))
    )
    assert "the attack keeps 77%" in page
    assert "two halves of 10 minutes" in page


def test_it_describes_the_kick_off_of_the_edition_that_it_is_given():
    rules = replace(t.RULES, chasers_catch_percent=41, most_knock_on_percent=9, late_chase_points=31)
    page = render_to_string("rulebook/rules.html", rule_figures(rules))
    assert all(
        words in page for words in ("at full tilt, 41%", "never more than 9%", "receiving side an edge of 31")
    )


def test_each_defence_has_a_diagram_and_a_sentence_before_any_number(client):
    section = client.get("/rules/").text.partition('<section id="defence">')[2]
    plain = section.partition("in numbers")[0]
    assert re.findall(r'<h3>([\w ]+)</h3>\s*<svg [^>]*role="img"', plain) == [
        "Hold",
        "Blitz",
        "Drift",
        "Drop back",
    ]
    assert not re.search(r"\d", strip_tags(plain))


def test_its_contents_lead_to_every_section_in_order(client):
    page = client.get("/rules/").text
    contents = page.partition('class="contents"')[2].partition("</nav>")[0]
    assert re.findall(r'href="#(\w+)"', contents) == re.findall(r'<section id="(\w+)"', page)


def test_its_table_of_line_breaks_is_what_a_match_shows():
    for table in rule_figures()["breaks"]:
        state = t.open_play(y=10, space=table["space"])
        shown = [[round(100 * call_odds(state, Call(way), Call(d)).chance) for d in DEFENCES] for way in RUNS]
        assert [chances for _, chances in table["rows"]] == shown
