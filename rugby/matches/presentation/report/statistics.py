"""A match's tally as tables."""

from rugby.coaching.tally import PlayerTally, Tally, TeamTally
from rugby.engine.squad import Player
from rugby.engine.team import Team

PLAYER_COLUMNS = {
    "Points": "points",
    "Tries": "tries",
    "Runs": "runs",
    "Metres": "metres",
    "Breaks": "line_breaks",
    "Passes": "passes",
    "Tackles": "tackles",
    "Errors": "errors",
    "Penalties": "penalties_conceded",
}


def comparison(tally: Tally) -> list[tuple[str, str, str]]:
    """A statistic's name, then the home side's figure and the away side's."""
    home, away = tally.teams
    seconds = home.possession + away.possession
    share = round(100 * home.possession / seconds) if seconds else 50
    theirs = _figures(away)
    rows = [(name, str(figure), str(theirs[name])) for name, figure in _figures(home).items()]
    return [("Possession", f"{share}%", f"{100 - share}%"), *rows]


def _figures(team: TeamTally) -> dict[str, int | str]:
    return {
        "Tries": team.tries,
        "Conversions": f"{team.conversions}/{team.conversions_taken}",
        "Metres run": team.metres,
        "Line breaks": team.line_breaks,
        "Passes": f"{team.passes_completed}/{team.passes}",
        "Rucks kept": f"{team.rucks_kept}/{team.rucks}",
        "Kicks": team.kicks,
        "Tackles": team.tackles,
        "Turnovers won": team.turnovers,
        "Penalties conceded": team.penalties_conceded,
        "Cards": team.yellow_cards + team.red_cards,
    }


def player_figures(tally: Tally, athlete_id: int) -> dict[str, int]:
    counted = tally.players.get(athlete_id) or PlayerTally()
    return {column: getattr(counted, name) for column, name in PLAYER_COLUMNS.items()}


def player_rows(tally: Tally, team: Team) -> list[tuple[Player, list[int]]]:
    """Everyone who took the field."""
    return [
        (athlete.player, list(player_figures(tally, athlete.id).values()))
        for athlete in team.athletes
        if athlete.took_the_field
    ]
