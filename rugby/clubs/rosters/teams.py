"""A file that lists several teams, when one club is being loaded."""

from rugby.accounts.names import fold
from rugby.clubs.models import MOST_PLAYERS
from rugby.clubs.rosters.columns import Row
from rugby.clubs.rosters.mistakes import RosterError, listed, quoted
from rugby.clubs.rosters.table import Table


class ManyTeamsError(RosterError):
    def __init__(self, cause: str, teams: list[str]) -> None:
        super().__init__(cause)
        self.teams = teams


def keep_one_squad(table: Table, team: str | None) -> list[str]:
    """Keep the rows of `team`, and return the teams that there are to choose from.

    With none chosen, all the rows stay if they could be one squad: a national squad's list gives each
    player's employer as a club.
    """
    squads = _by_team(table)
    teams = [name for name, _ in squads.values()]
    shown = listed([*map(quoted, teams)]) if teams else "none"
    if team:
        if fold(team) not in squads:
            raise ManyTeamsError(f"The file has no team called {quoted(team)}. It has {shown}.", teams)
        name, table.rows = squads[fold(team)]
        table.notices.insert(0, f"Only the players of {quoted(name)} were read.")
    elif len(teams) > 1:
        many = f"The file lists {len(teams):,} teams: {shown}."
        players = [player for _, rows in squads.values() for player in _players(table, rows)]
        if len(players) > MOST_PLAYERS or len(set(players)) < len(players):
            raise ManyTeamsError(f"{many} Choose the one to import.", teams)
        table.notices.insert(0, f"{many} All their players go into this one club.")
    return teams if len(teams) > 1 else []


def _by_team(table: Table) -> dict[str, tuple[str, list[Row]]]:
    """Each team's name and rows, by its folded name. An empty cell repeats the one above."""
    squads: dict[str, tuple[str, list[Row]]] = {}
    rows: list[Row] = []
    title = table.header.text(table.header.row, "club")
    for row in table.rows:
        if (team := table.header.text(row, "club")) and team != title:
            _, rows = squads.setdefault(fold(team), (team, []))
        rows.append(row)
    return {key: squad for key, squad in squads.items() if _players(table, squad[1])}


def _players(table: Table, rows: list[Row]) -> set[tuple[str, ...]]:
    header = table.header
    return {
        tuple(header.text(row, field) for field in ("number", "first name", "name", "last name"))
        for row in rows
        if header.has_a_name(row) and not header.is_repeated_in(row)
    }
