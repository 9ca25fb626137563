"""Picking one squad out of a file that lists several teams, clubs or countries."""

from typing import NamedTuple

from rugby.accounts.names import fold
from rugby.clubs.models import MOST_PLAYERS
from rugby.clubs.rosters.columns import Row
from rugby.clubs.rosters.messages import RosterError, listed, quoted
from rugby.clubs.rosters.table import Table


class ManyTeamsError(RosterError):
    def __init__(self, cause: str, teams: list[str]) -> None:
        super().__init__(cause)
        self.teams = teams


class _Team(NamedTuple):
    name: str
    rows: list[Row]


def keep_one_squad(table: Table, team: str | None) -> list[str]:
    """Keep the rows of `team`, which may be a club or a country. Returns the teams to choose from.

    With none chosen, all the rows stay if they could be one squad: a national squad's list gives each
    player's employer as a club.
    """
    columns = {index: teams for index in table.header.team_columns() if (teams := _by_team(table, index))}
    # The column with the fewest teams comes first, so that a few countries aren't lost behind many clubs.
    groupings = sorted((teams for teams in columns.values() if team or len(teams) > 1), key=len)
    names = list(dict.fromkeys(found.name for teams in groupings for found in teams.values()))
    shown = listed([*map(quoted, names)]) if names else "none"
    if team:
        index = next((index for index, teams in columns.items() if fold(team) in teams), None)
        if index is None:
            raise ManyTeamsError(f"The file has no team called {quoted(team)}. It has {shown}.", names)
        name, table.rows = columns[index][fold(team)]
        table.header.columns["club"] = [index]
        table.notices.insert(0, f"Only the players of {quoted(name)} were read.")
    elif groupings:
        many = f"The file lists {len(names):,} teams: {shown}."
        if not all(_could_be_one_squad(table, teams) for teams in groupings):
            raise ManyTeamsError(f"{many} Choose the one to import.", names)
        table.notices.insert(0, f"{many} All their players go into this one club.")
    return names if len(names) > 1 else []


def _by_team(table: Table, column: int) -> dict[str, _Team]:
    """The teams in a column, by their folded names.

    In the club column an empty cell repeats the one above. In the others it does so only if the column is
    mostly empty, because a player's country may simply be unknown.
    """
    teams: dict[str, _Team] = {}
    rows: list[Row] = []
    is_mostly_empty = 2 * sum(bool(row.at(column)) for row in table.rows) <= len(table.rows)
    repeats = is_mostly_empty or column in table.header.columns.get("club", ())
    for row in table.rows:
        if (name := row.at(column)) and name != table.header.row.at(column):
            rows = teams.setdefault(fold(name), _Team(name, [])).rows
        if name or repeats:
            rows.append(row)
    return {key: team for key, team in teams.items() if _players(table, team.rows)}


def _could_be_one_squad(table: Table, teams: dict[str, _Team]) -> bool:
    players = [player for team in teams.values() for player in _players(table, team.rows)]
    return len(players) <= MOST_PLAYERS and len(set(players)) == len(players)


def _players(table: Table, rows: list[Row]) -> set[tuple[str, ...]]:
    header = table.header
    return {
        tuple(header.text(row, field) for field in ("number", "first name", "name", "last name"))
        for row in rows
        if header.has_a_name(row) and not header.is_repeated_in(row)
    }
