"""The chart on the Rules page is held to the engine, by the order of the events of many matches."""

import re
from itertools import pairwise
from pathlib import Path

from rugby.coaching.play_counts import Play
from rugby.engine import events as e
from rugby.engine import plays
from rugby.engine.calls import Kind
from rugby.engine.dice import CheckableDice
from rugby.engine.outcomes import Formation
from rugby.engine.state import Moment
from rugby.rulebook.play_chart import LEADS_TO
from tests.engine.any_match import Mayhem, any_match

MATCHES = {CheckableDice: 60, Mayhem: 200}
CHARTED = {(play, following) for play, steps in LEADS_TO.items() for following in steps}
BY_FORMATION = {
    Formation.KICK_OFF: Play.KICK_OFF,
    Formation.DROP_OUT: Play.KICK_OFF,
    Formation.SCRUM: Play.SCRUM,
    Formation.LINE_OUT: Play.LINE_OUT,
    Formation.PENALTY: Play.PENALTY,
    Formation.CONVERSION: Play.GOAL_KICKING,
    Formation.OPEN_PLAY: Play.CATCH,
}
BY_EVENT = {
    e.KickedOff: Play.KICK_OFF,
    e.Ran: Play.RUN,
    e.Tackled: Play.TACKLE,
    e.Rucked: Play.RUCK,
    e.Passed: Play.PASS,
    e.Gathered: Play.LOOSE_BALL,
    e.KickedAtGoal: Play.GOAL_KICKING,
    e.PeriodEnded: "the end of a half",
}


def play_begun_by(event):
    match event:
        case e.LinedUp():
            return BY_FORMATION[event.play]
        case e.Kicked():
            return Play.PENALTY if event.kind is Kind.PENALTY_TOUCH else Play.KICKING
        case e.Revealed() if event.call.kind is Kind.DROP_GOAL:
            return Play.KICKING
    return BY_EVENT.get(type(event))


def steps_in(seed, dice):
    chain = []
    for *_, after, events in any_match(seed, dice):
        chain += filter(None, map(play_begun_by, events))
        if after.moment is Moment.LINE_BREAK:  # The sides line up as for a catch, but the run goes on.
            chain[-1] = Play.RUN
    return {step for step in pairwise(chain) if step[0] != step[1] and "the end of a half" not in step}


def test_the_engine_takes_every_step_of_the_chart_and_no_other():
    """Fair dice make long moves, and the others make the rare endings."""
    taken = [steps_in(seed, dice) for dice, matches in MATCHES.items() for seed in range(matches)]
    assert set().union(*taken) == CHARTED


def test_the_chart_has_a_play_for_each_of_the_engines_modules():
    headings = (path.read_text() for path in Path(plays.__file__).parent.glob("*.py"))
    named = {found[1] for text in headings if (found := re.match(r'"""([A-Z ]+):', text))}
    assert named == {play.upper().replace("-", " ") for play in Play}
    assert len(named) == 12


def test_the_page_draws_an_arrow_and_gives_a_reason_for_each_step(db, client):
    section = client.get("/rules/").text.partition('<section id="plays">')[2].partition("</section>")[0]
    shown = set()
    for part in section.split('<div class="play">')[1:]:
        play, following = re.search(r">([^<>]+)</label>", part)[1], re.findall(r"<dt>(.*?)</dt>", part)
        assert len(set(re.findall(r'<path d="(.*?)"', part))) == len(following)
        shown |= {(play, each) for each in following}
    assert shown == CHARTED
