"""How much a program may ask of the server. `docs/limits.md` lists them."""

TOKENS = 20  # for one account
BODY_BYTES = 16 * 1024
PAGE_SIZE = 50
LAST_PAGE = 1000
WAIT_SECONDS = 25
LONGEST_WAIT_SECONDS = 60
# A bot counts as present for this long after a request, which gives it time to think.
PRESENT_SECONDS = 10

# For one address, in each process: counting them in the database would make every read a write.
REQUEST_BURST = 1200
REQUESTS_A_SECOND = 50
OPEN_REQUESTS = 1000
# How many requests each of these counts as. The call that plays a turn refunds the rival's call and both
# sides' waits, so that bots that play fast never reach the limit.
TURN_WEIGHT = -3
COMPETITION_WEIGHT = 3
RECORD_WEIGHT = 25

# For all addresses together, in each process.
ALL_OPEN_REQUESTS = 5000
RETRY_SECONDS = 5
RETRY_WHEN_FULL_SECONDS = 30
