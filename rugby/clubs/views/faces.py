"""A player's face as a picture, and drawing it again."""

import secrets

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_POST, require_safe

from rugby.clubs import access
from rugby.clubs.artwork.faces import SEEDS, draw_face
from rugby.clubs.models import Player
from rugby.engine.squad import Pronoun

_A_YEAR = 365 * 24 * 60 * 60


@require_safe
@gzip_page
@cache_control(public=True, max_age=_A_YEAR, immutable=True)
def face(request: HttpRequest, pronoun: str, seed: str, colour: str) -> HttpResponse:
    return HttpResponse(draw_face(int(seed), Pronoun(pronoun), f"#{colour}"), "image/svg+xml")


@require_POST
def redraw_face(request: HttpRequest, pk: int) -> HttpResponse:
    player = access.player_to_change(request, pk)
    Player.objects.filter(pk=pk).update(face_seed=secrets.randbelow(SEEDS))
    return redirect("clubs:edit_player", pk) if "in_builder" in request.POST else redirect(player)
