"""A league's table as text, to paste into a chat. It has no columns, which a chat wouldn't line up."""

from rugby.competitions.models import Competition, Entrant
from rugby.competitions.presentation.overview import Overview


def table_as_text(competition: Competition, overview: Overview) -> str:
    [table], rounds = overview.tables, overview.format.pool_rounds
    played = [fixture for fixture in table.fixtures if fixture.played]
    latest = max((fixture.tie.round for fixture in played), default=0)
    lines = [_isolated(competition.name)]
    lines.append(f"The table at round {latest} of {rounds}" if latest else "The table before the first match")
    lines += [
        f"{place}. {_name(each.entrant)}: {each.row.points} pts, played {each.row.played}, {each.difference}"
        for place, each in enumerate(table.standings, start=1)
    ]
    if latest:
        lines += ["", f"Round {latest}"]
    for fixture in played:
        if fixture.tie.round == latest:
            home, away = fixture.sides
            clubs = [_isolated(str(side.entrant)) for side in fixture.sides]
            lines.append(f"{clubs[0]} {home.points}–{away.points} {clubs[1]}")
    return "\n".join(lines)


def _name(entrant: Entrant) -> str:
    club = _isolated(entrant.club_name)
    return f"{club} ({_isolated(entrant.manager_name)})" if entrant.manager_name else club


def _isolated(name: str) -> str:
    """A name that is written from right to left would otherwise turn round the figures beside it."""
    if name.isascii():
        return name
    return f"\N{LEFT-TO-RIGHT MARK}\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
