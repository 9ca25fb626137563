"""Every number of the World Series. After changing one, run `bench/series.py` and mend `docs/series.md`.

A player's worth is the price in `clubs/prices.py`: about 270 for a starter club's players.
"""

from math import inf

from rugby.engine.rules.edition import Length

# The competition
LENGTH = Length.SHORT
DIVISION_SIZE = 12
TOURNAMENTS = 6
SERIES_POINTS = (20, 18, 16, 14, 12, 10, 8, 6, 4, 3, 2, 1)
PROMOTED = 2
CUP_PLACES = 8

# Squads
LARGEST_SQUAD = 18
SMALLEST_SQUAD = 14
USUAL_SQUAD = 16  # what clubs begin with, and what the assistant signs up to
TRAVELLING = 12

# Tiredness is the fatigue that a player takes into the next match.
TIREDNESS_KEPT = 0.2  # of the fatigue that a match adds
RECOVERY_SITTING_OUT = 8  # for each match
RECOVERY_IN_TRAINING = 20  # between tournaments
RECOVERY_AT_REST = 60
KNOCK_CLEARS = 0.4  # the chance, after each match

# Injuries and bans. The engine forces players off; a strain shows only after the match.
STRAIN_CHANCE = 0.004
STRAIN_CHANCE_PER_TIREDNESS = 0.00025
MATCHES_INJURED = (2, 2, 3, 3, 4, 5, 6, 8, 11, 16)  # one is drawn
RED_CARD_BAN = 2
YELLOW_CARDS_FOR_A_BAN = 3  # in one tournament
YELLOW_CARDS_BAN = 1

# Training. Each focus adds the same worth, so an attribute that counts for more rises less often.
TRAINING_WORTH = 2.0  # for each player and break
TRAINING_BEST_CHANCE = 0.5  # of a point, however little the attribute counts for
TRAINING_HALVES_EVERY = 1.5  # points by which the attribute is above what is typical of the position
TRAINING_BY_AGE = ((23, 1.3), (28, 1.0), (99, 0.6))  # (up to this age, how quickly they learn)

# Experience
EXPERIENCE_FOR = {"tries": 3, "line_breaks": 1, "tackles": 1, "interceptions": 2, "goals": 1}
EXPERIENCE_FOR_PLAYING = 1
PASSES_FOR_A_POINT = 4
SKILL_COST = 25
SKILL_COST_PER_WORTH = 4
SKILL_COST_RISES = 1.5  # by this share for each skill held beyond Pass and Catch
MOST_EXTRA_SKILLS = 3

# Ageing
GROWTH_BY_AGE = ((21, 0.33), (23, 0.22), (25, 0.12))  # (up to this age, each attribute's chance of a point)
GROWTH_BY_PROMISE = {1: 0.4, 2: 1.0, 3: 1.9}
PROMISE_WEIGHTS = {1: 3, 2: 5, 3: 2}
SCOUTS_ERROR = 0.9  # the spread of a first opinion about the true promise
SCOUT_FAIRLY_SURE_AFTER = 12  # matches
SCOUT_SURE_AFTER = 36  # matches, by when the error has shrunk to nothing
DECLINES_FROM = {
    "pace": 29,
    "footwork": 30,
    "jumping": 30,
    "strength": 31,
    "handling": 32,
    "passing": 33,
    "kicking": 33,
}
DECLINE = 0.6  # points lost in the first year of it, on average
DECLINE_QUICKENS = 0.15  # each year
RETIREMENT_CHANCE = {30: 0.1, 31: 0.25, 32: 0.45, 33: 0.7}  # after a season at this age
OLDEST = 34

# New players. A standard is in attribute points above what is typical of the position.
YOUNGSTERS_AGES = (18, 20)
FREE_PLAYERS_AGES = (21, 30)
ESTABLISHED_AGES = (20, 32)
MANAGERS_PLAYERS_AGES = (21, 28)
YOUNGSTERS_STANDARD = {1: -1.9, 2: -2.5}  # by division
FREE_PLAYERS_STANDARD = -0.8
ESTABLISHED_STANDARD = {1: 0.1, 2: -0.65}  # by division
STANDARD_SPREAD = 1.15  # between players
ATTRIBUTE_SPREAD = 1.0  # within one
GIFT = 3  # points more in one ability, and as many fewer in another
LACKS_A_BASIC_SKILL = 0.2  # a youngster's chance, for each of Pass and Catch
STUNTY = 0.08  # a youngster's chance
HAS_AN_EXTRA_SKILL = 0.4  # anyone else's
FIRST_EXPERIENCE = (20, 70)  # what anyone but a youngster arrives with
NEW_FREE_PLAYERS = 16  # free players who join the series each season
MOST_FREE_PLAYERS = 36  # who wait for another season

# Wages, in thousands a season
SPECIALIST_ABOVE = 15  # in kicking or jumping: each further point adds to a player's worth
SPECIALISTS_SHARE = 0.7  # of what the cap charges a squad for its best, since not each of them is the best
ORDINARY_WORTH = 270
ORDINARY_WAGE = 55
WAGE_DOUBLES_EVERY = 65  # of worth
LOWEST_WAGE = 20
HYPE_SPREAD = 35  # of the gap between a player's reputation and their worth
HYPE_KEPT = 0.6  # from one season to the next
LONGEST_CONTRACT = 4
LONG_CONTRACT_PREMIUM = 0.06  # for each season after the first, from a player who is still growing
SEVERANCE = 0.5  # of the wages left on a contract
BUDGET = 930
BUDGET_PER_RANK = 3  # for each of the 24 clubs that finished lower
BUDGET_FOR_THE_FIRST_DIVISION = 50
BUDGET_FOR_THE_TARGET = 20
BUDGET_PER_CONFIDENCE = 0.5  # for each point above or below a new board's
CUT_PER_PLACE = 8  # for each place by which the target is missed
LOWEST_BUDGET = 780

# Bidding. An offer's appeal is its wage, as a share of what the player asks, times each of these.
APPEAL_OF_THE_FIRST_DIVISION = 1.15
APPEAL_OF_ROLE = {"starter": 1.15, "bench": 1.0, "reserve": 0.85}
APPEAL_OF_STAYING = {-1: 0.8, 0: 1.1, 1: 1.3}  # by mood
OUTBID_BY = 1.04
BIDDING_ROUNDS = 2

# The place to reach, by division: the first whose lead the squad has over the division's mean strength.
TARGETS = {1: {1: 22, 4: 10, 8: -4, 10: -inf}, 2: {2: 16, 6: 2, 9: -inf}}

# The board
FIRST_CONFIDENCE = 65
NO_CONFIDENCE = 10  # a missed target that leaves less counts as missed badly
CONFIDENCE_RETURNS = 0.4  # of the way to the first, as a season begins
TOLERATED = {1: 7, 2: 7, 4: 9, 6: 10, 8: 11, 9: 11}  # by target. A club that need only stay up has no limit
GOOD_PLACE = 4  # in a tournament, whatever the target
FAIR_WITHIN = 3  # places below a good one
CONFIDENCE_FOR = {
    "cup": 6,
    "good-tournament": 2,
    "fair-tournament": 0,
    "poor-tournament": -3,
    "on-target": 1,
    "near-target": -1,
    "far-from-target": -3,
    "target-met": 10,
    "target-missed": -5,
    "missed-badly": -15,
    "promise-kept": 10,
    "promise-broken": -10,
    "displeased": -3,
    "run-down": -25,
}
RUN_DOWN_UNSPENT = 100  # a squad that youngsters must fill, with this much unspent, has been run down
RUN_DOWN_TARGETS = {1: 8, 2: 6}  # by division: the least that the board then asks
COURTED_FROM = 80  # the confidence at which bigger clubs make offers to a manager who met the target
OFFERS_WHEN_COURTED = 2
OFFERS_WHEN_DISMISSED = 3

# Form
FORM_MATCHES = 5
LOWEST_MARK, ORDINARY_MARK, BEST_MARK = 3, 5, 10
MERIT_FOR_A_MARK = 2.5

# Dilemmas. Money is added to next season's budget, or taken from it.
DILEMMAS_REMEMBERED = 4  # none of the kinds last met is drawn while there is another
STRAPPED_RISK = 0.35  # of breaking down in the next match
STRAPPED_INJURY = 8  # matches
SPECIALISTS_FEE = 20
YOUNG_UNTIL = 22
PROMISED_STARTS = 3
TOUR_FEE = 45
CAMP_FEE = 20
CAMP_SESSIONS = 3  # a camp counts as this many breaks of training
EXTENSION_SEASONS = 2
EXTENSION_PREMIUM = 1.1
UNDERPAID_BELOW = 0.8  # of what the player would ask
VETERAN_FROM = 29
MENTORS_MATCHES = 6
MENTORED_EXPERIENCE = 25
HOT_HEADED_FROM = 12  # aggression
DROPPED_MATCHES = 3
CALMED_BY = 2

# News, rivalries, honours and achievements. None of these changes a result.
STORIES = 5  # after a tournament
UPSET_RANKS = 7  # between the two squads, by strength
LONG_RUN = 6  # matches
LONG_INJURY = 4  # matches
HAUL = 4  # tries in a tournament
TRY_MILESTONE = 25
MATCH_MILESTONE = 100
RIVALRY_MEETINGS = 8
RIVALRY_NEEDS = {"finals": 2, "losses": 4, "cup-ties": 3, "close-matches": 3}
CLOSE_MARGIN = 3
A_CONVERTED_TRY = 7
TRY_BONUS = 12  # in metres, for each of a narrow win, a Cup tie and a final
LONG_SERVICE = 80  # matches for one club
FAMOUS_MATCHES = 150
FAMOUS_TRIES = 25
WHITEWASH = 28
FAMOUS_RUN = 10
LONG_CAREER = 10  # seasons
