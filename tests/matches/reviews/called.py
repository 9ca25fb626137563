"""Matches whose managers made their own calls, so that a review has something to say."""

from rugby.coaching.review.choices import Choice
from rugby.coaching.values.payoff_matrix import PayoffMatrix
from rugby.engine.legal import replies
from rugby.engine.team import SIDES
from rugby.matches.play import commands
from rugby.matches.play.locked_match import locked
from tests.matches.helpers import make_match


def worst_call(held, side):
    if side is not held.state.attacking and not replies(held.state):
        return held.calls[side][0]
    choice = Choice(PayoffMatrix.of(held.state), side, held.calls[side][0])
    return max(choice.mix, key=choice.cost_of)


def call_badly(match, turns):
    """For both sides, until that many turns have been played or the match is over."""
    with locked(match.pk) as held:
        for _ in range(turns):
            if held.match.over:
                break
            for side in SIDES:
                if held.calls[side]:
                    seat = held.seats[side]
                    seat.call, seat.salt, seat.has_called = worst_call(held, side).code, "salt", True
            held.play()
    match.refresh_from_db()
    return match


def concede(match, manager):
    commands.perform(match.pk, manager.pk, commands.Concede())
    match.refresh_from_db()
    return match


def called_match(home, away=None, terms=None, turns=24):
    """The home side concedes after that many turns."""
    return concede(call_badly(make_match(home, away, terms), turns), home)
