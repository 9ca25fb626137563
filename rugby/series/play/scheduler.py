"""A series' tournament as a competition: who takes the field, and what a result does to the two clubs."""

from random import Random

from rugby.coaching.computer import Level
from rugby.coaching.tally import Tally
from rugby.competitions.models import Entrant, Fixture
from rugby.competitions.running.scheduler import Scheduler
from rugby.competitions.running.working_copy import LockedCompetition
from rugby.engine.state import State
from rugby.engine.team import Side
from rugby.matches.play import starting
from rugby.series.models import Duty, SeriesClub, Tournament
from rugby.series.play import delegation, simulating
from rugby.series.world import match_effects, selection
from rugby.series.world.creation import MANAGERS_CLUB
from rugby.series.world.styles import game_plan


class SeriesScheduler(Scheduler):
    def advance(self, locked: LockedCompetition) -> None:
        """Nothing starts by itself. The manager kicks off, and `simulating` plays the rest."""

    def side(self, fixture: Fixture, entrant: Entrant) -> starting.Entrant:
        tournament = _tournament(fixture)
        series, club = tournament.series, tournament.clubs_as_read[tournament.club_id(entrant)].club
        side = starting.FixedSide(selection.team_sheet(club).squad, club.colour, club.trim)
        if club.id == MANAGERS_CLUB:
            return starting.Entrant(series.manager, side, plan=game_plan(club.style))
        meets_manager = MANAGERS_CLUB in map(tournament.club_id, fixture.sides)
        level = Level(series.level) if meets_manager else Level.MEDIUM
        return starting.Entrant(None, side, level, game_plan(club.style))

    def counted(self, locked: LockedCompetition, fixture: Fixture, state: State, tally: Tally) -> None:
        tournament = _tournament(fixture)
        club_ids = [tournament.club_id(entrant) for entrant in fixture.sides]
        rows = SeriesClub.objects.filter(series=tournament.series_id, number__in=club_ids)
        for row in rows.select_for_update(no_key=True):
            club, club_id, side = row.club, row.number, Side(club_ids.index(row.number))
            rng = Random(f"after:{locked.competition.seed}:{fixture.key}:{club_id}")
            wearers = {player.profile.number: player.id for player in club.players}
            sheet = [wearers[athlete.player.number] for athlete in state.teams[side].athletes]
            club, changes = match_effects.after_match(club, sheet, state, tally, side, rng)
            duties = tournament.series.duties if club_id == MANAGERS_CLUB else Duty.values
            row.save_club(delegation.line_up(club, duties))
            if club_id == MANAGERS_CLUB:
                tournament.add_news(fixture.key, changes)
                if not tournament.series.simulating:
                    simulating.task_for(tournament.series).enqueue(tournament.series_id)


def _tournament(fixture: Fixture) -> Tournament:
    return fixture.competition.series_tournament
