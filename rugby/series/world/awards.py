"""A season's awards in one division, and who is remembered on leaving a club."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from rugby.competitions.formats.ties import Tie
from rugby.engine.squad import LINE_UP
from rugby.series.world import numbers
from rugby.series.world.club import Club
from rugby.series.world.player import Figures, SeriesPlayer


class Prize(StrEnum):
    PLAYER = "player"
    TRY_SCORER = "try-scorer"
    NEWCOMER = "newcomer"
    TRY = "try"
    TEAM = "team"  # one for each of the seven places


def merit(figures: Figures) -> float:
    """Score a season's figures, with the weights that choose the player of a match."""
    good = figures.points + 3 * figures.line_breaks + 1.5 * figures.tackles + figures.metres / 15
    return good - 6 * figures.yellow_cards - 15 * figures.red_cards


def winners(clubs: Sequence[Club]) -> Iterator[tuple[Prize, Club, SeriesPlayer]]:
    """All but the try of the season. A prize that nobody qualifies for is left out."""
    played = [(club, player) for club in clubs for player in club.players if player.season.matches]
    ranked = sorted(played, key=lambda each: -merit(each[1].season))
    scorers = sorted(
        (each for each in ranked if each[1].season.tries), key=lambda each: -each[1].season.tries
    )
    newcomers = [each for each in ranked if _is_a_newcomer(each[1])]
    for prize, contenders in {
        Prize.PLAYER: ranked,
        Prize.TRY_SCORER: scorers,
        Prize.NEWCOMER: newcomers,
    }.items():
        if contenders:
            yield prize, *contenders[0]
    for position in LINE_UP:
        if best := next((each for each in ranked if each[1].profile.position is position), None):
            ranked.remove(best)
            yield Prize.TEAM, *best


def _is_a_newcomer(player: SeriesPlayer) -> bool:
    return player.age <= numbers.YOUNG_UNTIL and player.season.matches == player.career.matches


def try_merit(metres: int, tie: Tie, margin: int) -> int:
    """The length of the run, with more for the occasion. `margin` is the scorer's side's at full time."""
    decided_it = 0 < margin <= numbers.A_CONVERTED_TRY
    return metres + numbers.TRY_BONUS * (decided_it + (tie.for_place == 1) + tie.is_final)


def enters_the_hall_of_fame(at_the_club: Figures) -> bool:
    return at_the_club.matches >= numbers.FAMOUS_MATCHES or at_the_club.tries >= numbers.FAMOUS_TRIES


def gets_a_farewell(at_the_club: Figures, *, honoured: bool) -> bool:
    """`honoured` is for its top try scorer, and for anyone who was player of the season there."""
    return honoured or at_the_club.matches >= numbers.LONG_SERVICE or enters_the_hall_of_fame(at_the_club)
