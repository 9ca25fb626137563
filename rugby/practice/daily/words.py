"""A situation, its scouting report and a result, in words."""

from datetime import date

from django.utils.formats import date_format

from rugby.engine.rules import laws
from rugby.engine.state import Moment, State
from rugby.matches.presentation.words.calls import VERBS, group_name
from rugby.matches.presentation.words.numbers import in_words
from rugby.practice.daily.situations import Situation, Start, lead_of_player
from rugby.practice.daily.who_read_whom import squares
from rugby.practice.habits import Habits, Rule, last_call
from rugby.practice.models import DailyAttempt, Outcome
from rugby.practice.starting_positions import PLAYER, RIVAL

_BEHIND = "{points} down, with {seconds} seconds left."
_AHEAD = "{points} up, with {seconds} seconds left."
_LEVEL = "All square, with {seconds} seconds left."
_TIME_LEFT = {True: "One second left.", False: "{seconds} seconds left."}
_TIME_IS_UP = "Last play."
# By whether the player has the ball.
_BALL = {
    (True, Start.SCRUM): "You have won a scrum {where}.",
    (True, Start.LINE_OUT): "You have won a line-out {where}.",
    (True, Start.TAP): "You have tapped a penalty {where}.",
    (True, Start.OPEN_PLAY): "You have the ball {where}.",
    (False, Start.SCRUM): "They have won a scrum {where}.",
    (False, Start.LINE_OUT): "They have won a line-out {where}.",
    (False, Start.TAP): "They have tapped a penalty {where}.",
    (False, Start.OPEN_PLAY): "They have the ball {where}.",
}
# Each holds up to so many metres from the player's own line.
_PLACES = {
    18: "inside your 22",
    26: "on your 22",
    45: "in your half",
    55: "on halfway",
    74: "in their half",
    82: "on their 22",
    100: "inside their 22",
}
# By whether the rival has the ball.
_PATTERNS = {
    (True, Rule.FAVOURITE): "They love to {first}.",
    (False, Rule.FAVOURITE): "They love to {first}.",
    (True, Rule.BY_HALF): "They {first} in your half, and {second} in their own.",
    (False, Rule.BY_HALF): "They {first} in your half, and {second} in their own.",
    (True, Rule.IN_TURN): "They take their moves in turn: {first}, {second}, {third}, and round again.",
    (False, Rule.IN_TURN): "They take their defences in turn: {first}, {second}, {third}, and round again.",
    (True, Rule.ANSWER): "They call the move that would have beaten your last defence.",
    (False, Rule.ANSWER): "They call the defence that would have stopped your last move.",
}
_WITH_THE_BALL = "With the ball, they love to {first}."
_WITHOUT_THE_BALL = "In defence, they love to {first}."
_RUNNERS = "Once through, their runners like to {run}."
_SWEEPER = "Their Sweeper expects you to {run}."
_YOUR_LAST = "That was {call}."
_THEIR_FIRST = "This time, expect them to {first}."
_HALVES = {True: "The ball is in your half.", False: "The ball is in their half."}
_RESULTS = {Outcome.WON: "Won by {points}", Outcome.DRAWN: "Drew", Outcome.LOST: "Lost by {points}"}
_NOT_FINISHED = "Didn’t finish"
_TITLES = {True: "Rugby Sevens daily, {day}", False: "Rugby Sevens daily, {day} (practice)"}
_WITH_A_STREAK = "{result} · {days} days in a row"


def headline(situation: Situation) -> str:
    return f"{score_and_time(situation)} {possession(situation)}"


def score_and_time(situation: Situation) -> str:
    lead = lead_of_player(situation.state)
    sentence = _LEVEL if not lead else _AHEAD if lead > 0 else _BEHIND
    return sentence.format(points=in_words(abs(lead)).capitalize(), seconds=situation.state.seconds_left)


def possession(situation: Situation) -> str:
    metres = from_own_line(situation.state)
    where = next(place for most, place in _PLACES.items() if metres <= most)
    return _BALL[situation.has_the_ball, situation.start].format(where=where)


def time_left(state: State) -> str:
    if state.seconds_left <= 0:
        return _TIME_IS_UP
    return _TIME_LEFT[state.seconds_left == 1].format(seconds=state.seconds_left)


def scouting_report(situation: Situation) -> list[str]:
    """The line for the first call comes first."""
    habits, attacking = situation.habits, not situation.has_the_ball
    otherwise = _WITHOUT_THE_BALL if attacking else _WITH_THE_BALL
    return [
        _pattern(habits, attacking),
        otherwise.format(first=VERBS[habits.pattern(not attacking).calls(not attacking)[0]]),
        _on_a_break(habits, attacking),
        _on_a_break(habits, not attacking),
    ]


def scouting_line(habits: Habits, state: State) -> str:
    """The line of the report for this turn, with any fact that it turns on."""
    attacking = state.attacking is RIVAL
    if state.moment is Moment.LINE_BREAK:
        return _on_a_break(habits, attacking)
    if state.moment is not Moment.BALL_IN_HAND:
        return ""
    return f"{_pattern(habits, attacking)} {_fact(habits, state, attacking)}".strip()


def result(outcome: str, margin: int) -> str:
    if outcome == Outcome.LOST and margin >= 0:
        return _NOT_FINISHED
    return _RESULTS[Outcome(outcome)].format(points=abs(margin))


def share_text(attempt: DailyAttempt, streak: int) -> str:
    """It names no call, so it spoils nothing."""
    title = _TITLES[attempt.counts].format(day=date_format(attempt.challenge_id, "j M Y"))
    ended = result(attempt.outcome, attempt.margin)
    last_line = _WITH_A_STREAK.format(result=ended, days=streak) if streak > 1 else ended
    return "\n".join(filter(None, (title, squares(attempt.reads), last_line)))


def day_and_month(day: date) -> str:
    return date_format(day, "l j F")


def short_date(day: date) -> str:
    return date_format(day, "D j M")


def _pattern(habits: Habits, attacking: bool) -> str:
    pattern = habits.pattern(attacking)
    first, second, third = (VERBS[call] for call in pattern.calls(attacking))
    return _PATTERNS[attacking, pattern.rule].format(first=first, second=second, third=third)


def _on_a_break(habits: Habits, attacking: bool) -> str:
    return (
        _RUNNERS.format(run=VERBS[habits.run])
        if attacking
        else _SWEEPER.format(run=VERBS[habits.expected_run])
    )


def _fact(habits: Habits, state: State, attacking: bool) -> str:
    pattern = habits.pattern(attacking)
    if pattern.rule is Rule.FAVOURITE:
        return ""
    if pattern.rule is Rule.BY_HALF:
        return _HALVES[(state.x < laws.HALFWAY) != attacking]
    if pattern.rule is Rule.ANSWER and (own := last_call(state, PLAYER)):
        return _YOUR_LAST.format(call=group_name(own))
    if pattern.rule is Rule.IN_TURN and last_call(state, RIVAL) in pattern.calls(attacking):
        return ""  # The page shows their last calls.
    return _THEIR_FIRST.format(first=VERBS[pattern.calls(attacking)[0]])


def from_own_line(state: State) -> float:
    return state.x if state.attacking is PLAYER else laws.LENGTH - state.x
