"""Finding the club or player that a request asks for, if its sender may see or change it."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from rugby.accounts.sessions import SIGNED_IN_BY_LINK
from rugby.clubs.models import Club, Player

_EDITOR_PERMISSIONS = ["clubs.change_club", "clubs.add_player", "clubs.change_player", "clubs.delete_player"]


def may_change(request: HttpRequest, club: Club) -> bool:
    return (club.owner_id is not None and club.owner_id == request.user.pk) or edits_any_club(request)


def edits_any_club(request: HttpRequest) -> bool:
    # An admin who signed in by a private link may play, but has none of an admin's rights.
    return request.user.has_perms(_EDITOR_PERMISSIONS) and not request.session.get(SIGNED_IN_BY_LINK)


def club_to_see(request: HttpRequest, pk: int) -> Club:
    """A club that the sender may not see gives the same 404 as one that doesn't exist."""
    clubs = Club.objects.select_related("owner")
    if not edits_any_club(request):
        clubs = clubs.visible_to(request.user.pk, request.GET.get("key", ""))
    return get_object_or_404(clubs, pk=pk)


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


def key_presented(request: HttpRequest, club: Club) -> str:
    """The club's share key if the request came with it, so that the page's links and forms can pass it on."""
    return club.share_key if request.GET.get("key") == club.share_key else ""
