"""The steps between matches: a tournament begins or ends, and a season ends or begins.

Each works out the new world first, and raises `StaleSeriesError` if the series has changed in the meantime.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from rugby.competitions.models import Competition, Entrant, Kind
from rugby.competitions.running import draw
from rugby.competitions.running.change_under_lock import lock_competition
from rugby.series.models import Series, SimulationScope, Stage, Tournament
from rugby.series.models.tournament import BEFORE
from rugby.series.play import club_history, delegation, records
from rugby.series.play.locking import locked
from rugby.series.play.own_fixtures import OwnFixtures, latest_tournaments
from rugby.series.play.stored_world import PackedWorld, read_world, seeded_random
from rugby.series.world import assistant, seasons, selection, table
from rugby.series.world.changes import Change
from rugby.series.world.club import Club, Division, World
from rugby.series.world.creation import MANAGERS_CLUB
from rugby.series.world.numbers import LENGTH, TOURNAMENTS
from rugby.series.world.venues import venues


def advance(series: Series) -> None:
    """Take the next step. At a tournament, every match of both divisions must have been played."""
    world = read_world(series)
    if series.stage == Stage.TOURNAMENT:
        _end_tournament(series, world)
    elif series.stage == Stage.CLOSE_SEASON:
        _begin_season(series, world)
    elif series.tournament == TOURNAMENTS:
        _end_season(series, world)
    else:
        _begin_tournament(series, world)


class TournamentStart:
    """A tournament that is ready to begin: every club has trained and picked its twelve."""

    def __init__(self, series: Series, world: World, news: Sequence[Change] = ()) -> None:
        self._season, self._number = world.season, len(world.clubs[MANAGERS_CLUB].places) + 1
        clubs, self._news = [], list(news)
        for club in world.clubs:
            rng = seeded_random(series, "training", club.id)
            if club.id == MANAGERS_CLUB:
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
        with lock_competition(competition.pk) as held:
            held.add_entrants([self._entrants[club_id] for club_id in club_ids])
            draw.begin(held)
        return Tournament.objects.create(
            series=series,
            season=series.season,
            number=series.tournament,
            division=division,
            competition=competition,
            club_ids=club_ids,
            is_own=MANAGERS_CLUB in club_ids,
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
    with locked(series.pk, series.revision) as held:
        tournament_start.save(held)


def _end_tournament(series: Series, world: World) -> None:
    tournaments = list(latest_tournaments(series))
    places = {
        tournament.club_id(entrant): entrant.place
        for tournament in tournaments
        for entrant in tournament.competition.entrants.all()
        if entrant.place
    }
    clubs = tuple(table.after_tournament(club, places[club.id]) for club in world.clubs)
    packed, own = PackedWorld(replace(world, clubs=clubs)), tournaments[0]
    best, own.records_broken = records.after(series.records, OwnFixtures(own), clubs[MANAGERS_CLUB])
    own.place = places[MANAGERS_CLUB]
    with locked(series.pk, series.revision) as held:
        packed.save(held)
        own.save(update_fields=["place", "records_broken"])
        club_history.update_careers(held, clubs[MANAGERS_CLUB])
        held.stage, held.records = Stage.BREAK, best
        if held.simulating != SimulationScope.SEASON:
            held.simulating = ""


def _end_season(series: Series, world: World) -> None:
    after, changes = seasons.end_season(world, seeded_random(series, "season's end"))
    packed = PackedWorld(after)
    season = club_history.summarise_season(series, world, after, changes[MANAGERS_CLUB])
    with locked(series.pk, series.revision) as held:
        packed.save(held)
        season.save()
        held.stage, held.simulating = Stage.CLOSE_SEASON, ""


def _begin_season(series: Series, world: World) -> None:
    world, changes = delegation.begin_season(series, world, seeded_random(series, "season's start"))
    _begin_tournament(series, world, changes)
