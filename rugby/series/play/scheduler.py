"""A series' tournament as a competition: who takes the field, and what a result does to the two clubs."""

from random import Random

from rugby.coaching.coaches import Coach
from rugby.coaching.computer import Level
from rugby.coaching.game_plan import DEFAULT_PLAN
from rugby.coaching.tally import Tally
from rugby.competitions.formats.ties import Tie
from rugby.competitions.models import Entrant, Fixture
from rugby.competitions.running.scheduler import Scheduler
from rugby.competitions.running.working_copy import LockedCompetition
from rugby.engine.state import State
from rugby.engine.team import Side
from rugby.matches.play import starting
from rugby.series.models import SeriesClub, Tournament
from rugby.series.play import achievements, delegation, meetings, simulating
from rugby.series.world import assistant, form, match_effects, rivalries, selection
from rugby.series.world.achievements import after_match
from rugby.series.world.changes import Change
from rugby.series.world.club import Club
from rugby.series.world.club_coach import ClubCoach
from rugby.series.world.dilemmas import drawing
from rugby.series.world.styles import game_plan


class SeriesScheduler(Scheduler):
    def advance(self, locked: LockedCompetition) -> None:
        """Nothing starts by itself. The manager kicks off, and `simulating` plays the rest."""

    def side(self, fixture: Fixture, entrant: Entrant) -> starting.Entrant:
        tournament = _tournament(fixture)
        series, club = tournament.series, tournament.clubs_as_read[tournament.club_id(entrant)].club
        side = starting.FixedSide(selection.team_sheet(club).squad, club.colour, club.trim)
        if club.id == series.club_id:
            return starting.Entrant(series.manager, side, plan=game_plan(club.style))
        level = Level(series.level) if _is_the_managers(fixture) else Level.MEDIUM
        return starting.Entrant(None, side, level, game_plan(club.style))

    def coach(self, fixture: Fixture, side: starting.Entrant) -> tuple[Coach, str]:
        if _is_the_managers(fixture):
            return super().coach(fixture, side)
        return ClubCoach(side.plan or DEFAULT_PLAN), "Club coach"

    def after_result(self, locked: LockedCompetition, fixture: Fixture, state: State, tally: Tally) -> None:
        tournament, score = _tournament(fixture), fixture.score
        assert score is not None
        club_ids = [tournament.club_id(entrant) for entrant in fixture.sides]
        rows = SeriesClub.objects.filter(series=tournament.series_id, number__in=club_ids)
        for row in rows.select_for_update(no_key=True):
            club, side = row.club, Side(club_ids.index(row.number))
            rng = Random(f"after:{locked.competition.seed}:{fixture.key}:{club.id}")
            wearers = {player.profile.number: player.id for player in club.players}
            sheet = [wearers[athlete.player.number] for athlete in state.teams[side].athletes]
            club, changes = match_effects.after_match(club, sheet, state, tally, side, rng)
            club = form.after_result(club, score.margin(side))
            if club.id == tournament.own_club_id:
                row.save_club(_after_own_match(club, changes, fixture, locked.tie(fixture), side))
            else:
                row.save_club(assistant.line_up(club))


def _after_own_match(club: Club, changes: list[Change], fixture: Fixture, tie: Tie, side: Side) -> Club:
    tournament = _tournament(fixture)
    series, rival = tournament.series, tournament.club_id(fixture.sides[side.other])
    against_a_rival = rivalries.rivalry(meetings.encounters(series, rival)[rival]) is not None
    meeting = meetings.store(tournament, fixture, tie, side)
    points = meeting.ours, meeting.theirs
    achievements.grant(series, after_match(club, points, against_a_rival=against_a_rival))
    club = drawing.after_match(club, tie, won=meeting.ours > meeting.theirs)
    if series.is_simulating_long:
        club, answered = delegation.answer(club, None)
        changes = [*changes, *answered]
    tournament.add_news(fixture.key, changes)
    if not series.simulating:
        simulating.task_for(series).enqueue(series.pk)
    return delegation.line_up(club, series.duties)


def _is_the_managers(fixture: Fixture) -> bool:
    tournament = _tournament(fixture)
    return tournament.own_club_id in map(tournament.club_id, fixture.sides)


def _tournament(fixture: Fixture) -> Tournament:
    return fixture.competition.series_tournament
