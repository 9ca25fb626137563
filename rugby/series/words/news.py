"""A tournament's stories, rivalries and awards in words."""

from rugby.series.world.awards import Prize
from rugby.series.world.news import Headline
from rugby.series.world.rivalries import Grounds, Rivalry

HEADLINES = {
    Headline.CUP: "{club} won the Cup, beating {other} {score} in the final.",
    Headline.OTHER_CUP: "In the other division, {club} beat {other} {score} for the Cup.",
    Headline.UPSET: "{club}, {rank} on paper, upset {other}, {other_rank} on paper, by {score}.",
    Headline.NEW_LEADERS: "{club} go top of the division, on {number} points.",
    Headline.WINNING_RUN: "{club} have won {number} matches in a row.",
    Headline.LOSING_RUN: "{club} have lost {number} matches in a row.",
    Headline.DEBUT: "{name} made a debut for {club}, aged {number}.",
    Headline.SCORING_DEBUT: "{name}, aged {number}, marked a first tournament for {club} by scoring.",
    Headline.TRY_MILESTONE: "{name} of {club} reached {number} tries in the series.",
    Headline.MATCH_MILESTONE: "{name} of {club} reached {number} matches in the series.",
    Headline.HAUL: "{name} scored {number} tries for {club}.",
    Headline.INJURY: "{club} have lost {name}, their best player, for the next {number} matches.",
}
_RIVALRIES = {
    Grounds.FINALS: "You have met {club} in {times} recent Cup finals.",
    Grounds.LOSSES: "{club} have beaten you {times} times in a row.",
    Grounds.CUP_TIES: "You have met {club} in {times} recent Cup ties.",
    Grounds.CLOSE_MATCHES: "Your last {times} matches with {club} were all within one kick.",
}
PRIZES = {
    Prize.PLAYER: "Player of the season",
    Prize.TRY_SCORER: "Top try scorer",
    Prize.NEWCOMER: "Newcomer of the season",
    Prize.TRY: "Try of the season",
    Prize.TEAM: "Team of the season",
}


def describe_rivalry(rivalry: Rivalry, club_name: str) -> str:
    return _RIVALRIES[rivalry.grounds].format(club=club_name, times=rivalry.times)
