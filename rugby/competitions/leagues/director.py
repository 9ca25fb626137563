"""What happens when in a league. Managers start their own fixtures, and the deadline settles the rest."""

from dataclasses import replace
from datetime import datetime, timedelta

from rugby.coaching.computer import Level
from rugby.competitions import limits
from rugby.competitions.formats.league import PLAY_OFF_SIZE
from rugby.competitions.hosted import HostedDirector
from rugby.competitions.leagues import meeting, reminders
from rugby.competitions.models import Entrant, Fixture, LeagueEntry, LeagueSeason, Shape
from rugby.competitions.running import simulated_fixtures
from rugby.competitions.running.draw import draw
from rugby.competitions.running.held import HeldCompetition
from rugby.matches.play import rulings, starting
from rugby.matches.refusal import RefusedError

# A round that is settled later than this, as when the worker was down, doesn't eat into the next.
_SETTLED_WITHIN = timedelta(minutes=30)


class LeagueDirector(HostedDirector):
    most_managers = max(limits.LEAGUE_SIZES)

    def start(self, held: HeldCompetition) -> None:
        if not held.entrants:
            raise RefusedError("Nobody has joined yet.")
        with_play_off = held.competition.shape == Shape.LEAGUE_WITH_PLAY_OFF
        fewest = PLAY_OFF_SIZE if with_play_off else min(limits.LEAGUE_SIZES)
        draw(held, max(len(held.entrants), held.competition.size, fewest))

    def run(self, held: HeldCompetition) -> datetime | None:
        season = held.competition.league_season
        unplayed = [fixture for fixture in held.fixtures.values() if fixture.stage != Fixture.Stage.PLAYED]
        if unplayed[0].round != season.round:
            _open_round(held, season, unplayed[0].round)
        due = [fixture for fixture in unplayed if fixture.round == season.round]
        deadline = season.deadline_of(season.round)
        if not season.is_closed and deadline <= held.now:
            _close_round(season, due)
        not_begun = [fixture for fixture in due if fixture.stage == Fixture.Stage.TO_COME]
        simulated_fixtures.send_to_worker(
            held, [each for each in not_begun if season.is_closed or all(s.is_computer for s in each.sides)]
        )
        waiting_ends = meeting.forget_stale_waits(held, due)
        if season.is_closed:
            return None
        # Nothing starts at halfway, but that is when open pages must offer to play alone.
        moments = deadline, season.halfway, reminders.queue_those_due(held, season, due), waiting_ends
        return min(moment for moment in moments if moment and moment > held.now)

    def side(self, fixture: Fixture, entrant: Entrant) -> starting.Entrant:
        return replace(super().side(fixture, entrant), plan=LeagueEntry.of(entrant).plan)

    def manager_changed(self, held: HeldCompetition, entrant: Entrant) -> None:
        """A leaver's club is no easier to beat, or its later rivals would gain on its earlier ones."""
        entrant.level = Level.MEDIUM.value
        LeagueEntry.objects.filter(pk=entrant.pk).delete()

    def give_back(self, held: HeldCompetition, lost: timedelta) -> None:
        super().give_back(held, lost)
        season = held.competition.league_season
        if season.opened_at and season.deadline:
            season.opened_at, season.deadline = season.opened_at + lost, season.deadline + lost
            season.save()


def _open_round(held: HeldCompetition, season: LeagueSeason, round: int) -> None:
    """One that opens early keeps its day, so a league's deadlines fall at the same hour every week."""
    on_time = season.deadline and held.now - season.deadline <= _SETTLED_WITHIN
    season.set_deadline(season.deadline_of(round) if on_time else held.now + season.round_length)
    season.round, season.opened_at, season.is_closed = round, held.now, False
    season.save()
    meeting.waits_in(held.competition).update(waiting_since=None)


def _close_round(season: LeagueSeason, due: list[Fixture]) -> None:
    season.is_closed = True
    season.save()
    for fixture in due:
        if fixture.stage == Fixture.Stage.LIVE and fixture.match_id:
            rulings.finish_by_plans(fixture.match_id)
