"""What a competition or a host may do to a live match. None of it changes a match that is over."""

from rugby.engine.team import Side
from rugby.matches.models import Ending
from rugby.matches.play import absence
from rugby.matches.play.locked_match import locked
from rugby.matches.play.snapshot import Snapshot


def concede(match_id: str, side: Side, *, removed: bool = False) -> Snapshot:
    """For an entrant who has been removed. The score stays as it stands."""
    with locked(match_id) as game:
        if not game.match.over:
            game.seats[side].was_removed = removed
            game.finish(Ending.CONCEDED, side.other)
    return game


def finish_by_plans(match_id: str) -> Snapshot:
    """Both sides go to their stand-ins for good, and the server plays the match out."""
    with locked(match_id) as game:
        if not game.match.over:
            absence.hand_over_permanently(game)
    return game


def stop(match_id: str) -> Snapshot:
    """With no result, for an admin or for a competition that has been cancelled."""
    with locked(match_id) as game:
        if not game.match.over:
            game.finish(Ending.STOPPED)
    return game
