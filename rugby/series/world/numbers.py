"""Every number of the World Series. After changing one, run `bench/series.py` and mend `docs/series.md`.

A player's worth is the price in `clubs/prices.py`: about 270 for a starter club's players.
"""

from rugby.engine.rules.edition import Length

# The competition
LENGTH = Length.SHORT
DIVISION_SIZE = 12
TOURNAMENTS = 6
SERIES_POINTS = (20, 18, 16, 14, 12, 10, 8, 6, 4, 3, 2, 1)
PROMOTED = 2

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
GROWTH_BY_PROMISE = {1: 0.6, 2: 1.0, 3: 1.5}
PROMISE_WEIGHTS = {1: 3, 2: 5, 3: 2}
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
YOUNGSTERS_STANDARD = {1: -1.6, 2: -2.4}  # by division
FREE_PLAYERS_STANDARD = -0.7
ESTABLISHED_STANDARD = {1: 0.35, 2: -0.85}  # by division
STANDARD_SPREAD = 0.45  # between players
ATTRIBUTE_SPREAD = 1.1  # within one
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
LONGEST_CONTRACT = 4
LONG_CONTRACT_PREMIUM = 0.06  # for each season after the first, from a player who is still growing
SEVERANCE = 0.5  # of the wages left on a contract
BUDGET = 930
BUDGET_PER_RANK = 3  # for each of the 24 clubs that finished lower
BUDGET_FOR_THE_FIRST_DIVISION = 50
BUDGET_FOR_THE_TARGET = 20

# The place to reach, by division: the first of these that is within a stretch of the squad's rank.
TARGETS = {1: (1, 4, 8, 10), 2: (2, 6, 9)}
TARGET_STRETCH = 2  # places
