"""What only a league's organiser can do, and a host too. `by` is whoever asks."""

import re
from datetime import datetime

from django.db import transaction

from rugby import hooks
from rugby.accounts.models import Manager
from rugby.competitions import announcements, entries, limits, organiser
from rugby.competitions.announcements import Topic
from rugby.competitions.leagues.playing import open_round, season_of
from rugby.competitions.models import Competition, Entrant, Kind, LeagueEntry, LeagueSeason, Status
from rugby.competitions.models.competition import NAME_LENGTH
from rugby.competitions.running.change_under_lock import lock_competition
from rugby.competitions.running.scheduler import organised_scheduler_of
from rugby.competitions.running.working_copy import LockedCompetition
from rugby.matches.refusal import RefusedError, Why

_SAME_NEXT_SEASON = ("is_public", "shape", "size", "seeded_by_rating", "club_rule", "length", "pace")
_SAME_SIDE = ("club_id", "club_name", "colour", "trim", "packed_squad", "player_ids")
_SAME_INSTRUCTIONS = ("stored_plan", "allows_early_play", "wants_reminders")


@transaction.atomic
def create(competition: Competition, season: LeagueSeason, by: Manager) -> Competition:
    season.competition = organiser.create(competition, by)
    season.save(force_insert=True)
    return competition


def move_deadline(
    competition_id: str, by: Manager | None, to: datetime | None, seen: int | None = None
) -> None:
    """Move this round's deadline and the later ones. With no time `to`, end the round now.

    `seen` is the `deadlines_set` that the organiser's page showed, so that a stale page changes nothing.
    """
    with organiser.organising(competition_id, by) as locked:
        season = open_round(locked)
        if seen not in (None, season.deadlines_set):
            raise RefusedError("The deadline has changed since you opened that page. Look again.", Why.STALE)
        if to and to <= locked.now:
            raise RefusedError("That time has passed. Pick a later one, or end the round now.")
        if to and to > locked.now + limits.FURTHEST_DEADLINE:
            raise RefusedError(f"A deadline can be at most {limits.FURTHEST_DEADLINE.days} days away.")
        season.set_deadline(to or locked.now)
        if to:
            season.set_time_zone(to.tzinfo)
        season.save()
        announcements.status(locked, "deadline-moved", by)


def replace_manager(competition_id: str, by: Manager | None, manager_id: int, latecomer_id: int) -> None:
    """The club keeps its results. A match that has begun stays with the manager who began it."""
    with organiser.organising(competition_id, by) as locked:
        season_of(locked.competition)
        if (entrant := locked.entrant_of(manager_id)) is None:
            raise RefusedError("That manager isn’t in this league.", Why.STALE)
        organiser.seat_latecomer(locked, organiser.waiting_latecomer(locked, latecomer_id), entrant)
        announcements.lost_place(locked.competition, manager_id, "replaced", by)


@transaction.atomic
def start_next_season(competition_id: str, by: Manager | None) -> Competition:
    """Start a season with the same clubs, managers and plans. A second request returns the same season."""
    last = Competition.objects.organised().select_for_update(no_key=True).filter(pk=competition_id).first()
    if last is None:
        raise RefusedError("There is no such league.")
    season = season_of(last)
    by = organiser.check_is_organiser(last, by)
    if last.status != Status.FINISHED:
        raise RefusedError("The next season can start once this one has been played to the end.")
    if following := LeagueSeason.objects.filter(previous=season).first():
        return following.competition
    competition = create(
        Competition(kind=Kind.LEAGUE, name=_next_name(season), **_values(last, _SAME_NEXT_SEASON)),
        LeagueSeason(
            number=season.number + 1,
            previous=season,
            **_values(season, ("round_days", "play_off_by_plans", "time_zone")),
        ),
        last.organiser or by,
    )
    hooks.competitions.season_created(last, competition)
    with lock_competition(competition.pk) as locked:
        before = list(last.entrants.select_related("manager"))
        locked.add_entrants([_next_seasons_entrant(locked, entrant) for entrant in before])
        LeagueEntry.objects.bulk_create(
            LeagueEntry(entrant=new, **_values(LeagueEntry.of(old), _SAME_INSTRUCTIONS))
            for old, new in zip(before, locked.entrants, strict=True)
            if not new.is_computer
        )
        organised_scheduler_of(competition).start(locked)
        announcements.status(locked, "season-begun", by)
        left_out = {each.manager_id for each in before} - {each.manager_id for each in locked.entrants}
        announcements.tell(locked.competition, left_out, Topic.PLACE, "left-out-of-season")
    return locked.competition


def _next_name(season: LeagueSeason) -> str:
    ending = f", season {season.number + 1}"
    return re.sub(r", season \d+\Z", "", season.competition.name)[: NAME_LENGTH - len(ending)] + ending


def _next_seasons_entrant(locked: LockedCompetition, last: Entrant) -> Entrant:
    """Copy an entrant for the next season. The computer takes the club if its manager may not enter."""
    entrant = Entrant(**_values(last, _SAME_SIDE))
    if last.manager:
        try:
            entries.check_may_enter(locked, last.manager)
        except RefusedError:
            return entrant
        entrant.manager, entrant.manager_name = last.manager, str(last.manager)
    return entrant


def _values(row: object, names: tuple[str, ...]) -> dict[str, object]:
    return {name: getattr(row, name) for name in names}
