"""The names of the achievements, and how each is earned."""

from typing import NamedTuple

from rugby.series.world import numbers
from rugby.series.world.achievements import Feat


class Described(NamedTuple):
    name: str
    how: str


FEATS = {
    Feat.FIRST_WIN: Described("Off the mark", "Win a match."),
    Feat.WHITEWASH: Described("Whitewash", f"Score {numbers.WHITEWASH} points in a match, and concede none."),
    Feat.WINNING_RUN: Described("On a roll", f"Win {numbers.FAMOUS_RUN} matches in a row."),
    Feat.RIVAL_BEATEN: Described("Bragging rights", "Beat a club that has become your rival."),
    Feat.CUP: Described("Silverware", "Win a Cup."),
    Feat.UNBEATEN: Described("Perfect weekend", "Win every match of a tournament."),
    Feat.GAMBLE: Described("Worth the risk", "Win a Cup after playing a star with a knock."),
    Feat.TOP_CUP: Described("Among the best", "Win a Cup in the first division."),
    Feat.PROMOTION: Described("Going up", "Win promotion."),
    Feat.TITLE: Described("Champions", "Win the World Series."),
    Feat.TITLE_KEPT: Described("Dynasty", "Win the World Series twice in a row."),
    Feat.HARD_TITLE: Described("The hard way", "Win the World Series at the hard or master level."),
    Feat.FULL_CONFIDENCE: Described("Untouchable", "Take the board’s confidence to 100."),
    Feat.WORD_TO_THE_BOARD: Described("Called it", "Promise the board a place, and reach it."),
    Feat.WORD_TO_A_PLAYER: Described("As good as your word", "Keep a promise to a youngster."),
    Feat.REPRIEVE: Described("Back from the brink", "Meet the target while on a final warning."),
    Feat.FRESH_START: Described("Fresh start", "Take a new job after a dismissal."),
    Feat.HEAD_HUNTED: Described("Head-hunted", "Leave for a bigger club."),
    Feat.BEST_PLAYER: Described("Star maker", "Have the player of the season."),
    Feat.BEST_NEWCOMER: Described("Talent spotter", "Have the newcomer of the season."),
    Feat.CENTURION: Described("Centurion", f"Give one player {numbers.MATCH_MILESTONE} matches."),
    Feat.TEN_SEASONS: Described("Part of the furniture", f"Complete {numbers.LONG_CAREER} seasons."),
}
