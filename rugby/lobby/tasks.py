"""The tasks that add a result to careers and ratings. Running one twice counts the match once."""

from django.db import transaction
from django_tasks import task

from rugby.lobby import careers, ratings
from rugby.lobby.models import RatingChange
from rugby.matches.models import Match


@task
def add_to_careers(match_id: str) -> None:
    if match := Match.objects.filter(pk=match_id).first():
        careers.add(match)


@task(priority=50)
def move_ratings(match_id: str) -> None:
    with transaction.atomic():
        match = Match.objects.select_for_update(no_key=True).filter(pk=match_id).first()
        if match and not RatingChange.objects.filter(seat__match=match).exists():
            ratings.apply(match)
