"""How long a competition waits, and how many there may be. `docs/limits.md` lists them."""

from datetime import timedelta

from rugby.guards.rate_limits import RateLimit

WAIT_FOR_READY = timedelta(seconds=90)
FURTHEST_START = timedelta(days=60)
LATECOMERS = 32  # waiting for a place in one competition

LEAGUE_SIZES = range(3, 21)
WAIT_TO_MEET = timedelta(minutes=15)  # for a rival, to play a league's fixture live
FURTHEST_DEADLINE = timedelta(days=60)
REMINDER_NOTICE = timedelta(days=1)  # or a quarter of a round, if that is less
REMINDERS = RateLimit("reminders", 20, timedelta(days=1))  # to one manager

# How many unfinished competitions one manager may have.
ORGANISED = 10
ENTERED = 20

# For one address.
NEW_COMPETITIONS = RateLimit("new tournaments and leagues", 100, timedelta(hours=1))

# A competition that stays unchanged for this long is cancelled or deleted.
WAIT_TO_START = timedelta(days=14)
WAIT_WHILE_PAUSED = timedelta(days=7)
KEEP_CANCELLED = timedelta(days=30)
