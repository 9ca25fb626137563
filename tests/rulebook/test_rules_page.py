import re
from copy import deepcopy

import pytest
from django.template.loader import render_to_string
from django.utils.html import escape, strip_tags
from msgspec.structs import replace

from rugby.clubs.skills import skill_meaning
from rugby.coaching.computer import ABILITIES, Level
from rugby.engine.button_figures import best_of_each_move, button_figures, whole_percent
from rugby.engine.calls import DEFENCES, Call, Kind
from rugby.engine.matchups import matchup
from rugby.engine.odds import call_odds
from rugby.engine.squad import ATTRIBUTE_NAMES, BASIC_SKILLS, Skill
from rugby.rulebook.figures import rule_figures
from tests.engine import training_ground as t

pytestmark = pytest.mark.django_db

PLAYS = "Kick-off, Scrum, Line-out, Penalty, Run, Tackle, Ruck, Loose ball, Pass, Kick, Goal kicking"
CALLS = (
    "into space, around, through, miss-pass, pop, hail mary, long kick, short kick, drop goal, "
    "carry, wide, switch, draw and pass, kick for touch, "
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
    late = {Kind.KICK_OFF_SHORT: 31, Kind.KICK_OFF_LONG: 52}
    rules = replace(t.RULES, chasers_catch_percent=41, most_knock_on_percent=9, late_chase_points=late)
    page = render_to_string("rulebook/rules.html", rule_figures(rules))
    for words in (
        "at full tilt, 41%",
        "never more than 9%",
        "edge of 31 after a short kick or 52 after a long",
    ):
        assert words in page


def test_each_defence_has_a_diagram_and_a_sentence_before_any_number(client):
    section = client.get("/rules/").text.partition('<section id="defence">')[2]
    plain = section.partition("<p>A blitz takes")[0]
    assert re.findall(r'<h3 [^>]*>([\w ]+)</h3>\s*<svg [^>]*role="img"', plain) == [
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


def test_it_opens_with_the_cycle(client):
    first = client.get("/rules/").text.partition('<header class="hero">')[2].partition("</header>")[0]
    assert re.findall(r'data-icon="(\w+)"', first) == ["carry", "blitz", "switch", "drift", "wide", "hold"]
    assert (
        "Carry beats Blitz, Blitz beats Switch, Switch beats Drift, Drift beats Wide, Wide beats Hold, "
        "and Hold beats Carry."
    ) in first


def test_its_table_of_moves_is_the_exact_odds_of_a_match(client):
    state = t.after_a_ruck(home=t.squad("Home", BASIC_SKILLS), away=t.squad("Away", BASIC_SKILLS))
    exact = [
        (str(whole_percent(float(call_odds(state, call, Call(defence)).chance))), matchup(call.kind, defence))
        for call in best_of_each_move(button_figures(state)).values()
        for defence in DEFENCES
    ]
    assert len(exact) == 16
    assert re.findall(r"<b>(\d+)%</b> (\w+)</td>", client.get("/rules/").text) == exact


def test_what_it_says_of_each_level_is_how_the_computer_plays(client):
    page = client.get("/rules/").text
    for level in Level.EASY, Level.MEDIUM, Level.HARD:
        assert f"{level.title()}</strong> makes {ABILITIES[level].habit_share:.0%}" in page
    assert [level for level in Level if not ABILITIES[level].habit_share] == [Level.MASTER]
    assert [level for level in Level if ABILITIES[level].patience] == [Level.MEDIUM]
    assert [level for level in Level if not ABILITIES[level].lean] == [Level.EASY]
