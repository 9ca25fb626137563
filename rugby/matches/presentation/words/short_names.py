"""What a commentator would call the players and the clubs."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from rugby.accounts.names import fold
from rugby.clubs.short_names import short_name_for
from rugby.engine.squad import Player
from rugby.engine.state import State
from rugby.engine.team import side_of

_NUMBERED = "{name} (no. {number})"


@dataclass(frozen=True, slots=True)
class ShortNames:
    clubs: tuple[str, str]
    players: dict[int, str]  # by `Athlete.id`


def told_apart(name: str, number: int, squad: Iterable[Player]) -> str:
    """A player's name, with the shirt number if a team-mate has the same name."""
    has_namesake = any(mate.name == name and mate.number != number for mate in squad)
    return _NUMBERED.format(name=name, number=number) if has_namesake else name


def full_name(state: State, athlete_id: int) -> str:
    player, team = state.athlete(athlete_id).player, state.teams[side_of(athlete_id)]
    return told_apart(player.name, player.number, (athlete.player for athlete in team.athletes))


def short_names(state: State) -> ShortNames:
    """Surnames and nicknames, or the whole name where the short one would be ambiguous."""
    home, away = state.teams
    players = tuple(
        [
            (athlete.id, athlete.player.name, athlete.player.number)
            for athlete in home.athletes + away.athletes
        ]
    )
    return _shortened(players, (home.name, home.short_name), (away.name, away.short_name))


@lru_cache(maxsize=1024)
def _shortened(players: tuple[tuple[int, str, int], ...], *clubs: tuple[str, str]) -> ShortNames:
    surnames = {athlete: name.rpartition(" ")[2] for athlete, name, _ in players}
    sharing = Counter(surnames.values())
    in_a_team = Counter((side_of(athlete), name) for athlete, name, _ in players)
    short = {}
    for athlete, name, number in players:
        if in_a_team[side_of(athlete), name] > 1:
            short[athlete] = _NUMBERED.format(name=name, number=number)
        else:
            short[athlete] = surnames[athlete] if sharing[surnames[athlete]] == 1 else name
    return ShortNames(_clubs(clubs), short)


def _clubs(clubs: tuple[tuple[str, str], ...]) -> tuple[str, str]:
    """Each club is given as its name and its short name, which may be empty."""
    (home, _), (away, _) = clubs
    short = [short_name or short_name_for(name) for name, short_name in clubs]
    if home == away:
        return f"Home {short[0]}", f"Away {short[1]}"
    return (home, away) if fold(short[0]) == fold(short[1]) else (short[0], short[1])
