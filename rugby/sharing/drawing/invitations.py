"""The pictures of an invitation, and of the site itself. Neither shows any real player."""

from collections.abc import Sequence

from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.engine.state import NOBODY
from rugby.matches.presentation.pitch.kits import Kit, kits
from rugby.sharing.drawing import figures, moves, overlays
from rugby.sharing.drawing.canvas import EDGE, RED, VOLT, WHITE, WIDTH, rectangle
from rugby.sharing.drawing.figures import Look, Pose
from rugby.sharing.drawing.lettering import text
from rugby.sharing.drawing.moves import Positions, Step, Travel
from rugby.sharing.drawing.pitch import Camera, Point, pitch

_KICKING_OFF = [(46, 6), (47, 16), (45, 25), (49, 36), (45, 47), (47, 57), (33, 40)]
_RECEIVING = [(65, 6), (71, 28), (63, 50), (66, 65), (75, 17), (77, 54), (84, 36)]
_ATTACKING = [(55, 8), (51, 22), (47, 37), (43, 52), (60, 3), (42, 12)]
_DEFENDING = [(68, 5), (66, 15), (69, 26), (65, 36), (62, 47), (74, 12), (87, 30)]
_UNKNOWN = Look(Kit(EDGE, WHITE), EDGE, 0, EDGE, EDGE)


def invitation(club: overlays.Club, label: str, terms: Sequence[str]) -> str:
    """The club kicks off to seven shadows, who stand for whoever accepts."""
    kit, _ = kits(club.kit, _UNKNOWN.kit)
    camera = Camera.showing([28, 88])
    shadows = figures.back_to_front(
        (camera.project(place), figures.figure(_UNKNOWN, Pose.STANDING, faces_right=False))
        for place in _RECEIVING
    )
    kick = _step(_KICKING_OFF[3], (70, 40), Travel.KICKED)
    return (
        overlays.backdrop()
        + pitch(camera)
        + moves.trail([kick], camera)
        + f'<g opacity=".75">{shadows}</g>'
        + _players(_KICKING_OFF, kit, _UNKNOWN.kit, camera, faces_right=True)
        + figures.at(kick.ball_in_picture(camera, 0.4), figures.ball(), 1.3)
        + overlays.scoreboard(overlays.Club(club.name, kit, club.manager), None, "V", label, RED)
        + overlays.strip("PLAY NOW", terms)
    )


def site() -> str:
    attack, defence = Kit(WHITE, "#1763d6"), Kit(RED, WHITE)
    camera, wing, line = Camera.showing([38, 110]), (40, 64), (103, 56)
    hands = [*_ATTACKING[:4], wing]
    passes = [_step(hands[number], hands[number + 1], Travel.PASSED) for number in range(4)]
    run = [_step(wing, (72, 66), Travel.CARRIED), _step((72, 66), line, Travel.CARRIED)]
    scorer = figures.figure(Look.of(STARTER_CLUBS[0].squad.players[6], attack, defence), Pose.CELEBRATING)
    return (
        overlays.backdrop()
        + pitch(camera)
        + moves.trail(passes + run, camera)
        + _players(_DEFENDING, defence, attack, camera, faces_right=False)
        + _players(_ATTACKING, attack, defence, camera, faces_right=True)
        + figures.at(camera.project(line), scorer + figures.at((19, -68), figures.ball()), 1.2)
        + rectangle(0, 180, WIDTH, 6, VOLT)
        + text("READ THE PLAY.", WIDTH / 2 - 20, 124, 92, anchor="end")
        + text("MAKE THE CALL.", WIDTH / 2 - 2, 124, 92, fill=VOLT)
        + overlays.strip("PLAY NOW", ["Turn-based rugby", "In your browser, with no sign-up"])
    )


def _players(places: Sequence[Point], kit: Kit, rivals_kit: Kit, camera: Camera, *, faces_right: bool) -> str:
    looks = [Look.of(player, kit, rivals_kit) for player in STARTER_CLUBS[0].squad.players]
    return figures.back_to_front(
        (camera.project(place), figures.figure(look, Pose.STRIDING, faces_right=faces_right))
        for place, look in zip(places, looks, strict=False)
    )


def _step(start: Point, end: Point, travel: Travel) -> Step:
    return Step(Positions({}, start, NOBODY), Positions({}, end, NOBODY), travel, 0)
