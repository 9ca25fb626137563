"""The assistant's answer to a dilemma. It goes by rules of thumb about the squad, and ignores the table."""

from rugby.engine.squad import STARTERS
from rugby.series.world import scouting
from rugby.series.world.assistant.development import too_tired
from rugby.series.world.club import Club
from rugby.series.world.dilemmas import drawing
from rugby.series.world.dilemmas.kinds import ANSWERS, Answer, Dilemma, Topic
from rugby.series.world.player import SeriesPlayer

_FEW_TIRED = 5  # players
_WORTH_TREATING = 4  # matches
_PRIME_UNTIL = 26
_MANY_PUPILS = 4
_FIERY = 14  # aggression


def advice(club: Club, dilemma: Dilemma) -> Answer:
    """The first answer takes up what is proposed, and the last turns it down."""
    answers = ANSWERS[dilemma.topic]
    if dilemma.player is None:
        agrees = _agrees_for_the_club(club, dilemma)
    else:
        agrees = _agrees_for_a_player(club, dilemma, club.player(dilemma.player))
    return answers[0] if agrees else answers[-1]


def _agrees_for_the_club(club: Club, dilemma: Dilemma) -> bool:
    if dilemma.topic is Topic.ASSURANCE:
        return 2 * sum(place <= dilemma.place for place in club.places) >= len(club.places)
    fresh = len(too_tired(club)) <= _FEW_TIRED
    return fresh and (dilemma.topic is Topic.TOUR or len(drawing.pupils(club)) >= _MANY_PUPILS)


def _agrees_for_a_player(club: Club, dilemma: Dilemma, player: SeriesPlayer) -> bool:
    match dilemma.topic:
        case Topic.KNOCK:
            return dilemma.place == 2  # the final
        case Topic.INJURY:
            return player.injured_for >= _WORTH_TREATING
        case Topic.YOUNGSTER:
            return scouting.opinion(player) > scouting.LEAST_PROMISE
        case Topic.MENTOR:
            return sum(mate.worth > player.worth for mate in club.players) >= STARTERS
        case Topic.HOTHEAD:
            return player.rating("aggression") >= _FIERY
    return player.age <= _PRIME_UNTIL
