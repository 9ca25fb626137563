"""How readable a manager was."""

from django.utils.text import capfirst

from rugby.coaching.review.parts import WHOLE
from rugby.coaching.review.readability import Habit
from rugby.engine.calls import Kind
from rugby.engine.state import AFTER_A_PASS, Moment

_POINTS_THAT_MATTER = 2
_OCCASIONS = {
    Moment.BALL_IN_HAND.value: "At the start of a move",
    AFTER_A_PASS: "After a pass",
    Moment.LINE_BREAK.value: "On a break",
}
# What was done, and the same thing as an answer.
_IN_OPEN_PLAY = {
    Kind.RUN_SPACE: ("ran", "a run"),
    Kind.PASS: ("passed", "a pass"),
    Kind.KICK_LONG: ("kicked", "a kick"),
    Kind.HOLD: ("held the line", "holding the line"),
    Kind.BLITZ: ("blitzed", "a blitz"),
    Kind.DRIFT: ("drifted", "a drift"),
    Kind.DROP_BACK: ("dropped back", "dropping back"),
}
_ON_A_BREAK = {
    Kind.RUN_SPACE: ("ran for the space", "a run for the space"),
    Kind.RUN_AROUND: ("stepped", "a step"),
    Kind.RUN_THROUGH: ("ran straight", "a straight run"),
    Kind.DRAW_PASS: ("passed", "a pass"),
    Kind.EXPECT_PASS: ("covered the pass", "covering the pass"),
    Kind.EXPECT_SPACE: ("covered the space", "covering the space"),
    Kind.EXPECT_AROUND: ("watched the step", "watching the step"),
    Kind.EXPECT_THROUGH: ("braced for the hit", "bracing for the hit"),
}


def habit_words(habit: Habit | None, who: str) -> str:
    if habit is None:
        return f"{capfirst(who)} showed no clear habit for a rival to read."
    words = _ON_A_BREAK if habit.situation == Moment.LINE_BREAK else _IN_OPEN_PLAY
    done, answer = words[habit.kind][0], words[habit.answer][1]
    seen = f"{_OCCASIONS[habit.situation]}, {who} {done} {habit.times} of {habit.out_of} times"
    if (points := round(100 * habit.worth / WHOLE)) < _POINTS_THAT_MATTER:
        return f"{seen}. That was easy to read, but little was riding on it."
    return f"{seen}; {answer} against that was worth {points} points more."
