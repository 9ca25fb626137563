"""Adds a finished match to the careers of its clubs and players, as far as they still exist."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.db import transaction
from django.db.models import Model

from rugby.clubs.models import Club, Player
from rugby.engine.athlete import Status
from rugby.engine.state import State
from rugby.lobby.models import ClubCareer, CountedMatch, PlayerCareer
from rugby.matches.models import Match
from rugby.matches.models.packing import unpack

Career = TypeVar("Career", ClubCareer, PlayerCareer)


def add(match: Match) -> None:
    """Does nothing if the match has been added already."""
    with transaction.atomic():
        if CountedMatch.objects.get_or_create(match=match)[1]:
            _add_to_clubs(match)
            _add_to_players(match)


def _add_to_clubs(match: Match) -> None:
    seats, tally, score = (match.home, match.away), match.tally, (match.home_score, match.away_score)
    with _locked_careers(ClubCareer, Club, (seat.club_id for seat in seats)) as clubs:
        for seat in seats:
            if club := clubs.get(seat.club_id):
                club.add_result(match.winner, seat.side)
                club.points_for += score[seat.side]
                club.points_against += score[1 - seat.side]
                club.tries += tally.teams[seat.side].tries


def _add_to_players(match: Match) -> None:
    seats, tally = (match.home, match.away), match.tally
    took_the_field = [
        (player_id, athlete.id)
        for seat, team in zip(seats, unpack(match.packed_state, State).teams, strict=True)
        for player_id, athlete in zip(seat.player_ids, team.athletes, strict=True)
        if athlete.status is not Status.BENCH
    ]
    best = tally.player_of_the_match()
    with _locked_careers(PlayerCareer, Player, (player_id for player_id, _ in took_the_field)) as players:
        for player_id, athlete_id in took_the_field:
            if player := players.get(player_id):
                player.add_match(tally.player(athlete_id), best=athlete_id == best)


@contextmanager
def _locked_careers(
    kind: type[Career], owner: type[Model], keys: Iterable[int | None]
) -> Iterator[dict[int | None, Career]]:
    """Lock the careers and save them afterwards. Locking in key order avoids deadlocks between matches."""
    existing = sorted(owner._default_manager.filter(pk__in=set(keys)).values_list("pk", flat=True))
    kind.objects.bulk_create([kind(pk=key) for key in existing], ignore_conflicts=True)
    careers = list(kind.objects.filter(pk__in=existing).order_by("pk").select_for_update())
    yield {career.pk: career for career in careers}
    # One statement, and many times quicker to build than `bulk_update`'s.
    key, *totals = sorted(kind._meta.concrete_fields, key=lambda field: not field.primary_key)
    names = [field.name for field in totals]
    kind.objects.bulk_create(careers, update_conflicts=True, unique_fields=[key.name], update_fields=names)
