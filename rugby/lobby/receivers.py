from typing import Any

from django.db import transaction
from django.dispatch import receiver

from rugby.lobby import careers, ratings
from rugby.lobby.models import CountedMatch
from rugby.matches.models import Match
from rugby.matches.signals import match_finished


@receiver(match_finished)
@transaction.atomic(savepoint=False)
def count_match(match: Match, **_: Any) -> None:
    if match.has_result and CountedMatch.objects.get_or_create(match=match)[1]:
        careers.add(match)
        if match.rated:
            ratings.apply(match)
