"""Every number that may be tuned. Those that the game's definition fixes are in `laws`.

Chances are in percent between equal players. "Points" shift a chance on the log-odds scale; one point is
what one point of pace is worth.
After a change, run `manage.py calibrate` and raise `RULES_VERSION`.
"""

from rugby.engine.calls import Kind

# Contests
LOG_ODDS_PER_POINT = 0.08
NEITHER_SIDE_PERCENT = 6
ORDINARY_ATTRIBUTE = 12
# What an attribute is measured against when it is tested alone. Kicks are mostly a specialist's.
ORDINARY = {"passing": ORDINARY_ATTRIBUTE, "handling": ORDINARY_ATTRIBUTE, "kicking": 14}
# Points for each point of an attribute. One that is seldom tested counts for more when it is.
ATTRIBUTE_WEIGHT = {
    "pace": 1.0,
    "footwork": 1.3,
    "strength": 0.55,
    "passing": 2.0,
    "kicking": 4.0,
    "handling": 2.4,
    "jumping": 2.0,
}
ORDINARY_AGGRESSION = 10
AGGRESSION_PER_POINT = 3  # this much aggression is worth one point in a tackle or a ruck
EXCELLENT_PERCENT = 25
POOR_PERCENT = 20
ADVANTAGE_POINTS = 3  # on a run or a kick, after a miss-pass

# Where players stand, in metres
ATTACK_SPACING = 10.5
STRETCHED_SPACING = {1: 17.0, 2: 17.0, 3: 10.8}  # by the number of team-mates in the line
DEFENCE_SPACING = 7.9
ATTACK_DEPTH = 1.5  # each man stands this far behind the one inside him
LINE_DEPTH = 7.0
SWEEPER_DEPTH = 22.0
SWEEPER_METRES = 8.0  # ahead of a runner who is through, as they size each other up
BEATEN_LINE_METRES = 6.0  # behind him: the line has had to stop and turn
BROKEN_FIELD_SPACE = 3.5  # after an offload, a loose ball or a turnover
SCRUM_SPACE = 3.5  # the other Scrum Half has to come round the scrum
REGATHERED_KICK_SPACE = 11.0
SUPPORT_PACE = 0.7  # the share of a run that the others keep up with

# The run
CLEAR_SPACE = 14
BEAT_MARKER_PERCENT = {Kind.RUN_SPACE: 5.5, Kind.RUN_AROUND: 5.5, Kind.RUN_THROUGH: 7.5}
BREAK_TACKLE_PERCENT = 3  # the second test of a run into space or around
POINTS_PER_METRE_OF_SPACE = {Kind.RUN_SPACE: 3.8, Kind.RUN_AROUND: 3.1, Kind.RUN_THROUGH: 2.5}
HOLD_TACKLE_POINTS = 3
BLITZ_RUN_POINTS = 12
PAST_THE_BLITZ_POINTS = 6
DRIFT_CLOSES_METRES = 6
DRIFT_INSIDE_POINTS = 9
CARRY_METRES = {Kind.RUN_SPACE: 2, Kind.RUN_AROUND: 2, Kind.RUN_THROUGH: 3}  # when he is tackled
SIDESTEP_METRES = {Kind.RUN_SPACE: 5, Kind.RUN_AROUND: -2, Kind.RUN_THROUGH: 0}  # away from his marker
GROUND_GIVEN = {Kind.HOLD: 0, Kind.BLITZ: -2, Kind.DRIFT: 0, Kind.DROP_BACK: 5}
BEAT_SWEEPER_PERCENT = {Kind.RUN_SPACE: 58, Kind.RUN_AROUND: 58, Kind.RUN_THROUGH: 65}
BREAK_SWEEPERS_TACKLE_PERCENT = 15
SWEEPER_TACKLE_METRES = 5
RIGHT_GUESS_POINTS = 14
DROP_BACK_SWEEPER_POINTS = 6
ESCAPE_PERCENT = 89
CHASE_METRES_PER_POINT = 12  # of the way still to go
CUT_IN_SHARE = 0.5  # metres towards the posts for each metre still to run
CHASER_BERTH = 5.0

# The tackle and the ruck
CARRIER_KNOCK_ON_PERCENT = 3
TACKLER_KNOCK_ON_PERCENT = 1
NEAR_TOUCH_METRES = 6.0
INTO_TOUCH_PERCENT = 45
GROUNDING_PERCENT = 45
RUCK_PERCENT = 86
CLOSE_SUPPORT_METRES = 10.0
SUPPORT_METRES_PER_POINT = 1.5
RACE_POINTS = 45  # the most that being nearer a loose ball is worth
RACE_START_METRES = 10.0  # getting going takes as long as this, which evens out a short race

# The pass
RANGES = {"quick": 12.0, "short": 22.0, "long": 32.0, "bomb": 42.0}
PASS_COST_METRES = 1.0
POP_METRES = 11.0
TACKLE_ZONE_METRES = 3.0
BLITZ_REACH_METRES = 8.0  # how far across a blitzing defender can go to put a man in his tackle zone
INTERCEPTION_ATTEMPT_PERCENT = 14
INTERCEPTION_POINT_METRES = 4.0  # short of the receiver
DELIBERATE_KNOCK_ON_PERCENT = 25
SLIDE_SPEED = {Kind.HOLD: 0.9, Kind.BLITZ: 0.7, Kind.DRIFT: 2.45, Kind.DROP_BACK: 1.5}  # metres a second
LOOK_UP_SECONDS = 0.8  # before the first pass of a call
HANDS_SECONDS = 0.25
BALL_SPEED = 11.0  # metres a second, from an ordinary passer
BALL_SPEED_PER_POINT = 0.5
SCATTER_METRES = 6
ON_A_PLAYER_METRES = 2.0
DIVING_METRES = 4.0
# A failed pass goes (forward, is knocked on); the rest are loose.
SPILL_PERCENT = {"fumbled": (8, 22), "inaccurate": (12, 6), "dropped": (4, 36)}

# Kicks and set pieces
CLEAN_CATCH_PERCENT = 84
HIGH_BALL_KNOCK_ON_PERCENT = 2.5
CHASERS_HANDLING_POINTS = 38
LATE_CHASE_POINTS = 18  # to the receiving side, in the race after a knock-back
HANG_TIME_POINTS = {"excellent": 32, "good": 0, "poor": -6}  # to the kicking side, after the jump
KNOCK_BACK_SHARE = (0.8, 0.4)  # of the way to the team-mate he aims at: from a standing jump, and a Chaser's
NOT_TEN_PERCENT = 20
CROOKED_THROW_PERCENT = 20
POOR_TOUCH_KICK_STAYS_IN_PERCENT = 35
KICK_SPREAD_METRES = 2  # "around" a length
BOUNCE_METRES = {Kind.KICK_LONG: 12.0, Kind.KICK_SHORT: 6.0}  # to either side
OUT_ON_THE_FULL_METRES = 6.0  # a ball heading this far past the touchline doesn't bounce first
KICK_CHASE_POINTS = {Kind.HOLD: 14, Kind.BLITZ: 23, Kind.DRIFT: 17, Kind.DROP_BACK: -12}
LONG_KICK_POINTS = 7  # to the cover, which has time to get under it
KICK_PLACEMENT_POINTS = {"excellent": 16, "good": 0, "poor": -16}
RUN_OUT_METRES = 5.0  # how far a man who plays on from his own in-goal gets before he meets the chase
TAP_METRES = 5.0
EXCELLENT_GOAL_KICK_PERCENT = 47
POOR_GOAL_KICK_PERCENT = 12
ON_TARGET_PERCENT = {"good": 85, "poor": 35}
GOAL_DEGREES_PER_POINT = 5.0
GOAL_METRES_PER_POINT = 3.0
DROP_GOAL_POINTS = 20
CONVERSION_DEPTH_SHARE = 0.35  # metres further back for each metre wide

# Penalties against (the attack, the defence) at each contested action
PENALTY_PERCENT = {
    "restart": (1.5, 1.5),
    "scrum": (4.0, 6.0),
    "line-out": (2.0, 3.0),
    "tackle": (1.0, 4.5),
    "ruck": (8.0, 10.0),
    "loose ball": (1.5, 1.5),
}
AGGRESSION_WEIGHT = 2  # points towards a penalty for each point of aggression
YELLOW_PERCENT = 5.0
RED_PERCENT = 0.1

# Injuries, at each contested action, and fatigue
KNOCK_PERCENT = 1.2
FORCED_OFF_PERCENT = 0.6
KNOCK_POINTS = 2
FATIGUE_PER_POINT = 20
EFFORT = {"run": 6, "chase": 9, "tackle": 4, "ruck": 4, "scrum": 5, "line-out": 3, "race": 3}
HALF_TIME_RECOVERY = 15

# Match seconds that each play uses
SECONDS = {
    "kick-off": 6,
    "scrum": 28,
    "line-out": 28,
    "penalty": 10,
    "pass": 2,
    "run": 4,
    "chase": 5,
    "tackle": 1,
    "ruck": 5,
    "loose ball": 3,
    "kick": 4,
    "conversion": 37,
    "penalty goal": 30,
    "drop goal": 5,
}

# What players do when it is left to them: weights for an ordinary player, before his attributes count
PREFERENCE_PER_POINT = 0.12  # on the log scale
SPACE_TO_RUN = 5  # with this much room he backs himself
OVERLAP_METRES = 4.0  # of room for the last man, for each pass that it takes to reach him
WITH_SPACE = {"run": 90, "pass": 9, "kick": 1}
WITH_AN_OVERLAP = {"run": 14, "pass": 84, "kick": 2}
WHEN_MARKED = {"run": 62, "pass": 35, "kick": 3}
CLEARANCE_WEIGHT = 12  # added to the kick inside his own 22
GOOD_PASSER = 15
MISS_PASS_PERCENT = 20
OFFLOAD_PERCENT = 26
DUMP_OFF_PERCENT = 60
TOUCH_DOWN_PERCENT = 75
DECENT_KICKER = 11
TOUCH_KICK_METRES = 20.0
LAST_MINUTE_SECONDS = 60
PENALTY_MIX = {Kind.PENALTY_TAP: 75, Kind.PENALTY_SCRUM: 10, Kind.PENALTY_TOUCH: 60}
DEFENCE_MIX = {Kind.HOLD: 40, Kind.BLITZ: 15, Kind.DRIFT: 35, Kind.DROP_BACK: 10}
KICK_OFF_MIX = {Kind.KICK_OFF_LONG: 2, Kind.KICK_OFF_SHORT: 3}
