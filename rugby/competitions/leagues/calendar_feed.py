"""The deadlines of one club's fixtures, as a calendar that a manager can subscribe to.

It holds nothing that the league's page doesn't show, so the league's link is its only secret.
"""

from collections.abc import Callable, Iterator
from datetime import timedelta

from django.db.models import Q
from django.utils import timezone
from icalendar import Calendar, Event

from rugby.competitions.models import Entrant, Fixture, Status

REFRESH_EVERY = timedelta(hours=3)


def calendar(entrant: Entrant, absolute_url: Callable[[str], str]) -> bytes:
    """A fixture leaves the calendar once it has been played."""
    feed = Calendar()
    feed.add("prodid", "-//Rugby Sevens//League deadlines//EN")
    feed.add("version", "2.0")
    for name in ("name", "x-wr-calname"):
        feed.add(name, f"{entrant.competition}: {entrant}")
    feed.add("refresh-interval", REFRESH_EVERY, {"value": "DURATION"})
    for event in _events(_in_latest_season(entrant), absolute_url):
        feed.add_component(event)
    return bytes(feed.to_ical())


def _in_latest_season(entrant: Entrant) -> Entrant:
    """One subscription follows its manager from season to season."""
    while entrant.manager_id:
        next_season = Entrant.objects.filter(competition__league_season__previous=entrant.competition_id)
        if not (following := next_season.filter(manager=entrant.manager_id).first()):
            break
        entrant = following
    return entrant


def _events(entrant: Entrant, absolute_url: Callable[[str], str]) -> Iterator[Event]:
    league = entrant.competition
    if league.status != Status.RUNNING:
        return
    own = league.fixtures.filter(Q(home=entrant) | Q(away=entrant)).exclude(stage=Fixture.Stage.PLAYED)
    for fixture in own.select_related("home", "away"):
        event, link = Event(), absolute_url(league.get_absolute_url())
        event.add("uid", f"{league.pk}-{fixture.pk}-{entrant.pk}@rugby-sevens")
        # The revision rises with every change to the league, and so whenever a deadline moves.
        event.add("sequence", league.revision)
        event.add("dtstamp", timezone.now())
        event.add("dtstart", league.league_season.deadline_of(fixture.round))
        event.add("summary", f"Deadline: {fixture}")
        event.add("description", f"Play this fixture of {league} by now, or the game plans play it. {link}")
        event.add("url", link)
        event.add("transp", "TRANSPARENT")
        yield event
