"""A tournament or a league as JSON, made from the same `Overview` as its page."""

from datetime import datetime

from rugby.api.v1.schemas import Schema
from rugby.competitions import models
from rugby.competitions.presentation import tables
from rugby.competitions.presentation.fixtures import ShownFixture
from rugby.competitions.presentation.overview import Overview
from rugby.competitions.tournaments.next_step import next_step


class CompetitionSummary(Schema):
    """A tournament or a league in a list. Its page is at `/competitions/<id>/`."""

    id: str
    kind: str
    """`tournament` or `league`."""
    name: str
    status: str
    """`open`, `running`, `finished` or `cancelled`."""
    allows_bots: bool
    length: str
    pace: int | None
    """Seconds for each call."""
    starts_at: datetime | None
    """If a time has been set."""

    @classmethod
    def of(cls, competition: models.Competition) -> "CompetitionSummary":
        return CompetitionSummary.model_validate(competition, from_attributes=True)


class Entrant(Schema):
    """A club in a competition."""

    id: int
    """Tables and fixtures name it by this."""
    club: str
    manager: str | None
    """Null for one of the computer's."""
    place: int | None
    """From 1, once the competition has finished."""


class TableRow(Schema):
    entrant: int
    played: int
    won: int
    drawn: int
    lost: int
    points_for: int
    points_against: int
    tries_for: int
    tries_against: int
    points: int
    """In the table."""


class Table(Schema):
    """A pool's or a league's."""

    name: str
    rows: list[TableRow]
    """The best first."""

    @classmethod
    def of(cls, table: tables.Table) -> "Table":
        figures = [name for name in TableRow.model_fields if name != "entrant"]
        rows = [
            TableRow(entrant=standing.entrant.pk, **{name: getattr(standing.row, name) for name in figures})
            for standing in table.standings
        ]
        return cls(name=table.name, rows=rows)


class Fixture(Schema):
    """A match in a competition's plan. Pairs are (home, away)."""

    round: int
    name: str
    """Such as `Cup semi-final`."""
    entrants: tuple[int | None, int | None]
    """Null until it is decided."""
    stage: str
    """`to-come`, `live`, `simulating` or `played`."""
    score: tuple[int, int] | None
    """As the table counts it, once it has been played."""
    match: str | None

    @classmethod
    def of(cls, shown: ShownFixture) -> "Fixture":
        row = shown.fixture
        return cls(
            round=row.round,
            name=shown.name,
            entrants=(row.home_id, row.away_id),
            stage=row.stage,
            score=row.score.points if row.score else None,
            match=row.match_id,
        )


class Competition(CompetitionSummary):
    """A tournament or a league as it stands. Before the draw it has no tables and no fixtures."""

    revision: int
    """Grows with every change. Send it as `after` to wait for the next."""
    you: int | None
    """The id of your entrant, if you have one."""
    ready_by: datetime | None
    """Set while your next match is waiting for you to say that you are ready. It kicks off then anyway."""
    your_match: str | None
    """The id of your match, while it is on."""
    entrants: list[Entrant]
    tables: list[Table]
    fixtures: list[Fixture]

    @classmethod
    def seen_by(cls, competition: models.Competition, manager_id: int | None) -> "Competition":
        overview, drawn = Overview(competition), competition.started_at is not None
        mine = overview.entrant_of(manager_id)
        step = (
            next_step(overview, mine)
            if mine and drawn and competition.kind == models.Kind.TOURNAMENT
            else None
        )
        return cls(
            **dict(CompetitionSummary.of(competition)),
            revision=competition.revision,
            you=mine.pk if mine else None,
            ready_by=step.kick_off if step and not step.ready else None,
            your_match=step.play.fixture.match_id if step and step.play else None,
            entrants=[
                Entrant(id=one.pk, club=one.club_name, manager=one.manager_name or None, place=one.place)
                for one in overview.entrants
            ],
            tables=list(map(Table.of, overview.tables)) if drawn else [],
            fixtures=list(map(Fixture.of, overview.fixtures)) if drawn else [],
        )
