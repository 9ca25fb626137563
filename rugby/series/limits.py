"""How much of the World Series one visitor may have. `docs/limits.md` lists them."""

from datetime import timedelta

from rugby.guards.rate_limits import RateLimit

SERIES_A_MANAGER = 3
NEW_SERIES = RateLimit("new World Series", 100, timedelta(hours=1))  # for one address
# A guest whose series was played this lately is never tidied away, however few days the host allows guests.
IN_USE = timedelta(days=90)
