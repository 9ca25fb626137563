"""The names of the achievements, and how each is earned."""

from typing import NamedTuple

from rugby.series.world import numbers
from rugby.series.world.achievements import Feat


class FeatWords(NamedTuple):
    name: str
    how: str


FEATS = {
    Feat.FIRST_WIN: FeatWords("Off the mark", "Win a match."),
    Feat.WHITEWASH: FeatWords("Whitewash", f"Score {numbers.WHITEWASH} points in a match, and concede none."),
    Feat.WINNING_RUN: FeatWords("On a roll", f"Win {numbers.FAMOUS_RUN} matches in a row."),
    Feat.RIVAL_BEATEN: FeatWords("Bragging rights", "Beat a club that has become your rival."),
    Feat.CUP: FeatWords("Silverware", "Win a Cup."),
    Feat.UNBEATEN: FeatWords("Perfect weekend", "Win every match of a tournament."),
    Feat.GAMBLE: FeatWords("Worth the risk", "Win a Cup after playing a star with a knock."),
    Feat.TOP_CUP: FeatWords("Among the best", "Win a Cup in the first division."),
    Feat.PROMOTION: FeatWords("Going up", "Win promotion."),
    Feat.TITLE: FeatWords("Champions", "Win the World Series."),
    Feat.TITLE_KEPT: FeatWords("Dynasty", "Win the World Series twice in a row."),
    Feat.HARD_TITLE: FeatWords("The hard way", "Win the World Series at the hard or master level."),
    Feat.FULL_CONFIDENCE: FeatWords("Untouchable", "Take the board’s confidence to 100."),
    Feat.WORD_TO_THE_BOARD: FeatWords("Called it", "Promise the board a place, and reach it."),
    Feat.WORD_TO_A_PLAYER: FeatWords("As good as your word", "Keep a promise to a youngster."),
    Feat.REPRIEVE: FeatWords("Back from the brink", "Meet the target while on a final warning."),
    Feat.FRESH_START: FeatWords("Fresh start", "Take a new job after a dismissal."),
    Feat.HEAD_HUNTED: FeatWords("Head-hunted", "Leave for a bigger club."),
    Feat.BEST_PLAYER: FeatWords("Star maker", "Have the player of the season."),
    Feat.BEST_NEWCOMER: FeatWords("Talent spotter", "Have the newcomer of the season."),
    Feat.CENTURION: FeatWords("Centurion", f"Give one player {numbers.MATCH_MILESTONE} matches."),
    Feat.TEN_SEASONS: FeatWords("Part of the furniture", f"Complete {numbers.LONG_CAREER} seasons."),
}
