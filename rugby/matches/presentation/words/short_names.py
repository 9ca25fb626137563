"""What a commentator would call the players and the clubs."""

from collections import Counter
from dataclasses import dataclass

from rugby.accounts.names import fold
from rugby.clubs.short_names import short_name_for
from rugby.engine.state import State
from rugby.engine.team import Team


@dataclass(frozen=True, slots=True)
class ShortNames:
    clubs: tuple[str, str]
    players: dict[int, str]  # by `Athlete.id`


def short_names(state: State) -> ShortNames:
    """Surnames and nicknames, or the whole name where the short one would be ambiguous."""
    names = {athlete.id: athlete.player.name for team in state.teams for athlete in team.athletes}
    surnames = {athlete: name.rpartition(" ")[2] for athlete, name in names.items()}
    sharing = Counter(surnames.values())
    players = {
        athlete: short if sharing[short] == 1 else names[athlete] for athlete, short in surnames.items()
    }
    return ShortNames(_clubs(*state.teams), players)


def _clubs(home: Team, away: Team) -> tuple[str, str]:
    short = [team.short_name or short_name_for(team.name) for team in (home, away)]
    if home.name == away.name:
        return f"Home {short[0]}", f"Away {short[1]}"
    return (home.name, away.name) if fold(short[0]) == fold(short[1]) else (short[0], short[1])
