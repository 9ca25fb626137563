"""Every number that may be tuned. Those that the game's definition fixes are in `laws`."""

LOG_ODDS_PER_POINT = 0.07
NEITHER_SIDE_PERCENT = 6
ORDINARY_ATTRIBUTE = 12
FATIGUE_PER_POINT = 20
KNOCK_POINTS = 2
