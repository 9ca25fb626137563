from django import template
from django.db.models import QuerySet
from django.middleware.csrf import get_token
from django.urls import reverse

from rugby.accounts.models import Manager
from rugby.clubs.models import Club
from rugby.engine.rules.laws import HALVES
from rugby.lobby import notices_socket
from rugby.lobby.models import PlayerCareer, RatingChange
from rugby.matches.models import Ending, Match, Seat
from rugby.matches.presentation.words.numbers import minutes, period_name

register = template.Library()

_ENDINGS = {
    Ending.FULL_TIME: "Final score",
    Ending.CLAIMED: "Claimed",
    Ending.CALLED_OFF: "Called off",
    Ending.STOPPED: "Stopped",
}


@register.filter
def careers(club: Club) -> QuerySet[PlayerCareer]:
    """The careers of the players who are at the club now, the highest scorer first."""
    of_the_squad = PlayerCareer.objects.filter(player__club=club).select_related("player")
    return of_the_squad.order_by("-points", "player__number")


@register.filter
def rating_changes(match_id: str) -> QuerySet[RatingChange]:
    changes = RatingChange.objects.filter(seat__match=match_id)
    return changes.select_related("seat__manager").order_by("seat__side")


@register.filter
def profile_url(manager: Manager | None) -> str:
    """Empty for the computer, a guest, and a manager who is suspended or has left."""
    if not manager or manager.is_guest or not manager.is_active:
        return ""
    return reverse("profile", args=[manager.username])


@register.simple_tag
def profile_of(manager_id: int | None) -> str:
    return profile_url(Manager.objects.filter(pk=manager_id).first()) if manager_id else ""


@register.filter
def short_duration(seconds: int) -> str:
    return f"{seconds} s" if seconds % 60 else f"{seconds // 60} min"


@register.filter
def sides(match: Match) -> list[tuple[Seat, int]]:
    return list(zip(match.seats.all(), match.counted_score, strict=True))


@register.filter
def progress(match: Match) -> str:
    """How far a match has got, or how it ended."""
    if match.over:
        return _ENDINGS.get(Ending(match.ending), match.ending.capitalize())
    if match.waiting_to_start:
        return "Waiting to start"
    if match.period == HALVES and not match.clock:
        return "Half-time"
    return f"{period_name(match.period)} {minutes(match.clock)}"


@register.inclusion_tag("notices/banner.html", takes_context=True)
def notice_banner(context: template.Context) -> dict[str, object]:
    """Leaves a competition's prompts to the socket: only a script knows if the page shows them already."""
    # Error pages are rendered with no request, or with one that never reached the session.
    request = context.get("request")
    manager_id = getattr(getattr(request, "user", None), "pk", None)
    if request is None or manager_id is None:
        return {}
    get_token(request)  # sets the cookie that the script needs to dismiss a notice
    notices = notices_socket.matches_begun({manager_id}) + notices_socket.stored({manager_id})
    here = [notice for notice in notices if notice.url == request.path and notice.wording.tab_title]
    return {
        "signed_in": True,
        "notices": [notice for notice in notices if notice not in here],
        "tab_title": here[0].wording.tab_title if here else "",
    }
