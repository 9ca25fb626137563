"""Playing lessons and challenges as a running server would, with no socket."""

from datetime import date

from rugby.matches.models import Match, stored_turns
from rugby.matches.play import computer_seat
from rugby.practice.daily import attempts
from rugby.practice.models import DailyChallenge
from rugby.practice.starting_positions import PLAYER, RIVAL
from tests.matches.helpers import call, read, store_decision

DAY = date(2031, 3, 10)


def let_the_rival_call(match):
    while (game := read(match)).computer_to_call() is not None:
        store_decision(match, computer_seat.decide(game.view(RIVAL), RIVAL))
    return game


def play(match, manager, codes=(), rival_first=True):
    """Make those calls, and after them the first legal one each time, to the end."""
    codes = list(codes)
    while not (game := read(match)).match.over:
        if game.owes_call(PLAYER) and not (rival_first and game.owes_call(RIVAL)):
            call(match, manager, codes.pop(0) if codes else game.calls[PLAYER][0].code)
        else:
            store_decision(match, computer_seat.decide(game.view(RIVAL), RIVAL))
    return Match.objects.get(pk=match.pk)


def own_turns(match):
    return stored_turns(match.pk, since=match.first_turn)


def coachs_calls(day=DAY):
    calls = (
        turn.inputs.calls[PLAYER] for turn in own_turns(DailyChallenge.objects.get(day=day).coachs_match)
    )
    return [one.code for one in calls if one]


def win(manager, day=DAY, today=None):
    return play(attempts.play(manager, day, today or day), manager, coachs_calls(day))
