"""Kicks at goal, and the score that they leave."""

from rugby.engine import events as e
from rugby.engine.outcomes import (
    GoalAttempt,
    GoalOutcome,
)
from rugby.engine.rules import laws
from rugby.matches.presentation.commentary.context import EventContext
from rugby.matches.presentation.commentary.topic import Headline, Topic

# Conversions in a row, from the first, that are worth a mention.
_STREAK = 3

CONVERTED = Topic(
    "{kicker} adds the two.",
    "{kicker} converts from {metres} m.",
    "Converted by {kicker}.",
    "{kicker} slots the conversion.",
)
GOAL = Topic(
    "{kicker} lands the {attempt} from {metres} m!",
    "{kicker}'s {attempt} is good.",
    "Three points from {kicker}'s {attempt}.",
    headline=Headline.GOAL,
)
MISSES = {
    GoalOutcome.WIDE: Topic(
        "{kicker}'s {attempt} slides wide.",
        "{kicker} hooks the {attempt} wide.",
        "{kicker} pushes the {attempt} wide.",
        "The {attempt} is wide from {metres} m.",
    ),
    GoalOutcome.SHORT: Topic(
        "{kicker}'s {attempt} drops short.", "{kicker}'s {attempt} falls short from {metres} m."
    ),
}
PERFECT = Topic("That's {kicks_taken} from {kicks_taken}.", "{side} have yet to miss one.")
WINS_IT = Topic("That wins the match!")
SAVES_IT = Topic("Level, with the last kick!")
WOULD_HAVE_WON = Topic("That was to win it.")
WOULD_HAVE_SAVED = Topic("That was to save the match.")
LEVELS = Topic("That makes it {score}.", "All square, {score}.", "That ties it at {score}.")
TAKES_THE_LEAD = Topic("That puts {side} ahead, {score}.", "{side} edge in front, {score}.")
STANDING = Topic(
    "{standing}.",
    "It's {score} to {leaders}.",
    "{leaders} by {margin}.",
    "{score}, {leaders}.",
    "{trailers} trail by {margin}.",
    "{leaders} are {score} up.",
)
STILL_LEVEL = Topic("It stays {score}.", "Still {score}.")


def kicked(event: e.KickedAtGoal, context: EventContext) -> list[Topic]:
    conversion = event.attempt is GoalAttempt.CONVERSION
    topics = [(CONVERTED if conversion else GOAL) if event.points else MISSES[event.outcome]]
    team = context.so_far.teams[event.side]
    if conversion and event.points and team.conversions == team.conversions_taken >= _STREAK:
        topics.append(PERFECT)
    if meaning := _meaning(event, context):
        topics.append(meaning)
    return topics


def _meaning(event: e.KickedAtGoal, context: EventContext) -> Topic | None:
    before = context.lead(event.side)
    after = before + event.points
    if context.last_play:
        # The whistle's line gives the score.
        return _at_the_death(event, before) if event.period >= laws.HALVES else None
    if not event.points and event.attempt is not GoalAttempt.CONVERSION:
        return None
    if after == 0:
        return LEVELS if event.points else STILL_LEVEL
    return TAKES_THE_LEAD if before <= 0 < after else STANDING


def _at_the_death(event: e.KickedAtGoal, before: int) -> Topic | None:
    if_over = before + laws.GOAL_POINTS[event.attempt]
    if before > 0 or if_over < 0:
        return None
    if event.points:
        return WINS_IT if if_over else SAVES_IT
    return WOULD_HAVE_WON if if_over else WOULD_HAVE_SAVED
