// Draws a call on the pitch, as a coach would on a whiteboard.

import { $, ownSide, svg } from "./page.js";
import { forwardFor, sideOf } from "./picture.js";
import { shown } from "./pitch.js";

const layer = $("#sketch");
const forward = forwardFor(ownSide ?? 0);

export const erase = () => layer.replaceChildren();

export function sketch(button) {
  const [kind, target] = button.value.split(":");
  const [x, y] = (button.dataset.spot ?? "").split(",").map(Number);
  const from = shown.players.get(shown.carrier) ?? shown.ball;
  if (kind === "leave") return erase();
  layer.replaceChildren(...(button.dataset.spot ? attack(kind, from, { x, y }, Number(target)) : defence(kind, from)));
}

function attack(kind, from, spot, target) {
  if (kind === "pass") return legs([from, ...handsBetween(from, target), shown.players.get(target)]);
  if (["miss-pass", "pop", "hail-mary"].includes(kind)) return [arrow(from, shown.players.get(target), "flight", 0.2)];
  if (kind.startsWith("run")) return [run(kind, from, spot)];
  const ring = svg("circle", { cx: spot.x, cy: spot.y, r: 3 });
  return Math.hypot(spot.x - from.x, spot.y - from.y) < 6 ? [ring] : [arrow(from, spot, "flight", 0.12), ring];
}

function handsBetween(from, target) {
  const end = shown.players.get(target);
  return team()
    .filter((player) => !player.tiedIn && (player.y - from.y) * (player.y - end.y) < 0)
    .sort((a, b) => Math.abs(a.y - from.y) - Math.abs(b.y - from.y));
}

function run(kind, from, spot) {
  const end = { x: from.x + Math.sign(spot.x - from.x || forward) * Math.max(Math.abs(spot.x - from.x), 12), y: spot.y };
  if (kind === "run-through") return arrow(from, end, "heavy");
  if (kind === "run-space") return arrow(from, end);
  const step = (end.x - from.x) / 4;
  return svg("path", { d: `M${from.x + step} ${from.y}l${step * 0.7} 2.500l${step} -6L${end.x} ${end.y}` });
}

function defence(kind, carrier) {
  const free = team().filter((player) => !player.tiedIn).sort((a, b) => (b.x - a.x) * forward);
  const sweeper = free.at(-1);
  if (kind.startsWith("expect")) {
    const ahead = { x: carrier.x - 12 * forward, y: carrier.y + (kind === "expect-space" ? Math.sign(35.5 - carrier.y) * 8 : 0) };
    return [run(kind.replace("expect", "run"), carrier, ahead)];
  }
  const line = free.slice(0, -1);
  const outwards = (player) => Math.sign(player.y - carrier.y || 35.5 - carrier.y);
  const move = (player, dx, dy) => arrow(player, { x: player.x + dx * forward, y: player.y + dy });
  if (kind === "blitz") return line.map((player) => move(player, 9, 0));
  if (kind === "drift") return line.map((player) => move(player, 1, 9 * outwards(player)));
  if (kind === "drop-back") return [...line, sweeper].filter(Boolean).map((player) => move(player, -10, 0));
  return line.map(({ x, y }) => svg("path", { class: "wall", d: `M${x + 3.2 * forward} ${y - 3.5}v7` }));
}

const team = () => [...shown.players].filter(([id]) => sideOf(id) === ownSide).map(([, player]) => player);
const legs = (stops) => stops.slice(1).map((stop, index) => arrow(stops[index], stop, "flight"));

// It stops short at both ends, to leave the shirts clear.
function arrow(from, to, style = "", bend = 0) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const gap = Math.min(2.9 / Math.hypot(dx, dy), 0.35);
  const at = (share) => `${from.x + dx * share} ${from.y + dy * share}`;
  const control = `${from.x + dx / 2 - dy * bend} ${from.y + dy / 2 + dx * bend}`;
  return svg("path", { class: style, d: `M${at(gap)}Q${control} ${at(1 - gap)}` });
}
