"""The move that scored a try: its steps, which a clip animates, and its diagram."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise
from math import dist
from typing import Self

from rugby.engine import events as e
from rugby.engine.pitch.picture import Picture
from rugby.engine.rules import laws
from rugby.engine.state import NOBODY
from rugby.engine.team import Side, side_of
from rugby.matches.models.packing import PlayedTurn
from rugby.matches.play import timing
from rugby.matches.presentation.pitch.highlights import Highlight
from rugby.sharing.drawing import figures
from rugby.sharing.drawing.canvas import NIGHT, VOLT
from rugby.sharing.drawing.figures import Look, Pose
from rugby.sharing.drawing.pitch import Camera, Point

_RUNNING_MS_A_METRE = 45


class Travel(Enum):
    CARRIED = auto()
    PASSED = auto()
    KICKED = auto()


@dataclass(frozen=True)
class Positions:
    players: dict[int, Point]  # by athlete
    ball: Point
    carrier: int

    @classmethod
    def of(cls, picture: Picture, attacking: Side) -> Self:
        """Turned, if need be, so that this side attacks to the right."""

        def place(x: float, y: float) -> Point:
            return (x, y) if attacking is Side.HOME else (laws.LENGTH - x, laws.WIDTH - y)

        players = {athlete: place(x, y) for athlete, x, y, _ in picture.players}
        return cls(players, players.get(picture.carrier) or place(*picture.ball), picture.carrier)


@dataclass(frozen=True)
class Step:
    before: Positions
    after: Positions
    travel: Travel
    milliseconds: float

    def ball_in_picture(self, camera: Camera, share: float) -> Point:
        """Where the ball's trail is, this share of the way through the step. A kick rises off the grass."""
        x, y = camera.project(between(self.before.ball, self.after.ball, share))
        height = min(3 * dist(self.before.ball, self.after.ball), 90) if self.travel is Travel.KICKED else 0
        return x, y - 4 * height * share * (1 - share)


@dataclass(frozen=True)
class TryMove:
    scored: e.TryScored
    steps: list[Step]
    calls: e.Revealed | None  # those that began it
    score: tuple[int, int]  # after the conversion

    @classmethod
    def of(cls, turns: Sequence[PlayedTurn], highlight: Highlight) -> Self:
        events = [event for number in highlight.turns for event in turns[number].events]
        end, scored = next(each for each in enumerate(events) if isinstance(each[1], e.TryScored))
        assert isinstance(scored, e.TryScored)
        before, steps = Positions.of(highlight.start, scored.side), []
        for event, milliseconds in zip(events[: end + 1], timing.durations(events), strict=False):
            if event.frame:
                after = Positions.of(event.frame, scored.side)
                steps.append(_step(before, after, event, milliseconds))
                before = after
        calls = next((event for event in events if isinstance(event, e.Revealed)), None)
        return cls(scored, steps, calls, turns[highlight.turns[-1]].score)

    @property
    def metres(self) -> int:
        """How far from the line the scorer got the ball."""
        received = (step.after for step in reversed(self.steps) if step.before.carrier != self.scored.player)
        return round(laws.LENGTH - next(received, self.steps[0].before).ball[0])

    @property
    def camera(self) -> Camera:
        balls = [positions.ball[0] for step in self.steps for positions in (step.before, step.after)]
        return Camera.showing([min(balls) - 6, *balls, laws.DEAD_BALL_LINE])


def _step(before: Positions, after: Positions, event: e.Event, milliseconds: float) -> Step:
    if isinstance(event, e.Kicked | e.KickedOff | e.KickedAtGoal):
        return Step(before, after, Travel.KICKED, milliseconds)
    travel = Travel.CARRIED if before.carrier == after.carrier != NOBODY else Travel.PASSED
    if isinstance(event, e.TryScored):  # On the page, most of this event's time is the celebration.
        milliseconds = 250 + _RUNNING_MS_A_METRE * dist(before.ball, after.ball)
    return Step(before, after, travel, milliseconds)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def trail(steps: Sequence[Step], camera: Camera) -> str:
    """The ball's way: a solid line where it was carried, and dots where it flew."""
    carried, flown = "", ""
    for step in steps:
        points = [step.ball_in_picture(camera, share / 12) for share in range(13)]
        if dist(points[0], points[-1]) > 1:
            path = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
            if step.travel is Travel.CARRIED:
                carried += path
            else:
                flown += path
    return (
        '<g fill="none" stroke-linecap="round" stroke-linejoin="round">'
        f'<path d="{carried}" stroke="{NIGHT}" stroke-width="12" opacity=".35"/>'
        f'<path d="{carried}" stroke="{VOLT}" stroke-width="7"/>'
        f'<path d="{flown}" stroke="{VOLT}" stroke-width="6" stroke-dasharray="0.1 11"/></g>'
    )


def diagram(move: TryMove, looks: dict[int, Look]) -> str:
    """Each player who had the ball stands where they parted with it, and the rest where the move began."""
    camera, scorer = move.camera, move.scored.player
    places = dict(move.steps[0].before.players)
    for earlier, later in pairwise([move.steps[0].before, *(step.after for step in move.steps)]):
        if earlier.carrier != NOBODY and earlier.carrier != later.carrier:
            places[earlier.carrier] = earlier.ball
    places.pop(scorer, None)
    others = _players(places, Pose.STRIDING, move.scored.side, camera, looks)
    end = camera.project(move.steps[-1].after.ball)
    celebration = figures.figure(looks[scorer], Pose.CELEBRATING) + figures.at((19, -68), figures.ball())
    ring = f'<ellipse rx="26" ry="10" fill="none" stroke="{VOLT}" stroke-width="4"/>'
    return trail(move.steps, camera) + others + figures.at(end, ring + celebration, 1.2)


def both_sides(positions: Positions, attacking: Side, camera: Camera, looks: dict[int, Look]) -> str:
    """Both sides at one moment, and the ball."""
    players = _players(positions.players, Pose.STANDING, attacking, camera, looks)
    x, y = camera.project(positions.ball)
    lift = 6 if positions.carrier == NOBODY else figures.HANDS_HEIGHT
    return players + figures.at((x + 12, y - lift), figures.ball())


def _players(
    places: dict[int, Point], pose: Pose, attacking: Side, camera: Camera, looks: dict[int, Look]
) -> str:
    return figures.back_to_front(
        (
            camera.project(place),
            figures.figure(looks[athlete], pose, faces_right=side_of(athlete) is attacking),
        )
        for athlete, place in places.items()
    )
