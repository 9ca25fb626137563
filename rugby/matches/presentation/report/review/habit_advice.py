"""A manager's habit, and the one lesson of their match, in rugby words."""

from django.utils.text import capfirst

from rugby.coaching.review.parts import WHOLE
from rugby.coaching.review.predictability import Context, Habit
from rugby.coaching.review.review import Review
from rugby.engine.calls import DEFENCES, Kind
from rugby.engine.matchups import MAIN_DEFENCES
from rugby.engine.state import AFTER_A_PASS, Moment
from rugby.engine.team import Side

_WORTH_A_LESSON = 0.04 * WHOLE
_CALLS_TO_JUDGE = 10
_SHARE_ANSWERED = 0.4  # more than the third that a rival would by chance
# What was done, and the same thing as a noun.
_IN_OPEN_PLAY = {
    Kind.RUN_SPACE: ("carried", "a carry"),
    Kind.PASS: ("went wide", "a move wide"),
    Kind.SWITCH: ("switched", "a switch"),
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
_HABITS: dict[str, str] = {
    Context.ANYWHERE: "{who} {did} {times} times out of {out_of}.",
    Context.SET_PIECE: "After scrums and line-outs, {who} {did} {times} times out of {out_of}.",
    Context.TAP: "After tapped penalties, {who} {did} {times} times out of {out_of}.",
    Moment.LINE_BREAK: "On line breaks, {who} {did} {times} times out of {out_of}.",
    AFTER_A_PASS: "After a pass, {who} {did} {times} times out of {out_of}.",
}
_NEAR_OWN_LINE = "In {whose} own 22, {who} {did} {times} times out of {out_of}."
_NEAR_THEIR_LINE = "With the try line in sight, {who} {did} {times} times out of {out_of}."
_FAR_FROM_OWN_LINE = "With the other side pinned in their 22, {who} {did} {times} times out of {out_of}."
_PUNISHED = "They {answered} {times} times; {instead} was on."
_UNPUNISHED = "{answer} beats that, so try {instead} now and then."
_MISSED = "{answer} was on, and you called it only {times}."
_NEVER_CALLED = "{answer} was on, and you never called it."
_FOUND = "You saw it, and answered with {answer} {times} times."
_NO_HABIT = "{who} showed no clear habit for a rival to read."
_NOTHING_TO_MEND = "You repeated no call without a reason. Keep watching theirs."
PRACTISED_IN: dict[Kind | None, str] = {
    Kind.PASS: "overlap",
    Kind.SWITCH: "switch",
    Kind.RUN_SPACE: "carry",
    Kind.KICK_LONG: "carry",
    **dict.fromkeys(MAIN_DEFENCES, "defend"),
}
_LINE_BREAKS, _HABIT_SPOTTING = "two-on-one", "habit"


def habit_words(habit: Habit | None, who: str, whose: str) -> str:
    if habit is None:
        return capfirst(_NO_HABIT.format(who=who))
    did = _words(habit)[habit.kind][0]
    return capfirst(
        _sentence(habit).format(who=who, whose=whose, did=did, times=habit.times, out_of=habit.out_of)
    )


def lesson(review: Review, side: Side) -> str:
    """The habit that mattered more, of their own and their rival's. It is empty after too few calls."""
    if review.sides[side].own_calls < _CALLS_TO_JUDGE:
        return ""
    own, theirs = _habit_that_mattered(review, side)
    if own:
        return f"{habit_words(own, 'you', 'your')} {_what_it_cost(own)}"
    if theirs:
        return f"{habit_words(theirs, 'they', 'their')} {_what_was_on(theirs)}"
    return "" if review.sides[side].habit else _NOTHING_TO_MEND


def practised_in(review: Review, side: Side) -> str:
    """The slug of the lesson at /learn/ that practises the call which `lesson` recommends."""
    own, theirs = _habit_that_mattered(review, side)
    if (habit := own or theirs) and habit.situation == Moment.LINE_BREAK:
        return _LINE_BREAKS
    return PRACTISED_IN.get(own.instead if own else theirs.answer if theirs else None, _HABIT_SPOTTING)


def _habit_that_mattered(review: Review, side: Side) -> tuple[Habit | None, Habit | None]:
    """Their own and their rival's, of which at most one is given."""
    own, theirs = (
        one.habit if one.habit and one.habit.instead and one.habit.worth >= _WORTH_A_LESSON else None
        for one in (review.sides[side], review.sides[side.other])
    )
    if own and not (theirs and theirs.worth > own.worth and not _was_answered(theirs)):
        return own, None
    return None, theirs


def _what_it_cost(habit: Habit) -> str:
    assert habit.instead
    words = _words(habit)
    (answered, answer), instead = words[habit.answer], words[habit.instead][1]
    if _was_answered(habit):
        return _PUNISHED.format(answered=answered, times=habit.answered, instead=instead)
    return capfirst(_UNPUNISHED.format(answer=answer, instead=instead))


def _what_was_on(habit: Habit) -> str:
    answer = _words(habit)[habit.answer][1]
    if _was_answered(habit):
        return _FOUND.format(answer=answer, times=habit.answered)
    times = "once" if habit.answered == 1 else f"{habit.answered} times"
    return capfirst((_MISSED if habit.answered else _NEVER_CALLED).format(answer=answer, times=times))


def _was_answered(habit: Habit) -> bool:
    return (habit.answered or 0) >= _SHARE_ANSWERED * habit.out_of


def _words(habit: Habit) -> dict[Kind, tuple[str, str]]:
    return _ON_A_BREAK if habit.situation == Moment.LINE_BREAK else _IN_OPEN_PLAY


def _sentence(habit: Habit) -> str:
    defending = habit.kind in DEFENCES
    if habit.context is Context.OWN_22:
        return _FAR_FROM_OWN_LINE if defending else _NEAR_OWN_LINE
    if habit.context is Context.THEIR_22:
        return _NEAR_OWN_LINE if defending else _NEAR_THEIR_LINE
    return _HABITS.get(habit.situation, _HABITS[habit.context])
