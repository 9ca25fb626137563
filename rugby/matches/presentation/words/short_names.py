"""What a commentator would call the players and the clubs."""

from collections import Counter
from dataclasses import dataclass

from rugby.engine.state import State

_NOT_A_NICKNAME = {"7s", "club", "fc", "rc", "rfc", "rufc", "rugby", "sevens", "vii"}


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
    return ShortNames(_clubs(state.teams[0].name, state.teams[1].name), players)


def _clubs(home: str, away: str) -> tuple[str, str]:
    if home == away:
        return f"Home {_nickname(home)}", f"Away {_nickname(away)}"
    short = _nickname(home), _nickname(away)
    return (home, away) if short[0] == short[1] else short


def _nickname(club: str) -> str:
    words = [word for word in club.split() if word.lower() not in _NOT_A_NICKNAME and len(word) > 2]
    return words[-1] if words else club
