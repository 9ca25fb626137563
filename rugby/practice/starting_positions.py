"""Where a lesson or a challenge starts. Its opening is the turns that lead up to that position.

A position is never made up: it is reached by playing a short match from the toss. So it is one that the rules
allow, its score has scorers, and the record of a match that starts from it verifies like any other.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from rugby.coaching.coaches import Coach, calls_of
from rugby.coaching.replayable_match import MatchSetup, TurnInput
from rugby.engine.dice import seed_hash
from rugby.engine.events import Event
from rugby.engine.rules.edition import Length
from rugby.engine.starter_clubs import StarterClub
from rugby.engine.state import State
from rugby.engine.team import SIDES, Side
from rugby.matches.models import Seat
from rugby.matches.models.packing import SQUAD
from rugby.matches.models.script import Replayed
from rugby.matches.models.turn import StoredTurn
from rugby.matches.play.from_position import Position
from rugby.practice.coaches import HabitualCoach, MixingCoach
from rugby.practice.habits import Habits

PLAYER, RIVAL = Side.HOME, Side.AWAY


@dataclass(frozen=True)
class Opening:
    clubs: tuple[StarterClub, StarterClub]
    setup: MatchSetup
    script: list[TurnInput]  # from turn 1
    state: State  # after the last of those
    events: list[Event]  # of the last of those


def openings(clubs: tuple[StarterClub, StarterClub], habits: Habits, seed: str) -> Iterator[Opening]:
    """Every position of one match, in order. The rival has these habits from the kick-off."""
    setup = MatchSetup((clubs[0].squad, clubs[1].squad), seed_hash(f"dice:{seed}"), False, Length.SHORT)
    coaches: tuple[Coach, Coach] = MixingCoach(), HabitualCoach(habits)
    rng, script = Random(f"coaches:{seed}"), list[TurnInput]()
    state, events = setup.toss()
    while not state.over:
        yield Opening(clubs, setup, script, state, events)
        orders = coaches[0].orders(state, PLAYER), coaches[1].orders(state, RIVAL)
        script = [*script, TurnInput(calls_of(coaches, state, rng), orders)]
        state, events = setup.play(state, script[-1])


def position_after(opening: Opening) -> Position:
    """The opening in the form that a stored match starts from."""
    replayed = Replayed(opening.setup, opening.script)
    turns = [StoredTurn(number, play, inputs) for number, (play, inputs) in enumerate(replayed.turns)]
    seats = [
        Seat(
            side=side,
            club_name=club.squad.name,
            colour=club.colour,
            trim=club.trim,
            packed_squad=SQUAD.pack(club.squad),
            player_ids=[None] * len(club.squad.players),
        )
        for side, club in zip(SIDES, opening.clubs, strict=True)
    ]
    return Position(opening.state, turns, seats)
