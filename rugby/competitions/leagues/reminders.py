"""A mail or a push message before a deadline, to each manager who has asked for one and has yet to play."""

from datetime import datetime

from django.conf import settings
from django.contrib.humanize.templatetags.humanize import naturaltime
from django.core.mail import send_mail
from django.db.models import Q
from django.template.loader import render_to_string
from django.urls import reverse
from django_tasks import task

from rugby.accounts.models import Manager
from rugby.competitions import announcements, limits
from rugby.competitions.models import Fixture, LeagueEntry, LeagueSeason, Status
from rugby.competitions.running.working_copy import LockedCompetition
from rugby.worker.mail import MAIL_QUEUE


def can_be_reminded(manager: Manager | None) -> bool:
    return bool(settings.EMAIL_ENABLED and manager and manager.is_active and manager.email)


def needs_an_address(manager: Manager | None) -> bool:
    return bool(settings.EMAIL_ENABLED and manager and not manager.email)


def queue_those_due(locked: LockedCompetition, season: LeagueSeason, due: list[Fixture]) -> datetime:
    """Queue this round's reminders if their time has come, and return that time."""
    moment = season.deadline_of(season.round) - min(limits.REMINDER_NOTICE, season.round_length / 4)
    to_play = [side for fixture in due for side in fixture.sides]
    if moment <= locked.now:
        announcements.deadline_near(season, {side.manager_id for side in to_play})
    if moment <= locked.now and settings.EMAIL_ENABLED:
        owed = LeagueEntry.objects.filter(
            entrant__in=to_play, wants_reminders=True, reminder_queued__lt=season.round
        )
        for entrant_id in owed.values_list("pk", flat=True):
            send_reminder.enqueue(entrant_id, season.round)
        owed.update(reminder_queued=season.round)
    return moment


@task(queue_name=MAIL_QUEUE, priority=40)
def send_reminder(entrant_id: int, round: int) -> None:
    entries = LeagueEntry.objects.filter(pk=entrant_id, wants_reminders=True)
    entry = entries.select_related("entrant__manager", "entrant__competition__league_season").first()
    if entry is None or (manager := entry.entrant.manager) is None or not can_be_reminded(manager):
        return
    competition = entry.entrant.competition
    season = competition.league_season
    own = competition.fixtures.filter(Q(home=entrant_id) | Q(away=entrant_id), round=round)
    fixture = own.filter(stage__in=(Fixture.Stage.TO_COME, Fixture.Stage.LIVE)).first()
    if fixture is None or competition.status != Status.RUNNING or season.is_closed or not season.deadline:
        return
    # Claimed before it is sent, so that of two workers only one sends it.
    if not entries.filter(reminder_sent__lt=round).update(reminder_sent=round):
        return
    if not limits.REMINDERS.allows(manager.pk):
        return
    details = {
        "manager": manager,
        "competition": competition,
        "fixture": fixture,
        "deadline": season.deadline,
        "from_now": naturaltime(season.deadline).replace("\xa0", " "),
        "link": settings.PUBLIC_ORIGIN + competition.get_absolute_url(),
        "plan_link": settings.PUBLIC_ORIGIN + reverse("leagues:plan", args=[competition.pk]),
    }
    text = render_to_string("competitions/leagues/reminder.txt", details)
    try:
        send_mail(f"{competition}: {fixture} is due", text, None, [manager.email])
    except Exception:
        entries.filter(reminder_sent=round).update(reminder_sent=round - 1)  # so that it is tried again
        raise
