"""A league's timing. Managers start their own fixtures, and those left at the deadline are simulated."""

from dataclasses import replace
from datetime import datetime, timedelta

from rugby.coaching.computer import Level
from rugby.competitions import limits
from rugby.competitions.formats.league import PLAY_OFF_SIZE
from rugby.competitions.leagues import ready_check, reminders
from rugby.competitions.models import Entrant, Fixture, LeagueEntry, LeagueSeason, Shape
from rugby.competitions.running import simulated_fixtures
from rugby.competitions.running.draw import draw
from rugby.competitions.running.scheduler import OrganisedScheduler
from rugby.competitions.running.working_copy import LockedCompetition
from rugby.matches.play import rulings, starting
from rugby.matches.refusal import RefusedError

# A round that overruns by more than this, as after an outage, moves the later deadlines too.
_SETTLED_WITHIN = timedelta(minutes=30)


class LeagueScheduler(OrganisedScheduler):
    most_managers = max(limits.LEAGUE_SIZES)

    def start(self, locked: LockedCompetition) -> None:
        if not locked.entrants:
            raise RefusedError("Nobody has joined yet.")
        with_play_off = locked.competition.shape == Shape.LEAGUE_WITH_PLAY_OFF
        fewest = PLAY_OFF_SIZE if with_play_off else min(limits.LEAGUE_SIZES)
        draw(locked, max(len(locked.entrants), locked.competition.size, fewest))

    def run(self, locked: LockedCompetition) -> datetime | None:
        season = locked.competition.league_season
        unplayed = [fixture for fixture in locked.fixtures.values() if fixture.stage != Fixture.Stage.PLAYED]
        if unplayed[0].round != season.round:
            _open_round(locked, season, unplayed[0].round)
        due = [fixture for fixture in unplayed if fixture.round == season.round]
        deadline = season.deadline_of(season.round)
        if not season.is_closed and deadline <= locked.now:
            _close_round(season, due)
        not_begun = [fixture for fixture in due if fixture.stage == Fixture.Stage.TO_COME]
        simulated_fixtures.send_to_worker(
            locked, [each for each in not_begun if season.is_closed or all(s.is_computer for s in each.sides)]
        )
        waiting_ends = ready_check.forget_stale_waits(locked, due)
        if season.is_closed:
            return None
        # Nothing starts at halfway, but that is when open pages must offer to play alone.
        moments = deadline, season.halfway, reminders.queue_those_due(locked, season, due), waiting_ends
        return min(moment for moment in moments if moment and moment > locked.now)

    def side(self, fixture: Fixture, entrant: Entrant) -> starting.Entrant:
        return replace(super().side(fixture, entrant), plan=LeagueEntry.of(entrant).plan)

    def manager_changed(self, locked: LockedCompetition, entrant: Entrant) -> None:
        """A leaver's club plays at medium, not easy, or its later rivals would have an advantage."""
        entrant.level = Level.MEDIUM.value
        LeagueEntry.objects.filter(pk=entrant.pk).delete()

    def extend_deadlines(self, locked: LockedCompetition, lost: timedelta) -> None:
        super().extend_deadlines(locked, lost)
        season = locked.competition.league_season
        if season.opened_at and season.deadline:
            season.opened_at, season.deadline = season.opened_at + lost, season.deadline + lost
            if season.deadline - season.scheduled_deadline(season.round) > _SETTLED_WITHIN:
                season.base_deadline, season.base_round = season.deadline, season.round
            season.save()


def _open_round(locked: LockedCompetition, season: LeagueSeason, round: int) -> None:
    """A round that opens early keeps its scheduled deadline."""
    on_time = season.deadline and locked.now - season.deadline <= _SETTLED_WITHIN
    season.round, season.opened_at, season.is_closed = round, locked.now, False
    if on_time:
        season.deadline, season.deadlines_set = season.scheduled_deadline(round), season.deadlines_set + 1
    else:
        season.set_deadline(season.rounds_after(locked.now, 1))
    season.save()
    ready_check.waits_in(locked.competition).update(waiting_since=None)


def _close_round(season: LeagueSeason, due: list[Fixture]) -> None:
    season.is_closed = True
    season.save()
    for fixture in due:
        if fixture.stage == Fixture.Stage.LIVE and fixture.match_id:
            rulings.finish_by_plans(fixture.match_id)
