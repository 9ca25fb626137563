"""What pictures may cost. docs/limits.md states these."""

from datetime import timedelta

from rugby.guards.rate_limits import RateLimit

STORED_BYTES = 50_000_000
CLIP_BYTES = 1_000_000

# For each client address. Requests are counted by each process, and drawings by all of them together.
REQUEST_BURST = 120
REQUESTS_A_SECOND = 5
NEW_PICTURES = RateLimit("new pictures", 100, timedelta(minutes=10))
NEW_CLIPS = RateLimit("new clips", 20, timedelta(minutes=10))

# Drawing takes a moment, but on a busy machine the worker gets only a small share of a core.
WAIT_SECONDS = 25
MOST_WAITING = 400  # requests in each process, which is more than one address can make in that time
