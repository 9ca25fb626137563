"""What a match has done to each player, for a competition that carries it into the next."""

from msgspec import Struct

from rugby.engine.athlete import Status
from rugby.engine.team import Team


class AfterMatch(Struct, frozen=True):
    played: bool
    fatigue: int
    knocks: int  # with those that the player brought into the match
    injured: bool  # forced off, or would have been at the next stoppage
    yellow_cards: int
    sent_off: bool


def after_match(team: Team) -> tuple[AfterMatch, ...]:
    """In the squad's order. `Squad.conditions` takes the fatigue and knocks into another match."""
    return tuple(
        AfterMatch(
            athlete.took_the_field,
            athlete.fatigue,
            athlete.knocks,
            athlete.must_go_off,
            athlete.yellow_cards,
            athlete.status is Status.SENT_OFF,
        )
        for athlete in team.athletes
    )
