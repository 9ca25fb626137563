"""The computer's standing orders: its bench, and what to do in contact."""

from functools import lru_cache

from rugby.engine.calls import Contact, Replacement
from rugby.engine.rules.edition import Edition
from rugby.engine.selection import suitability
from rugby.engine.squad import Attributes, Position
from rugby.engine.state import State
from rugby.engine.team import Side, Team

_TIRED = 2  # points off each attribute
_WORTH_A_CHANGE = 10  # in tenths of an attribute point


def replacements(rules: Edition, team: Team, eager: bool = False) -> tuple[Replacement, ...]:
    """Fresh legs for anyone who has worn down to less than a player on the bench.

    An `eager` coach doesn't wait for a player to be tired, or for the replacement to be clearly better.
    """
    tired_by, worth_a_change = (1, 0) if eager else (_TIRED, _WORTH_A_CHANGE)
    bench = team.bench()
    changes = []
    for tired in team.playing():
        lost = tired.points_lost(rules)
        if lost < tired_by or not bench:
            continue
        position = team.position_of(tired)
        fresh = max(bench, key=lambda athlete: _worth(athlete.player.attributes, position))
        gain = (
            _worth(fresh.player.attributes, position) - _worth(tired.player.attributes, position) + 10 * lost
        )
        if gain >= worth_a_change:
            changes.append(Replacement(tired.id, fresh.id))
            bench.remove(fresh)
    return tuple(changes)


def contact_order(state: State, side: Side) -> Contact:
    """A side that is running down the clock takes no chances with the ball."""
    ahead = state.teams[side].points > state.teams[side.other].points
    return Contact.GO_TO_GROUND if ahead and state.last_minute else Contact.PLAYERS_CHOICE


@lru_cache(maxsize=1024)
def _worth(attributes: Attributes, position: Position) -> int:
    """In sevens everyone runs, passes and tackles, so a position counts for only half."""
    all_round = 2 * (
        attributes.pace + attributes.footwork + attributes.strength + attributes.passing + attributes.handling
    )
    return (suitability(attributes, position) + all_round) // 2
