// The camera. The ground is in metres: x along the pitch, y across it, and z up.
//
// A `screen` is { width, height, upright, facing }. An upright screen looks down the pitch from behind the viewer's
// posts, and any other looks from the touchline. `facing` is 1 if the viewer's side attacks towards x = 100, or else -1.
//
// A shot is { x, y, yaw, tilt, halfWidth, halfHeight, zoom }: the spot in the middle of the screen, the direction and
// the downward angle of the camera, how much must be in view, and the most that it may zoom in to show no more.

import { centreOf, clamp } from "./maths.js";

export const SHOT_FIELDS = ["x", "y", "yaw", "tilt", "halfWidth", "halfHeight", "zoom"];
export const ZOOM = { rest: 1.2, play: 1.65, close: 2.3, setPiece: 3, portrait: 12 };

// Metres from the camera to the middle of the shot, and to the nearest thing that is drawn.
const DISTANCE = 125;
const NEAREST = 30;
// Figures are larger than life: this many pixels tall in a wide shot, within these limits in metres.
const FIGURE_PIXELS = 35;
const FIGURE_METRES = [4.7, 7];
// In the closest shots they shrink to this share of that.
const CLOSE_UP_SHARE = 0.72;

// Pixels to the metre when the pitch's whole width is in view.
const wideScale = ({ width, height, upright }) => (upright ? Math.min(width / 74, height / 36) : Math.min(width / 80, height / 50));
const wideFigure = (screen) => clamp(FIGURE_PIXELS / wideScale(screen), ...FIGURE_METRES);
export const closeUpFigure = (screen) => wideFigure(screen) * CLOSE_UP_SHARE;

function usualAngle({ upright, facing }) {
  const downThePitch = facing === 1 ? 0 : Math.PI;
  // From square on the touchline, the players in a line would hide each other, so the camera stands a little behind it.
  return upright ? { yaw: downThePitch, tilt: 0.95 } : { yaw: downThePitch - Math.PI / 2 + 0.3, tilt: 0.68 };
}

// A lower angle for a set piece. `turned` is how far round from behind the viewer's posts the camera is, in radians.
export const lowAngle = ({ facing }, turned) => ({ yaw: (facing === 1 ? 0 : Math.PI) - turned, tilt: 0.5 });

// The shot that has a figure on each of `spots` in view. A spot with a `z` is that many metres off the ground.
export function shotOf(spots, screen, zoom, angle = usualAngle(screen)) {
  const figure = wideFigure(screen);
  const shot = { ...centreOf(spots), ...angle, zoom };
  // With perspective the middle of the spots is not the middle of their picture, so it is found by iteration.
  for (let pass = 0; pass < 4; pass++) {
    const { project, right, ahead, sin } = projection(shot, 1, 0, 0);
    const points = spots.map(({ x, y, z }) => project(x, y, z));
    const edge = (pick, axis, room) => pick(...points.map((point) => point[axis] + room * figure * point.scale));
    const [left, farRight] = [edge(Math.min, "x", -0.6), edge(Math.max, "x", 0.6)];
    const [top, bottom] = [edge(Math.min, "y", -1.35), edge(Math.max, "y", 0.55)];
    Object.assign(shot, { halfWidth: Math.max(-left, farRight), halfHeight: Math.max(-top, bottom) });
    if (pass === 3) break;
    const [across, up] = [(left + farRight) / 2, -(top + bottom) / 2 / sin];
    shot.x += right.x * across + ahead.x * up;
    shot.y += right.y * across + ahead.y * up;
  }
  return shot;
}

// What the drawing functions need: the projection, and `figure`, which is a player's height in metres.
export function viewOf(shot, screen) {
  const { width, height } = screen;
  const wide = wideScale(screen);
  const scale = Math.min(width / 2 / shot.halfWidth, height / 2 / shot.halfHeight, wide * shot.zoom);
  // The closer the camera, the nearer to life size the figures can be.
  const figure = wideFigure(screen) * clamp((wide / scale) ** 0.35, CLOSE_UP_SHARE, 1.1);
  return { ...projection(shot, scale, width / 2, height / 2), width, height, scale, figure };
}

// Heights are not foreshortened, so that figures and posts stand tall from any angle.
function projection({ x: atX, y: atY, yaw, tilt }, scale, middleX, middleY) {
  const ahead = { x: Math.cos(yaw), y: Math.sin(yaw) };
  const right = { x: -ahead.y, y: ahead.x };
  const [sin, cos] = [Math.sin(tilt), Math.cos(tilt)];
  const depthOf = (x, y) => DISTANCE + ((x - atX) * ahead.x + (y - atY) * ahead.y) * cos;

  function project(x, y, z = 0) {
    const [dx, dy] = [x - atX, y - atY];
    const depth = Math.max(depthOf(x, y), NEAREST);
    const local = (scale * DISTANCE) / depth;
    const [across, away] = [dx * right.x + dy * right.y, dx * ahead.x + dy * ahead.y];
    return { x: middleX + across * local, y: middleY - (away * sin + z) * local, scale: local, depth };
  }

  // The corners of a polygon on the screen, without any part that is too near the camera.
  function outline(corners) {
    if (corners.every(([x, y]) => depthOf(x, y) >= NEAREST)) return corners.map(([x, y, z]) => project(x, y, z));
    return corners.flatMap((corner, index) => {
      const next = corners[(index + 1) % corners.length];
      const [here, there] = [corner, next].map(([x, y]) => depthOf(x, y) - NEAREST);
      const crossing = () => corner.map((value, axis) => value + ((next[axis] - value) * here) / (here - there));
      return [...(here >= 0 ? [corner] : []), ...(here * there < 0 ? [crossing()] : [])].map((spot) => project(...spot));
    });
  }

  // The same projection of the ground as a CSS transform, for an element with `unit` pixels to the metre.
  function groundTransform(unit) {
    const column = (x, y) => {
      const [point, w] = [project(x, y), depthOf(x, y) / DISTANCE];
      return [point.x * w, point.y * w, 0, w];
    };
    const origin = column(atX, atY);
    const [alongX, alongY] = [column(atX + 1, atY), column(atX, atY + 1)].map((end) => end.map((value, row) => value - origin[row]));
    const corner = origin.map((value, row) => value - atX * alongX[row] - atY * alongY[row]);
    return `matrix3d(${[...[...alongX, ...alongY].map((value) => value / unit), 0, 0, 1, 0, ...corner]})`;
  }

  const eye = { x: atX - ahead.x * DISTANCE * cos, y: atY - ahead.y * DISTANCE * cos };
  return { project, outline, groundTransform, ahead, right, sin, eye };
}
