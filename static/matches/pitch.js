// Draws a picture on the one SVG, which is turned so that the viewer attacks to the right or, on a phone, upwards.

import { $, $$, ownSide } from "./page.js";
import { forwardFor, sideOf } from "./picture.js";

// The pitch with its in-goals and a margin, in metres.
const LENGTH = 126;
const WIDTH = 76;
const PHONE_PIXELS = 520;
// Pixels to the metre: the least at which the whole pitch can be tapped, and that at which a shirt reads best.
const SMALLEST_SCALE = 5.2;
const SHIRT_SCALE = 5.6;

export const pitch = $("#pitch");
export const figures = new Map($$(".player", pitch).map((figure) => [Number(figure.dataset.player), figure]));
const world = $("#world");
const facing = forwardFor(ownSide ?? 0);
let upright = false;
let span = { along: LENGTH, across: WIDTH };

export let shown = null;

const place = (element, { x, y }, more = "") =>
  element.setAttribute("transform", `translate(${x.toFixed(2)} ${y.toFixed(2)})${more}`);

export function draw(picture, height = 0) {
  shown = picture;
  for (const [id, figure] of figures) {
    const player = picture.players.get(id);
    figure.classList.toggle("absent", !player);
    figure.classList.toggle("carrier", id === picture.carrier);
    figure.classList.toggle("tied-in", Boolean(player?.tiedIn) && id !== picture.carrier);
    if (player) place(figure, player);
  }
  place($("#ball"), picture.ball, ` scale(${1 + height}) rotate(${35 + height * 200})`);
  place($("#gain-line"), { x: picture.gainLine, y: 0 }, ` scale(${forwardFor(picture.attacking)} 1)`);
  name(picture.carrier);
  aim(picture.focus);
}

export function name(id) {
  const player = shown.players.get(id);
  const tag = $("#name-tag text");
  tag.textContent = player ? figures.get(id).dataset.name : "";
  if (!player) return;
  // It goes behind him on a phone, and otherwise below him unless that is off the pitch.
  const below = upright ? forwardFor(sideOf(id)) === facing : (35 - player.y) * facing > -25;
  tag.setAttribute("y", below ? 5 : -5);
  place($("#name-tag"), { x: player.x, y: upright ? Math.min(Math.max(player.y, 5), 65) : player.y });
}

export function playerAt({ clientX, clientY }, reach = 5.5) {
  const point = new DOMPoint(clientX, clientY).matrixTransform(world.getScreenCTM().inverse());
  const distances = [...shown.players].map(([id, { x, y }]) => [id, Math.hypot(x - point.x, y - point.y)]);
  return distances.filter(([, distance]) => distance <= reach).sort((a, b) => a[1] - b[1])[0]?.[0] ?? null;
}

// Where the whole pitch would be too small to tap, the camera follows the ball.
function aim(focus) {
  const slack = Math.max(LENGTH - span.along, 0) / 2;
  const centre = Math.min(Math.max((focus - 50) * facing, -slack), slack);
  const box = upright
    ? [-span.across / 2, -centre - span.along / 2, span.across, span.along]
    : [centre - span.along / 2, -span.across / 2, span.along, span.across];
  pitch.setAttribute("viewBox", box.map((metres) => metres.toFixed(2)).join(" "));
}

function fit() {
  const { width, height } = pitch.getBoundingClientRect();
  if (!width || !height) return;
  upright = width < Math.max(height, PHONE_PIXELS);
  const [along, across] = upright ? [height, width] : [width, height];
  const wholePitch = Math.min(along / LENGTH, across / WIDTH);
  const scale = wholePitch >= SMALLEST_SCALE ? wholePitch : across / WIDTH;
  span = { along: along / scale, across: across / scale };

  const turn = (facing === 1 ? 0 : 180) - (upright ? 90 : 0);
  world.setAttribute("transform", `rotate(${turn}) translate(-50 -35)`);
  pitch.style.setProperty("--upright", `${-turn}deg`);
  pitch.style.setProperty("--across", `${90 * facing}deg`);
  pitch.style.setProperty("--figure", Math.min(Math.max(SHIRT_SCALE / scale, 0.9), 1.2));
  if (shown) draw(shown);
}

new ResizeObserver(fit).observe(pitch);
fit();
