"""Tries: how one was scored, what it means to its scorer, and what it does to the match."""

from rugby.engine import events as e
from rugby.engine.outcomes import (
    GoalAttempt,
)
from rugby.engine.rules import laws
from rugby.matches.presentation.commentary.context import EventContext
from rugby.matches.presentation.commentary.match_so_far import COMEBACK, ONE_SCORE, RUNAWAY, leads
from rugby.matches.presentation.commentary.topic import Headline, Topic

# Metres run in the scoring turn, which starts at the line break and ends in-goal.
_LENGTH_OF_THE_FIELD = 80
_FROM_THEIR_OWN_HALF = 55
_CONVERSION = laws.GOAL_POINTS[GoalAttempt.CONVERSION]

SCORED = Topic(
    "Try! {player} scores for {side}!",
    "{player} dots it down. Try for {side}!",
    "Over goes {player} for {side}!",
    "{player} finishes it off. Try, {side}!",
    "{player} slides in for the try!",
    headline=Headline.TRY,
)
FROM_DEEP = Topic(
    "Try! {player} runs it in from {player.their} own half!",
    "{player} goes {metres} m to score for {side}!",
    "From beyond halfway, {player} scores for {side}!",
    "A long-range try for {player}!",
    headline=Headline.TRY,
)
THE_LENGTH = Topic(
    "Try! {player} has gone the length of the field!",
    "From one end to the other: what a try by {player}!",
    "{player} runs the length of the pitch to score!",
    headline=Headline.TRY,
)
SECOND = Topic(
    "That's {player.their} second.", "Two for {player.them} now.", "It's {player.their} second try."
)
HAT_TRICK = Topic("That's the hat-trick!", "A hat-trick for {player.them}!")
MORE = Topic("That's {player.their} {nth_try}!", "It's {player.their} {nth_try} of the match!")

GOLDEN = Topic("In sudden death, that wins it!")
WINNER_AFTER_THE_HOOTER = Topic("After the hooter, and it wins the match!")
LAST_PLAY_WINNER = Topic("With seconds left, that wins it!")
KICK_TO_WIN = Topic("The last kick of the match is to win it.")
LEVEL_WITH_KICK_TO_WIN = Topic("Level at the death, with the kick to win it!")
KICK_TO_LEVEL = Topic("{side} need the last kick to draw level.")
TOO_LATE = Topic("It comes too late to change the result.", "It's only a consolation.")
LAST_WORD = Topic("The winners have the last word.", "That puts the seal on it.")
FIRST_POINTS = Topic("The first points of the match.", "That opens the scoring.")
EQUALISER = Topic("That levels it at {score}!", "All square at {score}!", "The equaliser: {score}!")
COMEBACK_COMPLETE = Topic(
    "From {worst_deficit} points down, {side} lead!", "{side} were {worst_deficit} behind, and now they lead!"
)
BACK_IN_FRONT = Topic("{side} are back in front.", "{side} lead again.", "That wins back the lead.")
IN_FRONT = Topic("{side} lead for the first time.")
OFF_THE_MARK = Topic("{side} are on the board.", "That gets {side} off the mark.")
KICK_TO_COME = Topic(
    "Just {margin} in it, with the kick to come.", "The gap is {margin}, and there's a kick to come."
)
WITHIN_A_SCORE = Topic("{side} are within a score.", "Game on.")
PULLING_AWAY = Topic(
    "{side} are running away with it.", "The lead is out to {margin}.", "{rivals} have no answer."
)
BEFORE_THE_BREAK = Topic("And right on half-time.")


def scored(event: e.TryScored, context: EventContext) -> list[Topic]:
    metres = context.metres_run
    how = (
        THE_LENGTH
        if metres >= _LENGTH_OF_THE_FIELD
        else FROM_DEEP
        if metres >= _FROM_THEIR_OWN_HALF
        else SCORED
    )
    personal = {0: None, 1: SECOND, 2: HAT_TRICK}.get(context.so_far.player(event.player).tries, MORE)
    meaning = _meaning(event, context)
    # A second try is small news beside a change in the match.
    if meaning and personal is SECOND:
        personal = None
    return [topic for topic in (how, personal, meaning) if topic]


def _meaning(event: e.TryScored, context: EventContext) -> Topic | None:
    before = context.lead(event.side)
    after = before + event.points
    if context.in_sudden_death:
        return GOLDEN
    if context.in_second_half and context.last_play:
        return _at_the_death(before, after, context)
    if not context.so_far.scores:
        return FIRST_POINTS
    if after == 0:
        return EQUALISER
    if before <= 0 < after:
        history = leads(context.so_far.scores, event.side)
        if max(history) > 0:
            return BACK_IN_FRONT
        return COMEBACK_COMPLETE if min(history) <= -COMEBACK else IN_FRONT
    if -_CONVERSION <= after < 0:
        return KICK_TO_COME
    if after < 0 and not context.so_far.teams[event.side].points:
        return OFF_THE_MARK
    if before < -ONE_SCORE <= after:
        return WITHIN_A_SCORE
    if after >= RUNAWAY:
        return PULLING_AWAY
    return BEFORE_THE_BREAK if context.last_play else None


def _at_the_death(before: int, after: int, context: EventContext) -> Topic:
    if before > 0:
        return LAST_WORD
    if after > 0:
        return WINNER_AFTER_THE_HOOTER if context.seconds_left <= 0 else LAST_PLAY_WINNER
    if after == 0:
        return LEVEL_WITH_KICK_TO_WIN
    if after + _CONVERSION > 0:
        return KICK_TO_WIN
    return KICK_TO_LEVEL if after + _CONVERSION == 0 else TOO_LATE
