"""How well a player suits a position or a job, and the side that follows from that."""

from collections.abc import Sequence
from enum import StrEnum

from rugby.engine.squad import LINE_UP, MAX_REPLACEMENTS, STARTERS, Attributes, Player, Position, Squad


class Job(StrEnum):
    KICKER = "kicker"
    CHASER = "chaser"
    SWEEPER = "sweeper"


# What each role asks for, in tenths.
DEMANDS: dict[Position | Job, dict[str, int]] = {
    Position.PROP: {"strength": 7, "jumping": 2, "pace": 1},
    Position.HOOKER: {"strength": 4, "jumping": 4, "handling": 2},
    Position.SCRUM_HALF: {"passing": 4, "handling": 4, "footwork": 2},
    Position.FLY_HALF: {"passing": 4, "kicking": 3, "footwork": 3},
    Position.CENTRE: {"pace": 4, "footwork": 3, "strength": 3},
    Position.WING: {"pace": 7, "footwork": 3},
    Job.KICKER: {"kicking": 10},
    Job.CHASER: {"jumping": 8, "handling": 2},
    Job.SWEEPER: {"pace": 5, "footwork": 3, "strength": 2},
}
_OWN_POSITION = 20


def suitability(attributes: Attributes, role: Position | Job) -> int:
    return sum(getattr(attributes, name) * share for name, share in DEMANDS[role].items())


def fit(player: Player, role: Position | Job) -> int:
    """Suitability, with a preference for a player in his own position."""
    return suitability(player.attributes, role) + _OWN_POSITION * (player.position is role)


def pick_squad(name: str, players: Sequence[Player]) -> Squad:
    """The best seven, bench and jobs from at least seven players. The squad holds the same objects."""
    if len(players) < STARTERS:
        raise ValueError(f"A side needs {STARTERS} players; {name} has {len(players)}.")
    pairings = sorted(
        (-fit(player, position), index, place)
        for index, player in enumerate(players)
        for place, position in enumerate(LINE_UP)
    )
    picked: dict[int, int] = {}
    for _, index, place in pairings:
        if place not in picked and index not in picked.values():
            picked[place] = index
    starters = [players[picked[place]] for place in range(STARTERS)]
    rest = [player for index, player in enumerate(players) if index not in picked.values()]
    rest.sort(key=lambda player: -fit(player, player.position))
    return with_best_jobs(name, [*starters, *rest[:MAX_REPLACEMENTS]])


def with_best_jobs(name: str, players: Sequence[Player]) -> Squad:
    """A squad of `players` in the order given, each job going to the starter who suits it best."""

    def best(job: Job) -> int:
        return max(range(STARTERS), key=lambda index: fit(players[index], job))

    return Squad(name, tuple(players), best(Job.KICKER), best(Job.CHASER), best(Job.SWEEPER))
