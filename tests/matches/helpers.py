"""Matches at any stage. They are really played that far, by the players, so their records verify."""

import secrets
from unittest import mock

from django.db import transaction

from rugby.clubs.models import Club
from rugby.engine.calls import LEAVE
from rugby.engine.team import SIDES
from rugby.matches.models import Terms
from rugby.matches.play import commands, starting
from rugby.matches.play.locked_match import change_under_lock, locked
from rugby.matches.play.snapshot import Snapshot
from rugby.matches.play.starting import Entrant
from tests.support.starter_clubs import add_starter_clubs

ATTEMPTS = 100


def is_late(state):
    return state.period == 2 and state.seconds_left <= 20


def both_call(state):
    return state.moment == "ball-in-hand"


def make_match(home, away=None, terms=None, late=False, until=None, seed=None, called=True):
    """`away=None` is the computer. `until` is a test of the engine's state; `seed` makes it repeatable.

    Unless `called` is false, both managers count as having made a call, so the match can have a result.
    """
    add_starter_clubs()
    clubs = Club.objects.starters()[:2]
    terms = terms or (Terms() if away else Terms(pace=None))
    with mock.patch.object(starting, "new_seed", return_value=seed or starting.new_seed()):
        match = starting.start(Entrant(home, clubs[0]), Entrant(away, clubs[1]), terms)
    match.seats.update(has_called=called)
    return play_until(match, until or is_late) if late or until else match


def play_until(match, wanted):
    """Fast-forward, trying other salts if full time comes first. Open pages catch up by themselves."""
    for attempt in range(ATTEMPTS):
        with transaction.atomic():
            with locked(match.pk) as held:
                while not (wanted(held.state) or held.match.over):
                    for side in SIDES:
                        held.seats[side].salt = f"attempt{attempt}" if held.calls[side] else ""
                        held.seats[side].has_called |= bool(held.calls[side])
                    held.play()
            if wanted(held.state):
                break
            transaction.set_rollback(True)
    else:
        raise AssertionError("The match never reached the state that the test wants.")
    match.refresh_from_db()
    return match


def finish(match):
    return play_until(match, lambda state: state.over)


def read(match):
    return Snapshot.read(match.pk)


def call(match, manager, code=LEAVE.code, turn=None, salt=None):
    """Make a call as its socket would."""
    turn = read(match).match.turn if turn is None else turn
    commands.perform(match.pk, manager.pk, commands.MakeCall(code, turn, salt or secrets.token_hex(8)))


def store_decision(match, decision):
    """Store a call of the computer's, as the server would."""
    return change_under_lock(match.pk, decision.apply)


def call_so_that(match, manager, code, wanted):
    """Make the turn's last call, with a salt whose dice lead to a state that `wanted` accepts."""
    for attempt in range(ATTEMPTS):
        with transaction.atomic():
            call(match, manager, code, salt=f"attempt{attempt}")
            if wanted(read(match).state):
                return
            transaction.set_rollback(True)
    raise AssertionError("No dice lead to the state that the test wants.")
