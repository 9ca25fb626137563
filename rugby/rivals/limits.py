"""How much one manager may ask of another. `docs/limits.md` lists them."""

from datetime import timedelta

from rugby.guards.rate_limits import RateLimit

# From one manager to one rival, so that declining a challenge isn't met with another for ever.
CHALLENGES_TO_A_RIVAL = RateLimit("unanswered challenges", 5, timedelta(days=1))
BLOCKS = 500  # made by one manager
REPORTS = RateLimit("reports", 30, timedelta(hours=1))  # from one address
KEEP_CLOSED_REPORTS = timedelta(days=90)
