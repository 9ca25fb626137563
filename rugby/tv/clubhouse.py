"""The listing of a screen that follows whatever a clubhouse is playing."""

from datetime import timedelta

from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.safestring import SafeString

from rugby.clubhouses.models import Clubhouse
from rugby.clubhouses.overview import Overview
from rugby.competitions.models import Competition, Kind, Status
from rugby.tv import competition, scores
from rugby.tv.competition import MOST_ROWS
from rugby.tv.listing import Listing, invitation_to, room_for_results

# How long a competition's champions stay on the screen.
_CELEBRATED_FOR = timedelta(hours=1)


def listing(clubhouse: Clubhouse, link: str) -> Listing:
    overview = Overview(clubhouse)
    just_finished = overview.finished_competitions().filter(finished_at__gt=timezone.now() - _CELEBRATED_FOR)
    shown = sorted([*overview.coming_up, *just_finished[:1]], key=_precedence)
    parts = [competition.listing(each, link) for each in shown]

    friendlies = overview.live_matches().filter(scores.moving(), fixture=None).order_by("started_at")
    fixtures = [row for part in parts for row in part.live]
    live = [*fixtures, *map(scores.live_row, scores.for_rows(friendlies))][:MOST_ROWS]
    next_up = [row for part in parts for row in part.next_up][: max(MOST_ROWS - len(live) - 1, 0)]
    latest = overview.finished_matches()[: room_for_results(len(live) + len(next_up), MOST_ROWS)]
    results = list(map(scores.result_row, scores.for_rows(latest)))

    if shown and _is_running_tournament(shown[0]):  # While one is on, no other slide comes between its own.
        slides = parts[0].slides
    else:
        own = render_to_string(
            "tv/slides/clubhouse.html", {"overview": overview, "invitation": invitation_to(link)}
        )
        slides = SafeString("".join([*(part.slides for part in parts), own]))
    hold_up = next((part.hold_up for part in parts if part.hold_up), "")
    return Listing(slides, live, next_up, results, hold_up=hold_up)


def _is_running_tournament(shown: Competition) -> bool:
    return shown.kind == Kind.TOURNAMENT and shown.status == Status.RUNNING and not shown.is_paused


def _precedence(shown: Competition) -> tuple[bool, bool]:
    return not _is_running_tournament(shown), shown.status != Status.FINISHED
