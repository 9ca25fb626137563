"""An opening as a position that a stored match can start from."""

from rugby.engine.team import SIDES
from rugby.matches.models import Seat
from rugby.matches.models.packing import SQUAD
from rugby.matches.models.script import Replayed
from rugby.matches.models.turn import StoredTurn
from rugby.matches.play.positions import Position
from rugby.practice.openings import Opening


def position_after(opening: Opening) -> Position:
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
