"""What a commentator would call the players and the clubs."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from rugby.accounts.names import fold
from rugby.clubs.short_names import short_name_for
from rugby.engine.state import State


@dataclass(frozen=True, slots=True)
class ShortNames:
    clubs: tuple[str, str]
    players: dict[int, str]  # by `Athlete.id`


def short_names(state: State) -> ShortNames:
    """Surnames and nicknames, or the whole name where the short one would be ambiguous."""
    home, away = state.teams
    players = tuple([(athlete.id, athlete.player.name) for athlete in home.athletes + away.athletes])
    return _shortened(players, (home.name, home.short_name), (away.name, away.short_name))


@lru_cache(maxsize=1024)
def _shortened(players: tuple[tuple[int, str], ...], *clubs: tuple[str, str]) -> ShortNames:
    surnames = {athlete: name.rpartition(" ")[2] for athlete, name in players}
    sharing = Counter(surnames.values())
    short = {
        athlete: surnames[athlete] if sharing[surnames[athlete]] == 1 else name for athlete, name in players
    }
    return ShortNames(_clubs(clubs), short)


def _clubs(clubs: tuple[tuple[str, str], ...]) -> tuple[str, str]:
    """Each is a name, and a short name if it has one."""
    (home, _), (away, _) = clubs
    short = [short_name or short_name_for(name) for name, short_name in clubs]
    if home == away:
        return f"Home {short[0]}", f"Away {short[1]}"
    return (home, away) if fold(short[0]) == fold(short[1]) else (short[0], short[1])
