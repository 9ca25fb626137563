"""How long a match waits, and how much one visitor may ask of the server. `docs/limits.md` lists them."""

from datetime import timedelta

from rugby.guards.rate_limits import RateLimit

# An accepted challenge is called off if its managers aren't there together by then. Many bots play one match
# at a time, so a bot is kept waiting for less.
WAIT_TO_START, BOTS_WAIT_TO_START = timedelta(days=1), timedelta(minutes=5)
# Before the start, a manager counts as present for this long after each ping from a visible page.
STILL_THERE = timedelta(seconds=30)
# A manager is told that their rival is waiting no more often than this, if the rival comes and goes.
TELL_AGAIN_AFTER = timedelta(minutes=15)
FIRST_CALL_SECONDS = 60
# Half-time is added to the countdown, and uses up nobody's reserve. Two computers pause for less.
HALF_TIME_SECONDS = 30
COMPUTERS_HALF_TIME_SECONDS = 10
MISSES_TO_CLAIM = 3
# In a competition nobody claims the match: a stand-in takes over after this many missed calls, or after one
# if the manager has no page of the match open.
MISSES_TO_BE_REPLACED = 2
# The pace of a competition's match that no manager is calling, so that a latecomer finds some of it left.
UNATTENDED_TURN = timedelta(seconds=1)
# An exhibition stands still while nobody is watching, and ends after this.
EXHIBITION_UNWATCHED = timedelta(seconds=30)
# A manager's reserve of time for the match, and what each call adds to it, as multiples of the countdown.
RESERVE = 10
EARNED_BY_A_CALL = 2 / 3
REMATCH_STANDS = timedelta(minutes=2)
LISTED_WHILE_AWAY = timedelta(minutes=10)
WAIT_AGAINST_COMPUTER = timedelta(days=1)
# The process that played the last turn answers for the computer at once. After this, any process may.
WAIT_FOR_COMPUTER = timedelta(seconds=2)

# A match with no turn for this long doesn't count towards the server's setting MATCH_LIMIT.
IDLE_AFTER = timedelta(minutes=3)
# The server is also full while the median turn of a process takes this long, over at least this many turns.
SLOW_TURN_MS, SLOW_TURNS = 1000, 200

# For one manager. A competition's matches are not counted, and are never refused.
LIVE_MATCHES = 30
OPEN_CHALLENGES = 20

# For one address, with room for a clubhouse behind it.
NEW_GAMES = RateLimit("new matches and challenges", 1000, timedelta(hours=1))
# One address may have this share of MATCH_LIMIT, but always enough for 32 managers to have a match each.
SHARE_OF_MATCHES, SMALLEST_SHARE = 0.2, 32
# While less than this share of MATCH_LIMIT is in use, those 32 may each also have a match that they left.
QUIET_BELOW, SMALLEST_SHARE_WHEN_QUIET = 0.5, 64
SOCKETS = 500

# For one socket. A turn's first call and a receipt's answer are not counted.
MESSAGE_BYTES = 2048
MESSAGE_BURST = 60
MESSAGES_A_SECOND = 10
SILENT_SECONDS = 90
RECEIPT_EVERY_BYTES = 64 * 1024
UNREAD_BYTES = 256 * 1024
PRESET_BURST = 3
PRESETS_A_SECOND = 0.2

RECORD_BYTES = 20 * 1024 * 1024
