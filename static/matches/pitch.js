// The pitch on the page. A canvas shows the scene. While play is at rest, an SVG over it has a marker for each player, which
// other modules give classes to, and a second SVG lies on the grass for drawing calls in metres.

import { $, $$, ownSide } from "./page.js";
import { forwardFor } from "./positions.js";
import { restingScene } from "./scene/clip.js";
import { makePainter } from "./scene/painter.js";

const PHONE_PIXELS = 520;
// More pixels than these cost a phone or a television time, and add little that can be seen.
const MOST_PIXEL_RATIO = { resting: 2, moving: 1.5 };
const MOST_CANVAS_WIDTH = 1920;
// The grass layer's pixels to the metre, as `broadcast/pitch.html` sizes it.
const GRASS_UNIT = 10;
// How far from a figure's middle a tap still finds it, in figure heights, and at least in pixels.
const REACH = 0.8;
const LEAST_REACH_PIXELS = 26;

export const pitch = $("#pitch");
// Each player's marker, by their id.
export const figures = new Map();
// The picture that play last rested on.
export let shown = null;
// See `scene/camera.js`.
export const screen = { width: 1260, height: 760, upright: false, facing: forwardFor(ownSide ?? 0) };
// The scene that is on the canvas.
export let scene = null;

const canvas = $("canvas", pitch);
let paint = null;
let named = null;

// The big screen calls it again whenever it has put another match's players on the pitch.
export function findFigures() {
  const { fontFamily: font } = getComputedStyle(pitch);
  const clubs = $$("#world > g").map(({ dataset }) => ({ ...dataset }));
  const looks = new Map();
  figures.clear();
  for (const marker of $$(".player", pitch)) {
    figures.set(Number(marker.dataset.player), marker);
    looks.set(Number(marker.dataset.player), { ...marker.parentNode.dataset, ...marker.dataset, font });
  }
  paint = clubs.length ? makePainter(canvas, clubs, looks, font) : null;
}

// Shows play at rest, for the managers to call on.
export function draw(picture) {
  shown = picture;
  named = picture.carrier;
  pitch.classList.remove("moving");
  sizeCanvas();
  scene = restingScene(picture, screen);
  paint?.(scene, { named });
  $("#grass").style.transform = scene.view.groundTransform(GRASS_UNIT);
  for (const [id, marker] of figures) {
    const player = picture.players.get(id);
    marker.classList.toggle("absent", !player);
    marker.classList.toggle("carrier", id === picture.carrier);
    marker.classList.toggle("tied-in", Boolean(player?.tiedIn) && id !== picture.carrier);
    if (!player) continue;
    const { x, y, size } = standing(player);
    marker.setAttribute("transform", `translate(${x.toFixed(1)} ${y.toFixed(1)}) scale(${(size / 10).toFixed(2)})`);
  }
}

// Shows one frame of an animation. `callNames` has each side's call, for the tags on the pitch.
export function drawFrame(frame, callNames) {
  if (!pitch.classList.contains("moving")) {
    pitch.classList.add("moving");
    sizeCanvas();
  }
  scene = frame;
  paint(scene, { callNames });
}

// Shows this player's name in place of the carrier's.
export function name(id) {
  if (id === named) return;
  named = id;
  paint(scene, { named });
}

function standing({ x, y }) {
  const foot = scene.view.project(x, y);
  return { ...foot, size: scene.view.figure * foot.scale };
}

export function playerAt({ clientX, clientY }) {
  const { left, top } = pitch.getBoundingClientRect();
  const near = [...scene.players].flatMap(([id, player]) => {
    const { x, y, size } = standing(player);
    const gap = Math.hypot(left + x - clientX, top + y - size * 0.45 - clientY);
    return gap <= Math.max(size * REACH, LEAST_REACH_PIXELS) ? [{ id, gap }] : [];
  });
  return near.sort((one, other) => one.gap - other.gap)[0]?.id ?? null;
}

function sizeCanvas() {
  const most = MOST_PIXEL_RATIO[pitch.classList.contains("moving") ? "moving" : "resting"];
  const ratio = Math.min(devicePixelRatio, most, MOST_CANVAS_WIDTH / screen.width);
  const [width, height] = [screen.width, screen.height].map((pixels) => Math.round(pixels * ratio));
  if (width !== canvas.width || height !== canvas.height) Object.assign(canvas, { width, height });
}

export function fit() {
  const { width, height } = pitch.getBoundingClientRect();
  if (!width || !height) return;
  Object.assign(screen, { width, height, upright: width < Math.max(height, PHONE_PIXELS) });
  sizeCanvas();
  // Resizing a canvas clears it.
  if (pitch.classList.contains("moving")) paint(scene);
  else if (shown) draw(shown);
}

findFigures();
new ResizeObserver(fit).observe(pitch);
// A canvas doesn't repaint itself when a typeface arrives.
document.fonts.load(`800 1em ${getComputedStyle(pitch).fontFamily}`).then(findFigures).then(fit, reportError);
fit();
