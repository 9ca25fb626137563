from typing import Any

from django.db import transaction
from django.dispatch import receiver

from rugby.competitions.models import Kind
from rugby.competitions.running import clock
from rugby.matches.live import bus
from rugby.matches.models import Match
from rugby.matches.signals import match_finished


@receiver(match_finished)
def count_at_once(match: Match, **_: Any) -> None:
    if match.occasion in Kind.values:
        transaction.on_commit(lambda: bus.on_loop(clock.wake))
