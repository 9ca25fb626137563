"""The steps between matches: a tournament begins or ends, and a season ends or begins.

Each works out the new world first, and raises `StaleSeriesError` if the series has changed in the meantime.
"""

from collections.abc import Sequence

from django.db.models import Max
from msgspec.structs import replace

from rugby.coaching.computer import Level
from rugby.competitions.models import Competition, Entrant, Kind
from rugby.competitions.running import draw
from rugby.competitions.running.change_under_lock import lock_competition
from rugby.matches.models.packing import SERIES
from rugby.matches.refusal import RefusedError
from rugby.series.models import Award, Series, SimulationScope, Stage, Tournament
from rugby.series.models.tournament import BEFORE, SETTLED
from rugby.series.play import achievements, club_history, delegation, records, season_awards, tournament_news
from rugby.series.play.locking import lock_series
from rugby.series.play.own_fixtures import OwnFixtures, latest_tournaments
from rugby.series.play.stored_world import PackedWorld, read_world, seeded_random
from rugby.series.world import achievements as feats
from rugby.series.world import assistant, jobs, seasons, selection, table, tournaments
from rugby.series.world.awards import Prize
from rugby.series.world.board import Verdict
from rugby.series.world.changes import Change
from rugby.series.world.club import Club, Division, World
from rugby.series.world.dilemmas.kinds import Answer
from rugby.series.world.numbers import LENGTH, TOURNAMENTS
from rugby.series.world.venues import venues


def advance(series: Series, answer: Answer | None = None, job: int | None = None) -> None:
    """Take the next step. At a tournament, every match of both divisions must have been played.

    `answer` is to the break's dilemma, and `job` is the club whose offer the manager takes. Without them the
    assistant answers, and a manager stays or, if dismissed, takes the best offer.
    """
    world = read_world(series)
    if series.stage == Stage.TOURNAMENT:
        _end_tournament(series, world)
    elif series.stage == Stage.CLOSE_SEASON:
        if job is not None or world.clubs[series.club_id].board.verdict is Verdict.DISMISSED:
            _take_job(series, world, job)
        else:
            _begin_season(series, world)
    elif series.tournament == TOURNAMENTS:
        _end_season(series, world)
    else:
        club, answered = delegation.answer(world.clubs[series.club_id], answer)
        _begin_tournament(series, world.with_club(club), answered)


def open_offers(series: Series) -> list[int]:
    """The ids of the clubs that want the manager, the biggest first. Taking one ends the others."""
    if series.stage != Stage.CLOSE_SEASON:
        return []
    season = series.seasons.filter(number=series.season, club_id=series.club_id)
    return season.values_list("offers", flat=True).first() or []


class TournamentStart:
    """A tournament that is ready to begin: every club has trained and picked its twelve."""

    def __init__(self, series: Series, world: World, news: Sequence[Change] = ()) -> None:
        self._season, self._number = world.season, len(world.clubs[series.club_id].places) + 1
        clubs, self._news = [], list(news)
        for club in world.clubs:
            rng = seeded_random(series, "training", club.id)
            if club.id == series.club_id:
                club, changes = delegation.prepare(club, series.duties, rng)
                self._news += changes
            else:
                club, _ = assistant.prepare(club, rng)
            clubs.append(club)
        self._world = PackedWorld(replace(world, clubs=tuple(clubs)))
        self._fields = {division: table.standings(world.division(division)) for division in Division}
        self._entrants = {club.id: _entrant(club) for club in clubs}

    def save(self, series: Series) -> None:
        series.season, series.tournament, series.stage = self._season, self._number, Stage.TOURNAMENT
        self._world.save(series)
        for division, clubs in self._fields.items():
            tournament = self._draw(series, division, [club.id for club in clubs])
            if tournament.is_own:
                tournament.add_news(BEFORE, self._news)

    def _draw(self, series: Series, division: Division, club_ids: list[int]) -> Tournament:
        competition = Competition.objects.create(
            kind=Kind.SERIES,
            name=f"{venue(series, series.tournament)} Sevens",
            length=LENGTH,
            pace=None,
            seed=seeded_random(series, "draw", division).randbytes(16).hex(),
        )
        with lock_competition(competition.pk) as locked:
            locked.add_entrants([self._entrants[club_id] for club_id in club_ids])
            draw.begin(locked)
        return Tournament.objects.create(
            series=series,
            season=series.season,
            number=series.tournament,
            division=division,
            competition=competition,
            club_ids=club_ids,
            is_own=series.club_id in club_ids,
            own_club_id=series.club_id,
        )


def venue(series: Series, number: int) -> str:
    """Where that tournament of the current season is played."""
    return venues(series.seed, series.season)[number - 1]


def _entrant(club: Club) -> Entrant:
    entrant = Entrant()
    entrant.copy_squad(selection.team_sheet(club).squad, club.colour, club.trim)
    return entrant


def _begin_tournament(series: Series, world: World, news: Sequence[Change] = ()) -> None:
    tournament_start = TournamentStart(series, world, news)
    with lock_series(series.pk, series.revision) as locked:
        tournament_start.save(locked)


def _end_tournament(series: Series, world: World) -> None:
    latest = list(latest_tournaments(series))
    places = {
        tournament.club_ids[number]: place
        for tournament in latest
        for number, place in tournament.competition.entrants.values_list("number", "place")
        if place
    }
    rng, own = seeded_random(series, "tournament's end"), latest[0]
    world, settled = tournaments.end_tournament(world, places, rng, {series.club_id})
    packed, club = PackedWorld(world), world.clubs[series.club_id]
    best, own.records_broken = records.after(series.records, OwnFixtures(own), club)
    own.place = places[club.id]
    own.packed_stories = SERIES.pack(tournament_news.stories(series, latest, world))
    margins = [meeting.encounter.margin for meeting in own.meetings.all()]
    with lock_series(series.pk, series.revision) as locked:
        packed.save(locked)
        own.save(update_fields=["place", "records_broken", "packed_stories"])
        own.add_news(SETTLED, settled[club.id])
        club_history.update_careers(locked, club)
        most_matches = locked.careers.aggregate(most=Max("matches"))["most"]
        achievements.grant(locked, feats.after_tournament(club, margins, own.changes, most_matches))
        locked.stage, locked.records = Stage.BREAK, best
        if locked.simulating != SimulationScope.SEASON:
            locked.simulating = ""


def _end_season(series: Series, world: World) -> None:
    rng, own_id = seeded_random(series, "season's end"), series.club_id
    after, changes = seasons.end_season(world, rng, {own_id}, may_dismiss=series.may_dismiss)
    packed, awards = PackedWorld(after), season_awards.of(series, world)
    season = club_history.summarise_season(series, world, after, changes[own_id])
    last_title = series.seasons.filter(number=series.season - 1, division=Division.FIRST, place=1)
    earned = feats.after_season(
        world.clubs[own_id],
        after.clubs[own_id],
        series.season,
        [Prize(award.prize) for award in awards if award.club_id == own_id],
        held_the_title=last_title.exists(),
        hard=series.level in (Level.HARD, Level.MASTER),
    )
    with lock_series(series.pk, series.revision) as locked:
        packed.save(locked)
        season.save()
        Award.objects.bulk_create(awards)
        achievements.grant(locked, earned)
        locked.stage, locked.simulating = Stage.CLOSE_SEASON, ""


def _take_job(series: Series, world: World, job: int | None) -> None:
    """The new season doesn't begin yet, so that the manager can see to the new club's contracts."""
    if not (offers := open_offers(series)) or job not in (None, *offers):
        raise RefusedError("That club hasn’t offered you the job.")
    new_id = offers[0] if job is None else job
    packed = PackedWorld(jobs.move(world, series.club_id, new_id))
    with lock_series(series.pk, series.revision) as locked:
        packed.save(locked)
        achievements.grant(locked, [feats.on_leaving(world.clubs[series.club_id])])
        locked.manage(world.clubs[new_id])


def _begin_season(series: Series, world: World) -> None:
    world, changes = delegation.begin_season(series, world, seeded_random(series, "season's start"))
    _begin_tournament(series, world, changes)
