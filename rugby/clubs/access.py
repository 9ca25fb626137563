"""Who may see a club, and who may change it."""

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from rugby.accounts.sessions import SIGNED_IN_BY_LINK
from rugby.clubs.models import Club, Player

_EDITOR_PERMISSIONS = ["clubs.change_club", "clubs.add_player", "clubs.change_player", "clubs.delete_player"]


def may_change(request: HttpRequest, club: Club) -> bool:
    return (club.owner_id is not None and club.owner_id == request.user.pk) or edits_any_club(request)


def edits_any_club(request: HttpRequest) -> bool:
    # A private link is for playing on, and brings none of an admin's rights with it.
    return request.user.has_perms(_EDITOR_PERMISSIONS) and not request.session.get(SIGNED_IN_BY_LINK)


def club_to_see(request: HttpRequest, pk: int) -> Club:
    club = get_object_or_404(Club.objects.select_related("owner"), pk=pk)
    if club.is_hidden and not may_change(request, club):
        raise Http404
    return club


def club_to_change(request: HttpRequest, pk: int) -> Club:
    club = club_to_see(request, pk)
    if not may_change(request, club):
        raise PermissionDenied("Only a club's owner or an admin can change it.")
    return club


def player_to_see(request: HttpRequest, pk: int) -> Player:
    player = get_object_or_404(Player, pk=pk)
    player.club = club_to_see(request, player.club_id)
    return player


def player_to_change(request: HttpRequest, pk: int) -> Player:
    player = get_object_or_404(Player, pk=pk)
    player.club = club_to_change(request, player.club_id)
    return player
