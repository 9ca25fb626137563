"""The leaderboards of people and of bots."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rugby.lobby.models import PROVISIONAL_MATCHES, Rating
from rugby.lobby.ratings import STARTING_RATING

LEADERBOARD_PAGE = 50


@require_safe
def leaderboard(request: HttpRequest, bots: bool = False) -> HttpResponse:
    ranked = Rating.objects.ranked(bots=bots).select_related("manager")
    context = {
        "bots": bots,
        "page": Paginator(ranked, LEADERBOARD_PAGE).get_page(request.GET.get("page")),
        "own": ranked.filter(pk=request.user.pk).first(),
        "starting_rating": STARTING_RATING,
        "provisional_matches": PROVISIONAL_MATCHES,
    }
    return render(request, "lobby/leaderboard.html", context)
