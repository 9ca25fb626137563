"""Starting an attempt at a day's challenge, or going back to it."""

from datetime import date

from django.db import transaction

from rugby.accounts.models import Manager
from rugby.matches.models import Match, stored_turns
from rugby.matches.play import from_position
from rugby.practice.daily import challenges, days
from rugby.practice.models import DailyAttempt, DailyChallenge
from rugby.practice.starting_positions import PLAYER


def play(manager: Manager, day: date, today: date) -> Match:
    """On its own day a challenge has one attempt, and this returns it. A past day's can be played again."""
    challenge = challenges.challenge_on(day)
    position, coachs = _position_of(challenge), challenge.coachs_match
    with transaction.atomic():
        # Two tabs may ask at once, and the second must wait and find the first one's match.
        Manager.objects.select_for_update(no_key=True).get(pk=manager.pk)
        first = DailyAttempt.objects.filter(manager=manager, challenge=challenge).first()
        if first and day >= today:
            return first.match
        if unfinished := unfinished_match(manager.pk, day):
            return unfinished
        copied = ("occasion", "exercise", "seed", "opening_seed", "sealed_until")
        match = from_position.start(
            position, manager, PLAYER, **{name: getattr(coachs, name) for name in copied}
        )
        if first is None:
            DailyAttempt.objects.create(
                manager=manager, challenge=challenge, match=match, counts=day == today
            )
        return match


def unfinished_match(manager_id: int, day: date) -> Match | None:
    of_that_day = Match.objects.live().filter(sealed_until=days.over_everywhere_at(day))
    return of_that_day.filter(seats__manager=manager_id).first()


def _position_of(challenge: DailyChallenge) -> from_position.Position:
    coachs = challenge.coachs_match
    turns = stored_turns(coachs.pk, before=coachs.first_turn)
    return from_position.Position(challenges.situation_of(challenge).state, turns, list(coachs.seats.all()))
