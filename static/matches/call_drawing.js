// Draws a call on the pitch, as a coach would on a whiteboard.

import { $, ownSide, root, svg } from "./page.js";
import { forwardFor, sideOf } from "./positions.js";
import { shown } from "./pitch.js";

// How far up each defence is drawn as coming, in metres. Its slide across is the engine's own.
const GROUND = { hold: 0, blitz: 6, drift: 0, "drop-back": -5 };
const DROP_METRES = 16;
const RUN_METRES = 16;
const CUT_BACK_METRES = 4;

const layer = $("#sketch");
const forward = forwardFor(ownSide ?? 0);

export const erase = () => layer.replaceChildren();

// `call_panel/drawing.py` writes a button's marks, such as "hands 3,4 slide -2".
const marksOf = (drawing = "") =>
  Object.fromEntries([...drawing.matchAll(/(\S+) (\S+)/g)].map(([, mark, values]) => [mark, values.split(",").map(Number)]));

export function drawCall({ value, dataset }) {
  const [kind] = value.split(":");
  const from = shown.players.get(shown.carrier);
  const marks = marksOf(dataset.drawing);
  if (kind === "expect-pass") layer.replaceChildren(...passes(from, marks, "flight"));
  else if (kind.startsWith("expect")) layer.replaceChildren(guess(kind, from));
  else if (kind in GROUND) layer.replaceChildren(...passes(from, marks, "flight feared"), ...defence(kind, marks));
  else if (marks.hands) layer.replaceChildren(...move(kind, from, marks));
  else if (marks.spot) layer.replaceChildren(...towards(kind, from, marks.spot));
  else erase();
}

// Before the third edition the run is another turn's, and what matters is how far the line will have slid.
function move(kind, from, marks) {
  const thrown = passes(from, marks, "flight", ["miss-pass", "hail-mary"].includes(kind) ? 0.2 : 0);
  if (!("wholeMoves" in root.dataset)) return [...thrown, ...line().map((id) => ghost(id, 0, marks.slide[0]))];
  const [passer, runner] = [from, ...marks.hands.map((id) => shown.players.get(id))].slice(-2);
  const ahead = from.x + RUN_METRES * forward;
  if (kind !== "switch") return [...thrown, arrow(runner, { x: ahead, y: runner.y }, "heavy")];
  // The runner comes back across the passer, and takes the ball on the way.
  const inside = { x: ahead, y: passer.y + CUT_BACK_METRES * Math.sign(passer.y - runner.y) };
  return [...thrown.slice(0, -1), svg("path", { class: "heavy", d: `M${runner.x} ${runner.y}Q${passer.x} ${inside.y} ${inside.x} ${inside.y}` })];
}

function passes(from, { hands = [] }, style, bend = 0) {
  const stops = [from, ...hands.map((id) => shown.players.get(id))];
  return stops.slice(1).map((stop, index) => arrow(stops[index], stop, style, bend));
}

function towards(kind, from, [x, y]) {
  if (kind.startsWith("run")) return [run(kind, from, { x, y })];
  const ring = svg("circle", { cx: x, cy: y, r: 3.5 });
  return Math.hypot(x - from.x, y - from.y) < 6 ? [ring] : [arrow(from, { x, y }, "flight", 0.12), ring];
}

function run(kind, from, spot) {
  const end = { x: from.x + Math.sign(spot.x - from.x || forward) * Math.max(Math.abs(spot.x - from.x), RUN_METRES), y: spot.y };
  if (kind === "run-through") return arrow(from, end, "heavy");
  if (kind === "run-space") return arrow(from, end);
  const step = (end.x - from.x) / 4;
  return svg("path", { d: `M${from.x + step} ${from.y}l${step * 0.7} 2.5l${step} -6L${end.x} ${end.y}` });
}

function guess(kind, carrier) {
  const openSide = carrier.y < 35 ? 1 : -1;
  const ahead = { x: carrier.x - 12 * forward, y: carrier.y + (kind === "expect-space" ? 8 * openSide : 0) };
  return run(kind.replace("expect", "run"), carrier, ahead);
}

function defence(kind, { slide = [0], drops = [] }) {
  return line().map((id) => (drops.includes(id) ? ghost(id, -DROP_METRES, 0) : ghost(id, GROUND[kind], slide[0])));
}

const line = () => $("#call-panel").dataset.line?.split(",").map(Number) ?? [];

// Where a defender would be, `ahead` metres further up and `across` to the side, and the way there.
function ghost(id, ahead, across) {
  const from = shown.players.get(id);
  const to = { x: from.x + ahead * forwardFor(sideOf(id)), y: from.y + across };
  const group = svg("g", { class: "ghost" });
  group.append(svg("circle", { cx: to.x, cy: to.y, r: 2 }));
  // An arrow straight across would run through the next shirt, so it goes behind the line.
  const clear = ({ x, y }) => ({ x: ahead ? x : x - 3.5 * forwardFor(sideOf(id)), y });
  if (Math.hypot(ahead, across) > 4) group.append(arrow(clear(from), clear(to)));
  return group;
}

// It stops short at both ends, to leave the shirts clear.
function arrow(from, to, style = "", bend = 0) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const gap = Math.min(2.9 / Math.hypot(dx, dy), 0.3);
  const at = (share) => `${from.x + dx * share} ${from.y + dy * share}`;
  const control = `${from.x + dx / 2 - dy * bend} ${from.y + dy / 2 + dx * bend}`;
  return svg("path", { class: style, d: `M${at(gap)}Q${control} ${at(1 - gap)}` });
}
