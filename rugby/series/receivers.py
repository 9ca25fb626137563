"""What a series does when its manager's account changes, and what it tells other pages."""

from typing import Any

from django.dispatch import receiver

from rugby.accounts import signals as accounts
from rugby.accounts.models import Manager
from rugby.competitions.models import Fixture, Kind
from rugby.competitions.presentation.rounds import round_name
from rugby.competitions.running.director import directors
from rugby.lobby import next_up
from rugby.matches.presentation import competition_link
from rugby.series.models import Series
from rugby.series.play import deleting, locking, simulating
from rugby.series.play.director import SeriesDirector
from rugby.series.presentation.next_step import NextStep

directors[Kind.SERIES] = SeriesDirector()


@receiver(locking.changed)
def wake_the_worker(series: Series, **_: Any) -> None:
    simulating.queue_next_batch(series)


@receiver(next_up.asked)
def offer_the_latest(manager: Manager, **_: Any) -> next_up.NextUp | None:
    if (series := manager.series.defer("packed_world").order_by("-played_at").first()) is None:
        return None
    title, words = series.club_name, f"World Series · {NextStep(series).summary}"
    return next_up.NextUp(title, words, series.get_absolute_url(), next_up.Urgency.WHENEVER)


@receiver(competition_link.asked)
def name_the_round(
    match_id: str, manager_id: int | None, **_: Any
) -> competition_link.CompetitionLink | None:
    kept = Fixture.objects.filter(competition__series_tournament__series__manager__isnull=False)
    fixture = kept.filter(match=match_id).select_related("competition__series_tournament__series").first()
    if fixture is None:
        return None
    competition, tournament = fixture.competition, fixture.competition.series_tournament
    series, plan = tournament.series, competition.format
    stage = round_name(plan, next(tie for tie in plan.ties if tie.key == fixture.key))
    is_latest = (tournament.season, tournament.number) == (series.season, series.tournament)
    page = series if is_latest and series.manager_id == manager_id else tournament
    return competition_link.CompetitionLink(competition.name, stage, page.get_absolute_url())


@receiver(accounts.guest_merged)
def hand_over_series(guest: Manager, account: Manager, **_: Any) -> None:
    """All of them, even if the account then has more than it could start."""
    guest.series.update(manager=account)


@receiver(accounts.deleting)
def delete_their_series(manager: Manager, **_: Any) -> None:
    for series_id in list(manager.series.values_list("pk", flat=True)):
        deleting.delete(series_id)
