// Draws a call on the pitch, as a coach would on a whiteboard.

import { $, ownSide, svg } from "./page.js";
import { forwardFor, sideOf } from "./picture.js";
import { shown } from "./pitch.js";

const layer = $("#sketch");
const forward = forwardFor(ownSide ?? 0);

export const erase = () => layer.replaceChildren();

export function sketch({ value, dataset }) {
  const [kind] = value.split(":");
  const from = shown.players.get(shown.carrier);
  if (kind === "leave") erase();
  else layer.replaceChildren(...(dataset.spot ? attack(kind, from, dataset) : defence(kind, from)));
}

function attack(kind, from, { spot, hands }) {
  if (hands) {
    const stops = [from, ...hands.split(",").map((id) => shown.players.get(Number(id)))];
    return stops.slice(1).map((stop, index) => arrow(stops[index], stop, "flight", kind === "pass" ? 0 : 0.2));
  }
  const [x, y] = spot.split(",").map(Number);
  if (kind.startsWith("run")) return [run(kind, from, { x, y })];
  const ring = svg("circle", { cx: x, cy: y, r: 3.5 });
  return Math.hypot(x - from.x, y - from.y) < 6 ? [ring] : [arrow(from, { x, y }, "flight", 0.12), ring];
}

function run(kind, from, spot) {
  const end = { x: from.x + Math.sign(spot.x - from.x || forward) * Math.max(Math.abs(spot.x - from.x), 16), y: spot.y };
  if (kind === "run-through") return arrow(from, end, "heavy");
  if (kind === "run-space") return arrow(from, end);
  const step = (end.x - from.x) / 4;
  return svg("path", { d: `M${from.x + step} ${from.y}l${step * 0.7} 2.500l${step} -6L${end.x} ${end.y}` });
}

function defence(kind, carrier) {
  const free = team().filter((player) => !player.tiedIn).sort((a, b) => (b.x - a.x) * forward);
  const sweeper = free.at(-1);
  const openSide = carrier.y < 35 ? 1 : -1;
  if (kind.startsWith("expect")) {
    const ahead = { x: carrier.x - 12 * forward, y: carrier.y + (kind === "expect-space" ? 8 * openSide : 0) };
    return [run(kind.replace("expect", "run"), carrier, ahead)];
  }
  const line = free.slice(0, -1);
  const move = (player, dx, dy) => arrow(player, { x: player.x + dx * forward, y: player.y + dy });
  if (kind === "blitz") return line.map((player) => move(player, 10, 0));
  if (kind === "drift") return line.map(({ x, y }) => move({ x: x - 4 * forward, y: y - 4 * openSide }, 0, 11 * openSide));
  if (kind === "drop-back") return [...line, sweeper].filter(Boolean).map((player) => move(player, -12, 0));
  return line.map(({ x, y }) => svg("path", { class: "wall", d: `M${x + 3.2 * forward} ${y - 3.5}v7` }));
}

const team = () => [...shown.players].filter(([id]) => sideOf(id) === ownSide).map(([, player]) => player);

// It stops short at both ends, to leave the shirts clear.
function arrow(from, to, style = "", bend = 0) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const gap = Math.min(2.9 / Math.hypot(dx, dy), 0.35);
  const at = (share) => `${from.x + dx * share} ${from.y + dy * share}`;
  const control = `${from.x + dx / 2 - dy * bend} ${from.y + dy / 2 + dx * bend}`;
  return svg("path", { class: style, d: `M${at(gap)}Q${control} ${at(1 - gap)}` });
}
