// The words on the pitch: a player's name, and the two calls while a move is played.

import { forwardFor } from "../positions.js";
import { VOLT } from "./effects.js";
import { clamp, distance, mix } from "./maths.js";

const PLAIN = { ground: "#0b1526d0", ink: "#fff" };
const LIT = { ground: VOLT, ink: "#0b1526" };

// A tag goes behind the figure at `foot`, as `side` faces, where there is least chance of someone standing on it.
export function drawTag(pen, view, { foot, size }, side, text, font, { ground, ink } = PLAIN) {
  const forward = forwardFor(side);
  const height = Math.round(clamp(view.height / 32, 12, 28));
  pen.font = `700 ${height}px ${font}`;
  const width = pen.measureText(text).width + height * 0.9;
  const sideOn = Math.abs(view.right.x) > 0.5;
  const beside = sideOn ? -Math.sign(view.right.x) * forward * (size * 0.5 + width / 2) : 0;
  const below = view.ahead.x * forward > 0 ? size * 0.3 * view.sin + height * 0.8 : -size - height * 0.8;
  const x = clamp(foot.x + beside, width / 2, view.width - width / 2);
  const y = clamp(foot.y + (sideOn ? 0 : below), height * 0.7, view.height - height * 0.7);
  pen.beginPath();
  pen.moveTo(x - width / 2 + height * 0.6, y);
  pen.lineTo(x + width / 2 - height * 0.6, y);
  Object.assign(pen, { strokeStyle: ground, lineWidth: height * 1.3, fillStyle: ink });
  pen.stroke();
  pen.fillText(text, x, y + height * 0.35);
}

// The attack's call follows the ball, and the defence's stays with its line. The call that read the other is lit and ticked.
export function drawCalls(pen, { view, ball, players, calls: { attacking, defenders, reader } }, names, font) {
  const line = defenders.map((id) => players.get(id)).filter(Boolean);
  // The nearer a defender is to the ball, the more they count, so that the tag glides along the line.
  const weights = line.map((defender) => 1 / (distance(defender, ball) ** 2 + 25));
  const mean = (axis) => line.reduce((sum, defender, at) => sum + defender[axis] * weights[at], 0) / weights.reduce((one, other) => one + other);
  const spots = [[attacking, ball], ...(line.length ? [[1 - attacking, { x: mean("x"), y: mix(mean("y"), ball.y, 0.3) }]] : [])];
  for (const [side, { x, y }] of spots) {
    const foot = view.project(x - forwardFor(side), y);
    const text = side === reader ? `✓ ${names[side]}` : names[side];
    if (text) drawTag(pen, view, { foot, size: view.figure * foot.scale }, side, text, font, side === reader ? LIT : PLAIN);
  }
}
