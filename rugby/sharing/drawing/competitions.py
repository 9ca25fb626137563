"""The picture of a tournament or a league: who has joined, how it stands, or who won."""

from collections.abc import Sequence
from typing import NamedTuple

from rugby.competitions.models import Competition, Entrant, Kind, Status
from rugby.competitions.presentation.overview import Overview
from rugby.competitions.presentation.rounds import ordinal
from rugby.matches.presentation.pitch.kits import Kit
from rugby.sharing.drawing import lettering, overlays
from rugby.sharing.drawing.canvas import HEIGHT, MUTED, NIGHT, RAISED, VOLT, WHITE, WIDTH, rectangle, slanted
from rugby.sharing.drawing.lettering import PLAIN, drawable_name, text
from rugby.sharing.drawing.overlays import MARGIN
from rugby.sharing.drawing.pitch import Camera, pitch

_ROWS = 6
_ROWS_LEFT, _ROW_HEIGHT = 640, 76
_TITLE_WIDTH = 540


class _Row(NamedTuple):
    entrant: Entrant | None  # None for a place that is still free
    figure: str = ""


def competition(competition: Competition) -> str:
    overview = Overview(competition)
    heading, rows = _standings(overview)
    top = 78 + max(_ROWS - len(rows), 0) * _ROW_HEIGHT // 2
    champion = overview.places[0][0] if competition.status == Status.FINISHED else None
    tag = {Status.OPEN: "JOIN IN", Status.RUNNING: "UNDER WAY", Status.FINISHED: "FINISHED"}.get(
        Status(competition.status), "CANCELLED"
    )
    return (
        rectangle(0, 0, WIDTH, HEIGHT, NIGHT)
        + f'<g opacity=".5">{pitch(Camera(50, 11.5, far=20, near=540))}</g>'
        + rectangle(0, 0, WIDTH, HEIGHT, NIGHT, 0.35)
        + _title(competition, is_alone=champion is None)
        + (_champion(champion) if champion else "")
        + text(heading, _ROWS_LEFT + 4, top - 16, 32, fill=VOLT)
        + "".join(_row(row, top + number * _ROW_HEIGHT) for number, row in enumerate(rows[:_ROWS]))
        + overlays.strip(tag, [competition.get_shape_display()])
    )


def _standings(overview: Overview) -> tuple[str, Sequence[_Row]]:
    competition = overview.competition
    if competition.started_at is None:
        joined = [_Row(entrant) for entrant in overview.entrants]
        free = [] if competition.over else [_Row(None)]
        heading = f"ENTERED SO FAR: {len(joined)}" if joined or competition.over else "BE THE FIRST"
        return heading, joined[: _ROWS - len(free)] + free
    if competition.status == Status.FINISHED:
        places = [entrant for entrant, _ in overview.places]
        return "FINAL PLACES", [_Row(entrant, ordinal(entrant.place or 0)) for entrant in places]
    if competition.kind == Kind.LEAGUE or (overview.tables and not overview.pools_over):
        # The leaders of every pool come first, and then those in second place.
        ranked = [(place, each) for table in overview.tables for place, each in enumerate(table.standings)]
        ranked.sort(key=lambda pair: (pair[0], -pair[1].row.points))
        rows = [_Row(standing.entrant, str(standing.row.points)) for _, standing in ranked]
        return "THE TABLE" if len(overview.tables) == 1 else "TOP OF THE POOLS", rows
    next_up = [fixture for fixture in overview.fixtures if fixture.tie.for_place == 1]
    beaten = {side.entrant for each in next_up if each.played for side in each.sides if not side.won}
    in_the_cup = dict.fromkeys(side.entrant for each in next_up for side in each.sides if side.entrant)
    return "STILL IN IT", [_Row(entrant) for entrant in in_the_cup if entrant not in beaten]


def _title(competition: Competition, *, is_alone: bool) -> str:
    kind = competition.get_kind_display()
    sizes = [(120, 2), (96, 3), (72, 4), (56, 4)] if is_alone else [(96, 1), (72, 2), (50, 3)]
    lines, size = lettering.wrapped(drawable_name(competition.name, kind), _TITLE_WIDTH, sizes)
    top = 240 - size * len(lines) / 2 if is_alone else 34
    return (
        slanted(MARGIN + 4, top, lettering.width_of(kind.upper(), 30) + 36, 42, VOLT)
        + text(kind.upper(), MARGIN + 19, top + 32, 30, fill=NIGHT)
        + "".join(text(line, MARGIN, top + 46 + size * number, size) for number, line in enumerate(lines, 1))
    )


def _champion(entrant: Entrant) -> str:
    left = MARGIN + 216
    lines, size = lettering.wrapped(drawable_name(entrant.club_name), 340, [(58, 2), (44, 2), (36, 3)])
    manager = lettering.shortened(drawable_name(entrant.manager_name), 340, 30, PLAIN)
    return (
        overlays.crest(_club(entrant), MARGIN - 10, 296, 216)
        + text("CHAMPIONS", left, 350, 40, fill=VOLT)
        + "".join(text(line, left, 354 + size * number, size) for number, line in enumerate(lines, 1))
        + text(manager, left, 394 + size * len(lines), 30, font=PLAIN, fill=MUTED)
    )


def _row(row: _Row, top: int) -> str:
    width, x = WIDTH - MARGIN - _ROWS_LEFT, _ROWS_LEFT + 84
    if row.entrant is None:
        return slanted(_ROWS_LEFT, top, width, 68, VOLT) + text("Your club here", x, top + 47, 36, fill=NIGHT)
    room = width - (190 if row.figure else 110)
    club = lettering.shortened(drawable_name(row.entrant.club_name, "This club"), room, 34)
    manager = lettering.shortened(drawable_name(row.entrant.manager_name), room, 21, PLAIN)
    return (
        slanted(_ROWS_LEFT, top, width, 68, RAISED)
        + overlays.crest(_club(row.entrant), _ROWS_LEFT + 18, top + 8, 52)
        + text(club, x, top + (35 if manager else 46), 34, fill=WHITE)
        + text(manager, x, top + 59, 21, font=PLAIN, fill=MUTED)
        + text(row.figure, WIDTH - MARGIN - 24, top + 48, 40, fill=VOLT, anchor="end")
    )


def _club(entrant: Entrant) -> overlays.Club:
    return overlays.Club(entrant.club_name, Kit(entrant.colour, entrant.trim))
