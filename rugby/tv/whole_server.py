"""The listing of a screen that shows the whole server."""

from django.db.models import Q
from django.template.loader import render_to_string

from rugby.lobby import listings
from rugby.matches.models import Match
from rugby.tv import scores
from rugby.tv.listing import Listing, invitation_to, room_for_results
from rugby.visibility.rules import listed

# What fits beside the pitch, above the QR code.
MOST_ROWS = 11
# However busy the server is, only this many of its closest matches are weighed.
_WEIGHED = 30


def listing(link: str) -> Listing:
    on = listed(Match.objects.live()).from_the_toss().filter(scores.moving())
    weighed = scores.for_rows(on.alias(alone=Q(pace=None)).order_by("alone", scores.CLOSEST_FIRST))[:_WEIGHED]
    best = sorted(weighed, key=scores.interest, reverse=True)[:MOST_ROWS]
    live = [scores.live_row(match) for match in sorted(best, key=lambda match: match.started_at)]
    finished = listings.results()[: room_for_results(len(live), MOST_ROWS)].values_list("pk", flat=True)
    results = scores.for_rows(Match.objects.finished().filter(pk__in=list(finished)))
    invitation = invitation_to(link)
    return Listing(
        render_to_string("tv/slides/welcome.html", {"invitation": invitation}),
        live,
        results=[scores.result_row(match) for match in results],
        invitation=invitation,
    )
