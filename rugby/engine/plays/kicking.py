"""KICKING: a long clearance, a short kick behind the line, or a drop goal."""

from functools import cache

from rugby.engine.calls import Kind
from rugby.engine.chance.contest import Contest, Reason, counting, weighted
from rugby.engine.chance.quality import quality_test
from rugby.engine.events import Kicked, Quality
from rugby.engine.moves.in_goal import make_dead
from rugby.engine.pitch.geometry import FRONT, nearer_touchline
from rugby.engine.plays.goal_kicking import kick_at_goal
from rugby.engine.plays.loose_ball import loose_ball
from rugby.engine.referee.passage import Passage, Play
from rugby.engine.rules import laws, tuning
from rugby.engine.state import State

# (along, across) in units of the kick's spread and of its bounce.
_BOUNCES = {"true": (0, 0), "holds up": (-1, 0), "runs on": (1, 0), "left": (0, -1), "right": (0, 1)}
BOUNCE = weighted("Bounce", dict.fromkeys(_BOUNCES, 1))
_COVER = {
    Kind.HOLD: "the line has to turn",
    Kind.BLITZ: "behind the blitz",
    Kind.DRIFT: "the line is drifting",
    Kind.DROP_BACK: "dropped back",
}


def kick_test(state: State) -> Contest:
    return quality_test("Kick", "kicking", state.athlete(state.carrier).kicking, state.missed_a_man)


def landing(state: State, kind: Kind, quality: str, bounce: str) -> tuple[str, float, float]:
    """What becomes of a kick, and where."""
    along, across = _BOUNCES[bounce]
    lengths = laws.LONG_KICK_METRES if kind is Kind.KICK_LONG else laws.SHORT_KICK_METRES
    x = state.x + lengths[quality] + along * tuning.KICK_SPREAD_METRES
    y = state.y + across * tuning.BOUNCE_METRES[kind]
    if quality != "poor":
        x = min(x, FRONT - 1)
    over_the_line = max(-y, y - laws.WIDTH)
    if over_the_line >= 0:
        y = nearer_touchline(y)
        if over_the_line > tuning.OUT_ON_THE_FULL_METRES and state.x > laws.TWENTY_TWO:
            return "out on the full", state.x, y
        return ("in touch", x, y) if x < laws.LENGTH else ("dead", min(x, laws.DEAD_BALL_LINE), y)
    return ("in play", x, y) if x < laws.DEAD_BALL_LINE else ("dead", laws.DEAD_BALL_LINE, y)


@cache
def chase_reasons(kind: Kind, defence: Kind, quality: str) -> tuple[Reason, ...]:
    return counting(
        (_COVER[defence], tuning.KICK_CHASE_POINTS[defence]),
        ("time to get under it", -tuning.LONG_KICK_POINTS * (kind is Kind.KICK_LONG)),
        (f"{quality} kick", tuning.KICK_PLACEMENT_POINTS[quality]),
    )


def kick(passage: Passage, kind: Kind, defence: Kind) -> Play | None:
    state = passage.state
    kicker = state.athlete(state.carrier)
    state.release()
    if kind is Kind.DROP_GOAL:
        return kick_at_goal(passage, kicker, "drop goal")

    quality = passage.roll(kick_test(state))
    outcome, x, y = landing(state, kind, quality, passage.roll(BOUNCE))
    metres = round(x - state.x)
    state.put_ball(x, y)
    passage.spend("kick")
    passage.tell(Kicked(state.attacking, kicker.id, kind, Quality(quality), metres, outcome))
    if outcome == "in play":
        return loose_ball(passage, *chase_reasons(kind, defence, quality), space=tuning.REGATHERED_KICK_SPACE)
    passage.settle(False)
    state.award_against(kicker)
    return make_dead(passage, None, carried_back=False) if outcome == "dead" else Play.LINE_OUT
