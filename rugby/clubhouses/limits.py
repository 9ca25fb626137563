"""How big a clubhouse can be, and how many there may be. `docs/limits.md` lists them."""

from datetime import timedelta

from rugby.guards.rate_limits import RateLimit

NAME_LENGTH = 40
MEMBERS = 50
COMPETITIONS = 5  # in one clubhouse, that aren't over
JOINED = 10  # for one manager
NEW_CLUBHOUSES = RateLimit("new clubhouses", 100, timedelta(hours=1))  # for one address
