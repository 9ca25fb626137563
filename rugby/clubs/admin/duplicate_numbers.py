"""Warns an admin of team-mates with the same number. That is allowed, since real squads have them."""

from collections.abc import Iterable

from django.contrib import messages
from django.http import HttpRequest
from django.utils.text import get_text_list

from rugby.clubs.models import Player


def warn_of_duplicates(request: HttpRequest, players: Iterable[Player]) -> None:
    for club, number in dict.fromkeys((player.club_id, player.number) for player in players if player.pk):
        wearers = [player.name for player in Player.objects.filter(club=club, number=number)]
        if len(wearers) > 1:
            names = get_text_list(wearers, "and")
            messages.warning(request, f"{names} share number {number}. In a match, only one keeps it.")
