// Where the camera looks on a screen that is too small for the whole pitch. All is in metres: x along, y across.

import { forwardFor, sideOf } from "./positions.js";

// The pitch with its in-goals and a margin.
const GROUND = { x: [-13, 113], y: [-3, 73] };
// Room for a shirt and its ring around each player in the shot.
const MARGIN = 4;
// Pixels to the metre: a ruck fills a third of a phone's width, and is seen with the players around it.
const CLOSEST_SCALE = 10;
const AROUND_THE_BALL = 8;
// A close shot makes no room for someone who only stands by, further off than this.
const STANDING_BY = 5;
const NAME_BEHIND = 5;
// A defender who is this much deeper than the line is sweeping behind it.
const DEEP = 8;

const size = ([low, high]) => high - low;
const middle = ([low, high]) => (low + high) / 2;
const clamp = (value, [low, high]) => Math.min(Math.max(value, low), high);

function extent(spots, axis) {
  const along = spots.map((spot) => spot[axis]);
  return [Math.min(...along) - MARGIN, Math.max(...along) + MARGIN].map((edge) => clamp(edge, GROUND[axis]));
}

// A shot is the ground that must be seen, and the x to centre on where there is room to spare.
function shotOf(subjects, wanted = subjects) {
  return { x: extent(subjects, "x"), y: extent(subjects, "y"), focus: middle(extent(wanted, "x")) };
}

const nearTheBall = ({ players, ball }, freeWithin = AROUND_THE_BALL) =>
  [ball, ...players.values()].filter(
    ({ x, y, tiedIn }) => Math.hypot(x - ball.x, y - ball.y) <= (tiedIn ? AROUND_THE_BALL : freeWithin),
  );

// While the managers call: the ball, everyone who could take a pass, and the defensive line.
export function wideShot(picture) {
  const free = [...picture.players].filter(([, player]) => !player.tiedIn);
  const [attack, defence] = [true, false].map((attacking) =>
    free.filter(([id]) => (sideOf(id) === picture.attacking) === attacking).map(([, player]) => player),
  );
  const depth = ({ x }) => Math.abs(x - picture.gainLine);
  const line = defence.filter((defender) => depth(defender) <= Math.min(...defence.map(depth)) + DEEP);
  const nameTag = { ...picture.ball, x: picture.ball.x - NAME_BEHIND * forwardFor(picture.attacking) };
  return shotOf([...nearTheBall(picture), nameTag, ...attack, ...line], [...picture.players.values()]);
}

// While a turn plays out: the ball, whoever is around it, and the players whose ids are in `involved`.
export function closeShot(picture, involved) {
  return shotOf([...nearTheBall(picture, STANDING_BY), ...involved.map((id) => picture.players.get(id)).filter(Boolean)]);
}

// What a screen of `pixels` shows of a shot: a range of each axis, and the pixels to a metre.
export function viewOf(shot, ball, pixels) {
  // A ball in flight runs ahead of the camera.
  const [x, y] = ["x", "y"].map((axis) => {
    const [low, high] = extent([ball], axis);
    return [Math.min(shot[axis][0], low), Math.max(shot[axis][1], high)];
  });
  const scale = Math.min(pixels.x / size(x), pixels.y / size(y), CLOSEST_SCALE);
  return { scale, x: range(x, shot.focus, pixels.x / scale, GROUND.x), y: range(y, middle(y), pixels.y / scale, GROUND.y) };
}

export function wholeGround(pixels) {
  const scale = Math.min(pixels.x / size(GROUND.x), pixels.y / size(GROUND.y));
  const [x, y] = ["x", "y"].map((axis) => range(GROUND[axis], 0, pixels[axis] / scale, GROUND[axis]));
  return { scale, x, y };
}

// `length` metres that hold all of `needed`, as near to `focus` as can be without looking beyond the ground.
function range(needed, focus, length, ground) {
  const half = length / 2;
  const holding = clamp(focus, [needed[1] - half, needed[0] + half]);
  const centre = length >= size(ground) ? middle(ground) : clamp(holding, [ground[0] + half, ground[1] - half]);
  return [centre - half, centre + half];
}

// The nearest place to `spot` that is at least `inset` metres inside the view.
export function within(view, spot, inset) {
  const [x, y] = ["x", "y"].map((axis) => clamp(spot[axis], [view[axis][0] + inset, view[axis][1] - inset]));
  return { x, y };
}

export const centreOf = (view) => ({ x: middle(view.x), y: middle(view.y) });

export function shotBetween(from, to, share) {
  const mix = (a, b) => a + (b - a) * share;
  const [x, y] = ["x", "y"].map((axis) => from[axis].map((edge, index) => mix(edge, to[axis][index])));
  return { x, y, focus: mix(from.focus, to.focus) };
}
