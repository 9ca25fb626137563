"""How the two sides differ as they stand, in the terms that decide who scores the tries."""

from rugby.engine.athlete import Status
from rugby.engine.rules import laws
from rugby.engine.squad import ATTRIBUTE_NAMES, Skill
from rugby.engine.state import State
from rugby.engine.team import Team

FEATURES = (*ATTRIBUTE_NAMES, "basic skills", "players")
_PASS, _CATCH, _SIN_BIN = Skill.PASS, Skill.CATCH, Status.SIN_BIN


def advantages(state: State) -> list[float]:
    """In `FEATURES` order, each positive where the side with the ball has more."""
    left = max(state.seconds_left, 1) + state.rules.half_seconds * (state.period < laws.HALVES)
    ours, theirs = _features(state.attack, state.elapsed, left), _features(state.defence, state.elapsed, left)
    return [own - rival for own, rival in zip(ours, theirs, strict=True)]


def _features(team: Team, elapsed: int, left: int) -> list[float]:
    rows = [
        (
            *(a.pace, a.footwork, a.strength, a.passing, a.kicking, a.handling, a.jumping, a.aggression),
            (_PASS in a.player.skills) + (_CATCH in a.player.skills),
        )
        for a in team.playing()
    ]
    # A player in the sin bin counts for the share of the match that is left after coming back.
    returning = sum(
        [max(1 - max(a.back_at - elapsed, 0) / left, 0) for a in team.athletes if a.status is _SIN_BIN]
    )
    return [*(sum(column) / len(rows) for column in zip(*rows, strict=True)), len(rows) + returning]
