from typing import Any

from django import template
from django.templatetags.static import static
from django.urls import reverse

from rugby.guards.shareable_urls import shareable_url
from rugby.matches.models import Match
from rugby.matches.play.match_view import MatchView
from rugby.sharing import subjects, tries
from rugby.sharing.views import SITE_PICTURE

register = template.Library()
register.filter("tries", tries.tries_of)


@register.inclusion_tag("sharing/preview.html", takes_context=True)
def preview(context: template.Context, route: str = "", *arguments: object, stage: object = "") -> Any:
    """The tags that give a link its picture: that of a route, or else the site's own.

    Apps keep a picture by its address, so give a `stage` that changes when the picture does.
    """
    if (request := context.get("request")) is None:
        return {}
    query = {"v": str(stage)} if stage else None
    path = reverse(route, args=arguments, query=query) if route else static(SITE_PICTURE)
    return {"picture": shareable_url(request, path)}


@register.filter
def has_pictures(view: MatchView) -> bool:
    return not view.occasion.is_exercise or subjects.has_pictures(Match.objects.get(pk=view.id))


@register.filter
def stage(view: MatchView) -> str:
    home, away = view.counted_score
    return f"{home}-{away}-{'final' if view.over else view.state.period}"
