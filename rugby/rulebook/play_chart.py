"""The twelve plays, and which leads to which. A test compares this with what the engine does."""

from functools import cache
from typing import NamedTuple

from rugby.coaching.play_counts import Play

_OFFENCE = "Someone offends."
_TRY = "A try is scored, and the conversion follows."

# In the chart's order: the left column from top to bottom, and then the right.
LEADS_TO: dict[Play, dict[Play, str]] = {
    Play.KICK_OFF: {
        Play.CATCH: "The winner of the jump holds it.",
        Play.LOOSE_BALL: "It is knocked back.",
        Play.SCRUM: "It is knocked on, or doesn’t go ten metres.",
        Play.PENALTY: _OFFENCE,
    },
    Play.SCRUM: {
        Play.CATCH: "One pack wins it.",
        Play.LOOSE_BALL: "Neither pack wins it.",
        Play.PENALTY: _OFFENCE,
    },
    Play.LINE_OUT: {
        Play.CATCH: "A jumper takes it cleanly.",
        Play.LOOSE_BALL: "It is missed, or knocked back.",
        Play.SCRUM: "The throw isn’t straight, or it is knocked on.",
        Play.PENALTY: _OFFENCE,
    },
    Play.LOOSE_BALL: {
        Play.CATCH: "The winner of the race picks it up.",
        Play.GOAL_KICKING: _TRY,
        Play.KICK_OFF: "A defender touches it down, and drops out.",
        Play.PENALTY: _OFFENCE,
    },
    Play.PENALTY: {
        Play.CATCH: "You tap and go.",
        Play.GOAL_KICKING: "You kick at goal.",
        Play.LINE_OUT: "You kick to touch.",
        Play.LOOSE_BALL: "The kick misses touch.",
        Play.SCRUM: "You choose a scrum, or the kick goes dead.",
    },
    Play.GOAL_KICKING: {
        Play.KICK_OFF: "It goes over, or it was a conversion.",
        Play.CATCH: "A penalty or a drop goal misses.",
    },
    Play.CATCH: {
        Play.RUN: "You call the carrier’s own run.",
        Play.PASS: "You go wide, switch or pop it.",
        Play.KICKING: "You call a kick.",
    },
    Play.PASS: {
        Play.RUN: "It reaches the runner, or is intercepted.",
        Play.CATCH: "An offload or a stray pass is held.",
        Play.LOOSE_BALL: "It goes to ground.",
        Play.SCRUM: "It goes forward, or is knocked on.",
        Play.PENALTY: "A defender knocks it on deliberately.",
        Play.GOAL_KICKING: _TRY,
    },
    Play.RUN: {
        Play.TACKLE: "The runner is stopped.",
        Play.PASS: "On a line break, you draw the Sweeper and pass.",
        Play.GOAL_KICKING: _TRY,
    },
    Play.TACKLE: {
        Play.RUCK: "The carrier goes to ground.",
        Play.PASS: "The carrier offloads.",
        Play.SCRUM: "It is knocked on, held up or carried back over the line.",
        Play.LINE_OUT: "The carrier is put into touch.",
        Play.PENALTY: _OFFENCE,
        Play.GOAL_KICKING: _TRY,
    },
    Play.RUCK: {
        Play.CATCH: "One side wins it.",
        Play.LOOSE_BALL: "Neither side wins it.",
        Play.PENALTY: _OFFENCE,
    },
    Play.KICKING: {
        Play.LOOSE_BALL: "It stays in play.",
        Play.LINE_OUT: "It goes into touch.",
        Play.KICK_OFF: "It goes dead, and they drop out.",
        Play.GOAL_KICKING: "You try a drop goal.",
    },
}

# The arrows are drawn in the space between the columns, which is this wide. A row is 20 high.
_ROWS, _GAP, _ROW_HEIGHT = 6, 48, 20


class Step(NamedTuple):
    to: Play
    when: str
    arrow: str  # an SVG path


@cache
def chart() -> dict[Play, list[Step]]:
    return {
        play: [Step(to, when, _arrow(play, to)) for to, when in exits.items()]
        for play, exits in LEADS_TO.items()
    }


def _arrow(start: Play, end: Play) -> str:
    """It leaves and arrives at right angles to the columns, and loops back if both plays are in one."""
    (start_x, start_y, out), (end_x, end_y, back) = _edge(start), _edge(end)
    reach = _GAP / 2 if start_x != end_x else 9 + abs(end_y - start_y) / 5
    tip = end_x + back
    return (
        f"M{start_x} {start_y}C{start_x + out * reach} {start_y} {end_x + back * reach} {end_y} "
        f"{tip + 2 * back} {end_y}H{tip}m{2.5 * back} -2L{tip} {end_y}l{2.5 * back} 2"
    )


def _edge(play: Play) -> tuple[int, int, int]:
    """The middle of the play's inner edge, and the direction that leads away from it."""
    column, row = divmod(list(LEADS_TO).index(play), _ROWS)
    return column * _GAP, row * _ROW_HEIGHT + _ROW_HEIGHT // 2, -1 if column else 1
