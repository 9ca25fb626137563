"""A try as an animated GIF, which plays in any chat with no player or codec.

Rendering each frame from SVG would take several seconds. So the pitch and each pose of each player are
rendered once, and a frame is pasted together from those.
"""

from collections.abc import Iterator
from functools import cache
from io import BytesIO
from math import dist

from PIL import Image, ImageDraw

from rugby.engine.state import NOBODY
from rugby.engine.team import side_of
from rugby.sharing import limits
from rugby.sharing.drawing import figures, moves, overlays
from rugby.sharing.drawing.canvas import HEIGHT, WIDTH, Box, rasterise
from rugby.sharing.drawing.figures import Pose
from rugby.sharing.drawing.lettering import PLAIN, font_files
from rugby.sharing.drawing.matches import MatchDrawing, calls_of
from rugby.sharing.drawing.moves import Step, between
from rugby.sharing.drawing.pitch import Point, pitch

SCALE = 0.6
_FRAME_MS = 70
_MOST_FRAMES = 100
_FIRST_FRAME_MS, _LAST_FRAME_MS = 700, 2500
_TRAIL_PIXELS = 12
_BALL_BOX: Box = (-15, -15, 30, 30)


def clip(match: MatchDrawing, number: int) -> bytes:
    frames = list(_Animation(match, number).frames())
    # One palette for all, so that a pixel that stays the same is stored once. These two have every colour.
    both = Image.new("RGB", (frames[0].width, 2 * frames[0].height))
    both.paste(frames[0])
    both.paste(frames[-1], (0, frames[0].height))
    palette = both.quantize(255)
    first, *moving, last = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    every = 1
    while len(gif := _gif(first, moving[::every], last, every * _FRAME_MS)) > limits.CLIP_BYTES:
        every *= 2
    return gif


def _gif(first: Image.Image, moving: list[Image.Image], last: Image.Image, milliseconds: int) -> bytes:
    file, durations = BytesIO(), [_FIRST_FRAME_MS, *[milliseconds] * len(moving), _LAST_FRAME_MS]
    first.save(file, "GIF", save_all=True, append_images=[*moving, last], duration=durations, loop=0)
    return file.getvalue()


class _Animation:
    def __init__(self, match: MatchDrawing, number: int) -> None:
        self._match, self._number, self._move = match, number, match.move(number)
        self._camera = self._move.camera
        self._sprite = cache(_sprite)

    def frames(self) -> Iterator[Image.Image]:
        match, move = self._match, self._move
        ground, time = overlays.backdrop() + pitch(self._camera), match.time_of(move)
        trail = moves.trail(move.steps, self._camera)
        before = match.scoreboard(match.score_before(self._number), time)
        before += overlays.strip("THE CALL", [calls]) if (calls := calls_of(move)) else overlays.footer()
        scene, trailed = _scene(ground + before), _scene(ground + trail + before)
        # The trail is uncovered as the ball goes along it.
        uncovered = Image.new("1", scene.size)
        pen, ball = ImageDraw.Draw(uncovered), move.steps[0].ball_in_picture(self._camera, 0)
        for count, (step, share) in enumerate(self._moments()):
            last, ball = ball, step.ball_in_picture(self._camera, share)
            pen.line([_scaled(last), _scaled(ball)], fill=1, width=_TRAIL_PIXELS)
            pen.circle(_scaled(last), _TRAIL_PIXELS / 2, fill=1)
            yield self._with_players(Image.composite(trailed, scene, uncovered), step, share, count)
        after = match.scoreboard(move.score, time) + match.try_strip(self._number, with_face=True)
        yield self._with_players(_scene(ground + trail + after), move.steps[-1], 1, None)

    def _moments(self) -> Iterator[tuple[Step, float]]:
        """Each frame's step, and how far through it the frame is. A long move is speeded up."""
        steps = self._move.steps
        frame_ms = max(_FRAME_MS, sum(step.milliseconds for step in steps) / _MOST_FRAMES)
        yield steps[0], 0
        for step in steps:
            count = max(round(step.milliseconds / frame_ms), 1)
            yield from ((step, frame / count) for frame in range(1, count + 1))

    def _with_players(self, frame: Image.Image, step: Step, share: float, count: int | None) -> Image.Image:
        """`count` is the frame's number, or None for the celebration."""
        scoring, placed = self._move.scored.side, []
        for athlete, end in step.after.players.items():
            start = step.before.players.get(athlete, end)
            if count is None:
                pose = Pose.CELEBRATING if side_of(athlete) is scoring else Pose.STANDING
            elif count and dist(start, end) > 1:
                pose = (Pose.STRIDING, Pose.PASSING_STEP)[(count + athlete) // 2 % 2]
            else:
                pose = Pose.STANDING
            runs_back = abs(end[0] - start[0]) > 3
            faces_right = end[0] > start[0] if runs_back else side_of(athlete) is scoring
            svg = figures.figure(self._match.looks[athlete], pose, faces_right=faces_right)
            placed.append((self._camera.project(between(start, end, share)), svg))
        for point, svg in sorted(placed, key=lambda each: each[0][1]):
            self._paste(frame, svg, figures.BOX, point)
        x, y = step.ball_in_picture(self._camera, share)
        was, becomes = (figures.HANDS_HEIGHT * (at.carrier != NOBODY) for at in (step.before, step.after))
        ball = (x + 19, y - 68) if count is None else (x + 12, y - was - (becomes - was) * share)
        self._paste(frame, figures.ball(), _BALL_BOX, ball)
        return frame

    def _paste(self, frame: Image.Image, svg: str, box: Box, point: Point) -> None:
        sprite = self._sprite(svg, box)
        frame.paste(sprite, _scaled((point[0] + box[0], point[1] + box[1])), sprite)


def _scene(svg: str) -> Image.Image:
    return rasterise(svg, font_files(), (0, 0, WIDTH, HEIGHT), SCALE).convert("RGB")


def _sprite(svg: str, box: Box) -> Image.Image:
    return rasterise(svg, [PLAIN.path], box, SCALE)


def _scaled(point: Point) -> tuple[int, int]:
    return round(point[0] * SCALE), round(point[1] * SCALE)
