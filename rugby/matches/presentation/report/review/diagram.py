"""A costly call on the pitch as it stood, turned so that the side that made it plays left to right."""

from dataclasses import dataclass
from math import hypot

from rugby.coaching.review.mistakes import Mistake
from rugby.engine.calls import RUNS, Call, Kind
from rugby.engine.pitch.geometry import clamp
from rugby.engine.rules import laws
from rugby.engine.state import State
from rugby.engine.team import Side, side_of

# In metres.
_SHOWN = 84
_IN_GOAL = 10
_RUN = 14
_SHIRT = 3

Spot = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Shirt:
    side: Side
    number: int
    x: float
    y: float
    has_ball: bool


@dataclass(frozen=True, slots=True)
class Diagram:
    box: str  # the part of the pitch that is shown, as a `viewBox`
    shirts: list[Shirt]
    arrows: list[tuple[str, str]]  # what each stands for, and its path


def diagram(mistake: Mistake, side: Side, state: State) -> Diagram:
    """`state` is any of the match's, for the shirt numbers."""

    def turned(x: float, y: float) -> Spot:
        return (x, y) if side is Side.HOME else (laws.LENGTH - x, laws.WIDTH - y)

    picture, threat = mistake.picture, mistake.reason.threat
    ball, spots = turned(*picture.ball), [turned(*spot) for spot in mistake.spots]
    # The carrier comes last, to be drawn on top.
    players = sorted(picture.players, key=lambda player: player[0] == picture.carrier)
    shirts = [
        Shirt(
            side_of(athlete), state.athlete(athlete).player.number, *turned(x, y), athlete == picture.carrier
        )
        for athlete, x, y, _ in players
    ]
    calls = {"threat": threat} if threat else {"made": mistake.made, "better": mistake.better}
    arrows = [
        (name, _path(call, ball, spot, forward=-1 if threat else 1))
        for (name, call), spot in zip(calls.items(), spots, strict=True)
    ]
    xs = [x for x, _ in (ball, *spots)]
    left = clamp((min(xs) + max(xs) - _SHOWN) / 2, -_IN_GOAL, laws.LENGTH + _IN_GOAL - _SHOWN)
    return Diagram(
        f"{left:.0f} {-_SHIRT} {_SHOWN} {laws.WIDTH + 2 * _SHIRT}", shirts, [a for a in arrows if a[1]]
    )


def _path(call: Call, start: Spot, end: Spot, forward: int) -> str:
    """It stops short at both ends, to leave the shirts clear. It is empty if the ball stays where it is."""
    x, y = start
    if call.kind is Kind.RUN_AROUND:
        return f"M{x + _SHIRT * forward} {y}l{2 * forward} 2.5l{4 * forward} -6l{_RUN / 2 * forward} 1"
    dx, dy = _RUN * forward if call.kind in RUNS else end[0] - x, end[1] - y
    if not (length := hypot(dx, dy)):
        return ""
    gap, bend = min(_SHIRT / length, 0.35), 0 if call.kind in RUNS else 0.15 * forward * (1 if dy > 0 else -1)
    points = (
        (x + gap * dx, y + gap * dy),
        (x + dx / 2 - dy * bend, y + dy / 2 + dx * bend),
        (x + (1 - gap) * dx, y + (1 - gap) * dy),
    )
    return "M{}Q{} {}".format(*(f"{px:.1f} {py:.1f}" for px, py in points))
