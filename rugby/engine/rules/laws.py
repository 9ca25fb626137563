"""The numbers that the game's definition fixes. Those that may be tuned are in `edition`."""

from rugby.engine.outcomes import GoalAttempt, Quality, Range

# The pitch, in metres.
LENGTH = 100.0
WIDTH = 70.0
IN_GOAL = 10.0
HALFWAY = LENGTH / 2
MIDFIELD = WIDTH / 2
DEAD_BALL_LINE = LENGTH + IN_GOAL
TWENTY_TWO = 22.0
FIVE_METRES = 5.0
TEN_METRES = 10.0

TRY_POINTS = 5
GOAL_POINTS = {GoalAttempt.CONVERSION: 2, GoalAttempt.PENALTY_GOAL: 3, GoalAttempt.DROP_GOAL: 3}
CONVERTED_TRY_POINTS = TRY_POINTS + GOAL_POINTS[GoalAttempt.CONVERSION]

HALVES = 2
HALF_SECONDS = 7 * 60
SUDDEN_DEATH_SECONDS = 5 * 60
SIN_BIN_SECONDS = 2 * 60

# The Chaser's chance of reaching a kick-off first, in percent, by the quality of the kick.
LONG_KICK_OFF = {Quality.EXCELLENT: 40, Quality.GOOD: 35, Quality.POOR: 25}
SHORT_KICK_OFF = {Quality.EXCELLENT: 55, Quality.GOOD: 50, Quality.POOR: 40}
LONG_KICK_OFF_METRES = HALFWAY - TWENTY_TWO
SHORT_KICK_OFF_METRES = TEN_METRES

# The attack's chance at a scrum or a line-out, in percent, by the quality of the feed or throw.
SET_PIECE = {Quality.EXCELLENT: 70, Quality.GOOD: 65, Quality.POOR: 55}
CROOKED_THROW_SCRUM_METRES = 10.0

LONG_KICK_METRES = {Quality.EXCELLENT: 50, Quality.GOOD: 40, Quality.POOR: 30}
SHORT_KICK_METRES = {Quality.EXCELLENT: 20, Quality.GOOD: 15, Quality.POOR: 10}
PENALTY_GOAL_RANGE = 25.0
EASIEST_GOAL_METRES = 10.0

LINE_BREAK_METRES = 10.0
PAST_SWEEPER_METRES = 10.0
PASS_BACK_METRES = (5, 10)

# The d6 pass. An attribute up to each bound has the next grade, from 1; a grade needs 7 minus itself.
GRADE_BOUNDS = (3, 6, 10, 14, 17, 20)
RANGE_MODIFIERS = {Range.QUICK: 1, Range.SHORT: 0, Range.LONG: -1, Range.BOMB: -2}
ACCURATE_PASS_BONUS = 1
DISADVANTAGE = -1
ADVANTAGE = 1
TACKLE_ZONE = -1
INTERCEPTION = -2
MISS_PASS_INTERCEPTION = -1
