from itertools import pairwise

import pytest
from msgspec.structs import replace

from rugby.coaching.review import mistakes
from rugby.coaching.review.choices import CalledTurn, Decider
from rugby.coaching.review.parts import WHOLE, Parts, Step
from rugby.coaching.review.predictability import Context, Habit
from rugby.coaching.review.review import ManagerReview, Review, review
from rugby.engine.calls import Kind
from rugby.engine.state import AFTER_A_PASS
from rugby.engine.team import Side
from rugby.matches.models import Ending
from rugby.matches.presentation.report.match_story import match_story
from rugby.matches.presentation.report.result import outcome
from rugby.matches.presentation.report.review.breakdown import breakdown
from rugby.matches.presentation.report.review.habit_advice import habit_words, lesson
from rugby.matches.presentation.report.review.perspective import Perspective
from rugby.matches.presentation.report.review.section import section_of
from rugby.matches.presentation.report.review.verdict import verdict
from rugby.matches.presentation.words.short_names import ShortNames, short_names
from tests.matches.presentation import simulated

NAMES = ShortNames(("Herons", "Forge"), {})
HOME, AWAY, NOBODY = (Perspective(NAMES, side) for side in (Side.HOME, Side.AWAY, None))


def reviewed(result, start=50, home=0, away=0, guesses=0, ending=0, decider=Decider.MANAGER):
    """In the home side's points. The dice make up the rest."""
    result, start, home, away, guesses, ending = (
        round(WHOLE * points / 100) for points in (result, start, home, away, guesses, ending)
    )
    step = Step(-home, away, guesses, result - start + home - away - guesses - ending)
    calling = ManagerReview({decider: 50}, 0, 0, [], None)
    return Review(Parts(1, start, [step], ending, result), (calling, calling))


@pytest.mark.parametrize(
    ("found", "perspective", "sentence"),
    [
        (reviewed(0, home=5, away=20), HOME, "You made the better calls, and lost on the dice."),
        (reviewed(0, home=5, away=20), AWAY, "Herons made the better calls, and lost on the dice."),
        (
            reviewed(100, home=6, away=5, guesses=40),
            AWAY,
            "You made slightly better calls, and lost on the guessing.",
        ),
        (
            reviewed(0, start=10, away=9),
            NOBODY,
            "Herons made the better calls, and lost from the weaker start.",
        ),
        (
            reviewed(100, start=90, away=9),
            HOME,
            "You made the better calls, and won from the stronger start.",
        ),
        (reviewed(100, away=10), HOME, "You made the better calls, and won with help from the dice."),
        (reviewed(100, away=45), HOME, "You made far better calls, and won on them."),
        (reviewed(100, away=80), HOME, "You made far better calls, and won in spite of the dice."),
        (reviewed(50, home=20), HOME, "Forge made the better calls, and the dice made it a draw."),
        (
            reviewed(0, away=9, decider=Decider.PLAYER),
            HOME,
            "Your side made the better calls, and lost on the dice.",
        ),
        (reviewed(0), AWAY, "Neither side called better than the other, and you won."),
    ],
)
def test_the_sentence_says_who_called_better_and_what_came_of_it(found, perspective, sentence):
    assert verdict(found, "", perspective) == sentence


@pytest.mark.parametrize(
    ("ending", "loser", "words"),
    [
        (Ending.CONCEDED, {}, "conceded"),
        (Ending.CLAIMED, {"misses": 3, "reserve": 40}, "stopped calling"),
        (Ending.CLAIMED, {"misses": 9, "reserve": 0}, "stopped calling"),
        (Ending.CLAIMED, {"misses": 0, "reserve": 0}, "ran out of time"),
    ],
)
def test_the_result_the_story_and_the_review_agree_on_an_early_ending(ending, loser, words):
    view = simulated.match(0)[20].view()
    view = replace(
        view, ending=ending, winner=Side.HOME, seats=(view.seats[0], replace(view.seats[1], **loser))
    )
    assert outcome(view).reason.endswith(f" {words}.")
    assert f" {words} in the " in match_story(view, short_names(view.state))[0]
    assert section_of(view, reviewed(100, away=9)).verdict.endswith(f" {words}.")
    assert section_of(view, reviewed(100, home=9)).verdict.endswith(f"calls, but {words}.")


def test_the_pictures_whole_numbers_add_up_from_either_side():
    parts = reviewed(0, start=50.4, home=3.6, away=7.4, guesses=0.4, ending=-20.6).parts
    shown = [breakdown(parts, Ending.CONCEDED, perspective, retry=False) for perspective in (HOME, AWAY)]
    assert [(one.outcome, one.result) for one in shown] == [("You lost", 0), ("You won", 100)]
    for one in shown:
        assert [bar.name for bar in one.bars][1::4] == ["Your calls", "The ending"]
        assert one.bars[1].percent < 0 < one.bars[2].percent


def test_the_picture_rounds_the_calls_as_the_words_below_it_do():
    parts = reviewed(0, start=50.45, home=3.55, away=7.45, guesses=0.45).parts
    shown = breakdown(parts, Ending.FULL_TIME, HOME, retry=False)
    assert ([bar.percent for bar in shown.bars[1:3]], shown.result) == ([-4, 7], 0)


def test_a_habit_that_the_second_release_stored_is_still_told():
    habit = Habit(AFTER_A_PASS, Kind.BLITZ, 15, 23, Kind.RUN_SPACE, round(0.06 * WHOLE))
    assert habit_words(habit, "you", "your") == "After a pass, you blitzed 15 times out of 23."


def wide(answered, context=Context.ANYWHERE, worth=0.2):
    return Habit(
        "ball-in-hand", Kind.PASS, 5, 5, Kind.DRIFT, round(worth * WHOLE), context, answered, Kind.SWITCH
    )


def blitz(answered, worth=0.3):
    return Habit(
        "ball-in-hand",
        Kind.BLITZ,
        9,
        12,
        Kind.RUN_SPACE,
        round(worth * WHOLE),
        Context.ANYWHERE,
        answered,
        Kind.HOLD,
    )


@pytest.mark.parametrize(
    ("own", "theirs", "words"),
    [
        (
            wide(4, Context.SET_PIECE),
            None,
            "After scrums and line-outs, you went wide 5 times out of 5. "
            "They drifted 4 times; a switch was on.",
        ),
        (
            wide(1, Context.OWN_22),
            None,
            "In your own 22, you went wide 5 times out of 5. "
            "A drift beats that, so try a switch now and then.",
        ),
        (wide(4), blitz(1), "They blitzed 9 times out of 12. A carry was on, and you called it only once."),
        (wide(4), blitz(8), "You went wide 5 times out of 5. They drifted 4 times; a switch was on."),
        (None, blitz(8), "They blitzed 9 times out of 12. You saw it, and answered with a carry 8 times."),
        (None, blitz(0, worth=0.01), "You repeated no call without a reason. Keep watching theirs."),
        (wide(4, worth=0.01), None, ""),
    ],
)
def test_the_one_lesson_is_the_habit_that_mattered_most(own, theirs, words):
    found = reviewed(0)
    found = replace(found, sides=(replace(found.sides[0], habit=own), replace(found.sides[1], habit=theirs)))
    assert lesson(found, Side.HOME) == words


@pytest.mark.parametrize("number", range(3))
def test_every_call_that_cost_anything_can_be_told_and_drawn(number, monkeypatch):
    monkeypatch.setattr(mistakes, "SHOWN", 1000)
    monkeypatch.setattr(mistakes, "_LEAST_COST", 0.001)
    moments = simulated.match(number)
    turns = [
        CalledTurn(before.state, after.played.events[0].call, after.played.events[0].reply)
        for before, after in pairwise(moments)
    ]
    view = replace(moments[-1].view(Side.AWAY), retry_of="another")
    shown = section_of(view, review(turns, view.state, view.winner))
    calls = [call for manager in shown.managers for call in manager.costly]
    assert [manager.side for manager in shown.managers] == [Side.AWAY, Side.HOME]
    assert calls
    for call in calls:
        assert call.reason[0].isupper()
        assert not {"{", "−", "None"} & {*call.reason, *call.reason.split()}
        assert call.made != call.better
        assert sum(shirt.has_ball for shirt in call.diagram.shirts) <= 1
        assert all(0 <= shirt.y <= 70 for shirt in call.diagram.shirts)
