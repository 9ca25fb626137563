"""Injuries that last the tournament, and a ban of one match for a red card."""

from msgspec.structs import replace

from rugby.competitions.models import Entrant
from rugby.engine.condition import after_match
from rugby.engine.squad import FEWEST_PLAYERS, STARTERS, Condition, Squad
from rugby.engine.team import Team


def record_match(entrant: Entrant, team: Team) -> None:
    """Record a match's injuries and red cards. Any earlier ban has now been served."""
    players = after_match(team)
    entrant.banned = [index for index, player in enumerate(players) if player.sent_off]
    hurt = [index for index, player in enumerate(players) if player.injured]
    entrant.injured = [index for index in entrant.injured if index not in hurt] + hurt


def missing(entrant: Entrant) -> dict[int, str]:
    """Why each missing player is out, by place in the squad. The longest injured return to make seven."""
    if not (entrant.banned or entrant.injured):
        return {}
    size = len(entrant.squad.players)
    out = dict.fromkeys(entrant.banned[: size - FEWEST_PLAYERS], "banned")
    for index in reversed(entrant.injured):
        if size - len(out) > STARTERS:
            out.setdefault(index, "injured")
    return out


def squad_of(entrant: Entrant) -> Squad:
    squad, out = entrant.squad, missing(entrant)
    conditions = tuple(Condition(absent=index in out) for index in range(len(squad.players)))
    return replace(squad, conditions=conditions) if out else squad
