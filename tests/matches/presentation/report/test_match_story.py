import re

import pytest
from msgspec.structs import replace

from rugby.engine import events as e
from rugby.engine.outcomes import GoalAttempt, TackleOutcome
from rugby.matches.models import Ending
from rugby.matches.presentation.report.match_story import match_story
from rugby.matches.presentation.words.short_names import short_names
from tests.matches.presentation import scripted
from tests.matches.presentation.scripted import AWAY, HOME, HOOTER, converted, kick, try_by

TOSS = [e.PeriodStarted(HOME)]
TACKLE = [e.Tackled(HOME, 6, 18, TackleOutcome.HELD, period=2)]


def story(turns, winner, ending=Ending.FULL_TIME, forfeited_by=None):
    view, _ = scripted.match_of([TOSS, *turns])
    view.state.forfeited_by = forfeited_by
    told = match_story(replace(view, ending=ending, winner=winner), short_names(view.state))
    return " ".join(told).replace("Saltmarsh ", "").replace("Ironhill ", "")


@pytest.mark.parametrize(
    ("turns", "winner", "told"),
    [
        (
            [TACKLE] * 12,
            None,
            "Herons and Forge drew 0–0. Neither side scored in either half. "
            "The two defences made 12 tackles.",
        ),
        (
            [converted(12), converted(6, 2, HOOTER + 5)],
            None,
            "Herons and Forge drew 7–7. Forge led 7–0 at half-time and were never behind. "
            "H4's conversion levelled it after the hooter.",
        ),
        (
            [converted(6), converted(6), converted(6, 2), converted(5, 2)],
            HOME,
            "Herons swept Forge aside, 28–0. Herons led 14–0 at half-time and were never behind. "
            "H6 scored a hat-trick for Herons.",
        ),
        (
            [converted(6), [try_by(5)], converted(12, 2), converted(13, 2, HOOTER - 20)],
            AWAY,
            "Forge came from 12 points down to beat Herons 14–12. Herons led 12–0 at half-time, but Forge "
            "overtook them. A16's conversion won it with 20 seconds left.",
        ),
        (
            [converted(6), converted(12), [try_by(13, period=3)]],
            AWAY,
            "Forge edged out Herons 12–7 in sudden death. It was 7–7 at half-time, and Forge came from "
            "behind to take the lead. A13's try won it.",
        ),
        (
            [[kick(HOME, attempt=GoalAttempt.DROP_GOAL, period=4)]],
            HOME,
            "Herons edged out Forge 3–0 in sudden death. Neither side scored in either half. "
            "H4's drop goal won it.",
        ),
        (
            [[try_by(6)], converted(12), converted(5, 2, 60), TACKLE],
            HOME,
            "Herons edged out Forge 12–7. Forge led 7–5 at half-time, in a match where the lead changed "
            "hands twice. H5's try put Herons ahead for good in the second half.",
        ),
        (
            [[try_by(12)], converted(6), converted(5, 2)],
            HOME,
            "Herons beat Forge 14–5. Herons led 7–5 at half-time, having trailed. "
            "Three players scored a try each, and A12 got the first.",
        ),
        (
            [[kick(HOME, attempt=GoalAttempt.PENALTY_GOAL)], TACKLE],
            HOME,
            "Herons edged out Forge 3–0. Herons led 3–0 at half-time and were never behind. "
            "There was no try: every point came from the boot.",
        ),
    ],
)
def test_a_match_that_was_played_out(turns, winner, told):
    assert story(turns, winner) == told


@pytest.mark.parametrize(
    ("ending", "winner", "result"),
    [
        (Ending.CONCEDED, AWAY, "Forge won when Herons conceded in the first half."),
        (Ending.CLAIMED, HOME, "Herons won when Forge stopped calling in the first half."),
        (Ending.FULL_TIME, AWAY, "Forge won when Herons ran out of players in the first half."),
        (Ending.ABANDONED, None, "Herons against Forge was abandoned in the first half, with no result."),
        (Ending.STOPPED, None, "Herons against Forge was stopped in the first half, with no result."),
    ],
)
def test_a_match_that_was_cut_short(ending, winner, result):
    told = story([converted(6)], winner, ending, HOME if ending is Ending.FULL_TIME else None)
    assert told == f"{result} Herons were leading 7–0 at the time. H6 scored the only try, for Herons."


def test_a_match_that_never_began():
    assert story([], HOME, Ending.CONCEDED) == (
        "Herons won when Forge conceded before the kick-off. Neither side had scored. "
        "Nobody had made a tackle."
    )


def test_whole_matches_have_three_sentences_that_open_with_the_score():
    for view, _, _ in map(scripted.ordinary, range(24)):
        told = match_story(view, short_names(view.state))
        assert [bool(re.fullmatch(r"[^.]+\.", sentence)) for sentence in told] == [True] * 3
        assert f"{max(view.state.score)}–{min(view.state.score)}" in told[0]
