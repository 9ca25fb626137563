// Draws a picture on the one SVG, which is turned so that the viewer attacks to the right or, on a phone, upwards.

import { centreOf, viewOf, wholeGround, wideShot, within } from "./camera.js";
import { $, $$, ownSide } from "./page.js";
import { forwardFor, sideOf } from "./positions.js";

const PHONE_PIXELS = 520;
// Pixels to the metre: the least at which the whole pitch can be tapped, and that at which a shirt reads best.
const SMALLEST_SCALE = 5.2;
const SHIRT_SCALE = 5.6;
// Half a shirt, and half a long name, in metres at their usual size.
const SHIRT_RADIUS = 2.4;
const NAME_RADIUS = 7;

export const pitch = $("#pitch");
export const figures = new Map();
const world = $("#world");
const facing = forwardFor(ownSide ?? 0);
let upright = false;
// The screen's size along the pitch and across it, and the part of the ground that it shows.
let pixels = { x: 1260, y: 760 };
let view = null;
let figureSize = 1;
// Where each shirt is drawn, by its player's id.
const spots = new Map();

export let shown = null;

const place = (element, { x, y }, more = "") =>
  element.setAttribute("transform", `translate(${x.toFixed(2)} ${y.toFixed(2)})${more}`);

// The big screen calls it again whenever it has put another match's players on the pitch.
export function findFigures() {
  figures.clear();
  for (const figure of $$(".player", pitch)) figures.set(Number(figure.dataset.player), figure);
}

// A picture in the middle of a turn brings its own `shot`. One without is at rest, for the managers to call on.
export function draw(picture, height = 0) {
  shown = picture;
  aim(picture);
  spots.clear();
  for (const [id, figure] of figures) {
    const player = picture.players.get(id);
    // At rest, whoever is out of shot is drawn small at its edge, and can still be tapped.
    const spot = player && !picture.shot ? within(view, player, SHIRT_RADIUS * figureSize) : player;
    figure.classList.toggle("absent", !player);
    figure.classList.toggle("carrier", id === picture.carrier);
    figure.classList.toggle("tied-in", Boolean(player?.tiedIn) && id !== picture.carrier);
    if (!player) continue;
    figure.classList.toggle("out-of-shot", Math.hypot(spot.x - player.x, spot.y - player.y) > SHIRT_RADIUS);
    spots.set(id, spot);
    place(figure, spot);
  }
  place($("#ball"), picture.ball, ` scale(${1 + height}) rotate(${35 + height * 200})`);
  place($("#gain-line"), { x: picture.gainLine, y: 0 }, ` scale(${forwardFor(picture.attacking)} 1)`);
  name(picture.carrier);
}

export function name(id) {
  const player = spots.get(id);
  const tag = $("#name-tag text");
  tag.textContent = player ? figures.get(id).dataset.name : "";
  if (!player) return;
  // It goes behind the player on a phone, and otherwise below unless that is off the pitch.
  const below = upright ? forwardFor(sideOf(id)) === facing : (35 - player.y) * facing > -25;
  tag.setAttribute("y", below ? 5 : -5);
  place($("#name-tag"), { x: player.x, y: upright ? within(view, player, NAME_RADIUS * figureSize).y : player.y });
}

export function playerAt({ clientX, clientY }, reach = 5.5) {
  const point = new DOMPoint(clientX, clientY).matrixTransform(world.getScreenCTM().inverse());
  const distances = [...spots].map(([id, { x, y }]) => [id, Math.hypot(x - point.x, y - point.y)]);
  return distances.filter(([, distance]) => distance <= reach).sort((a, b) => a[1] - b[1])[0]?.[0] ?? null;
}

// Where the whole pitch would be too small to tap, the camera goes in on the play.
function aim(picture) {
  const whole = wholeGround(pixels);
  const fits = whole.scale >= SMALLEST_SCALE;
  view = fits ? whole : viewOf(picture.shot ?? wideShot(picture), picture.ball, pixels);
  // The closer the camera, the less ground a shirt needs to cover, and the more there is between shirts.
  figureSize = Math.min(Math.max(SHIRT_SCALE / view.scale, fits ? 0.9 : 0.75), 1.2);
  pitch.style.setProperty("--figure", figureSize.toFixed(2));

  const centre = centreOf(view);
  const [along, across] = [pixels.x / view.scale, pixels.y / view.scale];
  const [ahead, aside] = [(centre.x - 50) * facing, (centre.y - 35) * facing];
  const box = upright
    ? [aside - across / 2, -ahead - along / 2, across, along]
    : [ahead - along / 2, aside - across / 2, along, across];
  pitch.setAttribute("viewBox", box.map((metres) => metres.toFixed(2)).join(" "));
}

function fit() {
  const { width, height } = pitch.getBoundingClientRect();
  if (!width || !height) return;
  upright = width < Math.max(height, PHONE_PIXELS);
  pixels = upright ? { x: height, y: width } : { x: width, y: height };

  const turn = (facing === 1 ? 0 : 180) - (upright ? 90 : 0);
  world.setAttribute("transform", `rotate(${turn}) translate(-50 -35)`);
  pitch.style.setProperty("--upright", `${-turn}deg`);
  pitch.style.setProperty("--across", `${90 * facing}deg`);
  if (shown) draw(shown);
}

findFigures();
new ResizeObserver(fit).observe(pitch);
fit();
